//! A game from outside, which stands on the board until the person says what to do with it.

use super::{
    GameInPlay, Knowledge, PlayCommand, PlayedGame, Seats, SessionCommand, activity::OnBoard,
};
use crate::rules::{Column, Game, MoveError, Player, Position};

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
    /// What `choice` comes to, if this offer has it. `seats` are those of a game here.
    pub(super) fn taken(&self, choice: OfferCommand, seats: &Seats) -> Option<SessionCommand> {
        Some(match (self.clone(), choice) {
            (Self::Position(position), OfferCommand::PlayAs(side)) => {
                PlayCommand::SetUp { position, side }.into()
            }
            (Self::Position(position), OfferCommand::Review)
                if position.made_up() < position.game().moves().len() =>
            {
                SessionCommand::OpenReview(PlayedGame::at(position, seats.clone()))
            }
            (Self::Imported(game), OfferCommand::Resume) => PlayCommand::Resume(game).into(),
            _ => return None,
        })
    }
}

impl OnBoard for Offer {
    fn game(&self) -> &Game {
        match self {
            Self::Position(position) => position.game(),
            Self::Imported(game) => &game.played.game,
        }
    }

    fn waits_for_a_person(&self, _: &Knowledge) -> bool {
        false
    }

    fn drop_disc(&mut self, _: Column) -> Result<(), MoveError> {
        Err(MoveError::GameOver)
    }
}
