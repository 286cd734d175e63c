//! What a command line or a link asks for at the start.

use super::{Colour, Controller, Name, Series};
use crate::rules::{Game, Player};

/// Choices that override the defaults, or what was saved. `None` leaves a thing as it is.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub opponent: Option<Controller>,
    pub names: [Option<Name>; 2],
    pub colours: [Option<Colour>; 2],
    pub starter: Option<Player>,
    pub position: Option<Game>,
    pub seed: Option<u64>,
}

impl Options {
    /// Whether these options describe a game of their own, in place of a saved one.
    pub fn start_afresh(&self) -> bool {
        self.position.is_some() || self.seed.is_some()
    }

    pub fn apply_to(self, series: &mut Series) {
        if self.start_afresh() {
            series.restart();
        }
        if let Some(opponent) = self.opponent {
            series.set_opponent(opponent);
        }
        for ((player, name), colour) in Player::BOTH.into_iter().zip(self.names).zip(self.colours) {
            if let Some(name) = name {
                series.rename(player, name);
            }
            if let Some(colour) = colour {
                series.recolour(player, colour);
            }
        }
        if let Some(starter) = self.starter {
            series.set_starter(starter);
        }
        if let Some(position) = self.position {
            let first = self.starter.unwrap_or(position.first());
            series.set_up(position.opened_by(first));
        }
        if let Some(seed) = self.seed {
            series.reseed(seed);
        }
    }
}
