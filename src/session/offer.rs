//! A game from outside, which stands on the board until the person says what to do with it.

use super::{
    GameInPlay, PlayCommand, PlayedGame, Seats, SessionCommand,
    activity::{Activity, Context, Effect},
};
use crate::rules::{Game, Player, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    /// From a link, with the computer to move.
    Position(Position),
    /// From a file, while another game is under way. It is in the history either way.
    Imported(GameInPlay),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferCommand {
    PlayAs(Player),
    Review,
    Resume,
}

impl Offer {
    /// What a choice comes to, if this offer has it. `seats` are those of a game here.
    fn taken(&self, command: &SessionCommand, seats: &Seats) -> Option<SessionCommand> {
        let &SessionCommand::Offer(choice) = command else { return None };
        Some(match (self.clone(), choice) {
            (Self::Position(position), OfferCommand::PlayAs(side)) => {
                PlayCommand::SetUp { position, side }.into()
            }
            (Self::Position(position), OfferCommand::Review)
                if position.made_up() < position.game().actions().len() =>
            {
                SessionCommand::OpenReview(PlayedGame::at(position, seats.clone()))
            }
            (Self::Imported(game), OfferCommand::Resume) => PlayCommand::Resume(game).into(),
            _ => return None,
        })
    }
}

impl Activity for Offer {
    fn game(&self) -> &Game {
        match self {
            Self::Position(position) => position.game(),
            Self::Imported(game) => &game.played.game,
        }
    }

    fn seats(&self) -> Option<&Seats> {
        if let Self::Imported(game) = self { Some(&game.played.seats) } else { None }
    }

    fn allows(&self, command: &SessionCommand, context: &Context) -> bool {
        self.taken(command, context.seats).is_some()
    }

    fn apply(&mut self, command: SessionCommand, context: &Context) -> Option<Effect> {
        self.taken(&command, context.seats).map(Box::new).map(Effect::Apply)
    }

    fn has_coach(&self) -> bool {
        false
    }
}
