//! What the row above the board says of a column.

use super::{Prospect, Threat};
use crate::{
    engine::ScoreRange,
    rules::{Action, Game, Outcome},
};

/// The point of a column, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    WinsNow,
    /// It stops the other player's line, which every other column allows.
    Blocks,
    /// The other player wins with it, or in reply.
    LosesNow,
    Later(Prospect),
}

impl Outlook {
    /// `None` for a move that cannot be made, or while its `score` is needed and has not come.
    pub fn new(game: &Game, action: impl Into<Action>, score: Option<ScoreRange>) -> Option<Self> {
        let after = game.after(action).ok()?;
        let rival = after.to_move();
        let is_lost = |game: Game| game.outcome() == Some(Outcome::Win(rival));
        let mut replies = after.legal_actions().filter_map(|reply| after.after(reply).ok());
        // In PopOut there may be other ways to stop a threat.
        let blocks =
            || !game.variant().has_popout() && Threat::ready(game.grid(), rival).count() > 0;
        Some(match after.outcome() {
            Some(Outcome::Win(winner)) if winner != rival => Self::WinsNow,
            Some(Outcome::Win(_)) => Self::LosesNow,
            _ if replies.any(is_lost) => Self::LosesNow,
            _ if blocks() => Self::Blocks,
            _ => {
                Self::Later(score?.exact().map_or(Prospect::Unknown, |it| Prospect::new(it, game)))
            }
        })
    }
}
