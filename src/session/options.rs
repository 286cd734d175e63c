//! What a command line asks for at the start.

use super::{Colour, Controller, Play, PlayCommand, PlayerName, Starter};
use crate::rules::{Player, Position, Variant};

/// Choices that override the defaults, or what was saved. `None` leaves a thing as it is.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub opponent: Option<Controller>,
    pub names: [Option<PlayerName>; 2],
    pub colours: [Option<Colour>; 2],
    pub starter: Option<Player>,
    pub variant: Option<Variant>,
    pub position: Option<Position>,
    pub seed: Option<u64>,
}

impl Options {
    pub fn apply_to(self, play: &mut Play) {
        // A position or a seed describes a game of its own, in place of a saved one.
        if self.position.is_some() || self.seed.is_some() {
            play.start_afresh();
        }
        let mut commands = Vec::from_iter(self.opponent.map(PlayCommand::SetOpponent));
        commands.extend(self.variant.map(PlayCommand::SetVariant));
        for ((player, name), colour) in Player::BOTH.into_iter().zip(self.names).zip(self.colours) {
            commands.extend(name.map(|name| PlayCommand::Rename(player, name)));
            commands.extend(colour.map(|colour| PlayCommand::Recolour(player, colour)));
        }
        commands.extend(self.starter.map(Starter::Always).map(PlayCommand::SetStarter));
        commands.extend(self.position.map(|position| {
            let game = position.game().opened_by(self.starter.unwrap_or(position.game().first()));
            let position = Position::new(game, position.made_up());
            PlayCommand::SetUp { position, side: Player::One }
        }));
        commands.into_iter().for_each(|command| play.apply(command));
        if let Some(seed) = self.seed {
            play.reseed(seed);
        }
    }
}
