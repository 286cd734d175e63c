//! The idea that a puzzle teaches.

use serde::{Deserialize, Serialize};

use crate::coach::{DoubleThreat, Pattern};

/// Saves and `assets/puzzles.txt` hold these by [`name`](Self::name), so the names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Four,
    OpenThree,
    Fork,
    Stack,
    Chain,
    Trap,
    OddThreat,
    EvenThreat,
}

impl Theme {
    /// In teaching order: each builds on those before it.
    pub const ALL: [Self; 8] = [
        Self::Four,
        Self::OpenThree,
        Self::Fork,
        Self::Stack,
        Self::Chain,
        Self::Trap,
        Self::OddThreat,
        Self::EvenThreat,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::OpenThree => "open-three",
            Self::Fork => "fork",
            Self::Stack => "stack",
            Self::Chain => "chain",
            Self::Trap => "trap",
            Self::OddThreat => "odd-threat",
            Self::EvenThreat => "even-threat",
        }
    }

    /// The theme of a winning move with this pattern.
    pub fn of(pattern: &Pattern) -> Option<Self> {
        Some(match pattern {
            Pattern::Wins(_) => Self::Four,
            Pattern::Double(DoubleThreat::OpenThree(_)) => Self::OpenThree,
            Pattern::Double(DoubleThreat::Fork(_)) => Self::Fork,
            Pattern::Double(DoubleThreat::Stack(_)) => Self::Stack,
            Pattern::Chain(_) => Self::Chain,
            Pattern::Trap(_) => Self::Trap,
            Pattern::Squeeze { threat, lacks: 1 } if threat.is_odd() => Self::OddThreat,
            Pattern::Squeeze { lacks: 1, .. } => Self::EvenThreat,
            _ => return None,
        })
    }
}
