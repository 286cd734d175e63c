//! The levels' names.

use std::{fmt, str::FromStr};

/// How well the computer plays. Each level beats the one before it in most games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// For a small child: it builds its own lines and overlooks many of the opponent's.
    Beginner,
    /// Blocks most threats, but plans nothing.
    Easy,
    /// Looks two moves ahead for each player, but can miss a diagonal being built.
    #[default]
    Medium,
    /// Sees every short combination.
    Hard,
    /// Sees long combinations and plays the endgame exactly, but can go wrong in the opening.
    Expert,
    /// Always plays a move of the best score where the solver [is quick](crate::engine::Solver::is_quick).
    /// Elsewhere it does once it can prove a result, and is called Champion.
    Perfect,
}

impl Level {
    /// Every level, from the weakest to the strongest.
    pub const ALL: [Self; 6] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Perfect];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Some text does not name a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are beginner, easy, medium, hard, expert and perfect")]
pub struct UnknownLevel;

/// Reads a level's name, in either letter case.
impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(UnknownLevel)
    }
}
