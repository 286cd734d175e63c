//! When to offer another level.

use super::{Streak, Totals};
use crate::{engine::Level, session::Mood};

const LONG_STREAK: u32 = 3;

/// A level that would suit better, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub level: Level,
    pub cause: SuggestionCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuggestionCause {
    FirstLoss,
    Win,
    Wins(u32),
    Losses(u32),
}

impl Suggestion {
    /// What to try after a game that ended in this `mood`, and left these `totals` against `level`.
    pub fn after(level: Level, mood: Mood, totals: Totals) -> Option<Self> {
        let harder = Level::ALL.into_iter().find(|&other| other > level);
        let easier = Level::ALL.into_iter().rfind(|&other| other < level);
        let (level, cause) = match totals.streak {
            Streak::Wins(games @ LONG_STREAK..) => (harder?, SuggestionCause::Wins(games)),
            Streak::Losses(games @ LONG_STREAK..) => (easier?, SuggestionCause::Losses(games)),
            Streak::Losses(_) if totals.tally.games() == 1 && !totals.beaten => {
                (easier?, SuggestionCause::FirstLoss)
            }
            _ if mood == Mood::Triumph => (harder?, SuggestionCause::Win),
            _ => return None,
        };
        Some(Self { level, cause })
    }
}
