//! What the row above the board says of a column.

use super::{Prospect, Threat};
use crate::{
    engine::Score,
    rules::{Column, Game, Outcome},
};

/// The point of a column, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    WinsNow,
    /// It stops the other player's four, which every other column allows.
    Blocks,
    /// The other player can make four in reply.
    LosesNow,
    Later(Prospect),
}

impl Outlook {
    /// `None` for a column that cannot be played, or while its `score` is needed and not yet known.
    pub fn new(game: &Game, column: Column, score: Option<Score>) -> Option<Self> {
        let after = game.after(column).ok()?;
        let rival_can_win = |game: &Game| Threat::ready(game.grid(), after.to_move()).count() > 0;
        Some(match after.outcome() {
            Some(Outcome::Win(_)) => Self::WinsNow,
            _ if rival_can_win(&after) => Self::LosesNow,
            _ if rival_can_win(game) => Self::Blocks,
            _ => Self::Later(Prospect::new(score?, game)),
        })
    }
}
