//! A game with a friend far away, as it stands on the board. Its referee is elsewhere, and each
//! update replaces it whole.

use super::{Knowledge, PlayedGame, activity::OnBoard};
use crate::rules::{Column, Game, MoveError, Player};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FarGame {
    pub played: PlayedGame,
    pub stage: FarStage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FarStage {
    /// The game has yet to be found.
    #[default]
    Looking,
    /// The person waits for their friend to join.
    Inviting,
    /// The person may take the free seat.
    Invited,
    Playing,
    Watching,
    /// The game cannot be reached any more.
    Lost,
}

impl OnBoard for FarGame {
    fn game(&self) -> &Game {
        &self.played.game
    }

    fn waits_for_a_person(&self, _: &Knowledge) -> bool {
        self.stage == FarStage::Playing
            && self.played.outcome().is_none()
            && self.game().to_move() == Player::One
    }

    fn drop_disc(&mut self, column: Column) -> Result<(), MoveError> {
        self.played.game.play(column).map(drop)
    }
}
