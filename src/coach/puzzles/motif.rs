//! The idea that a puzzle teaches.

use serde::{Deserialize, Serialize};

use crate::coach::{DoubleThreat, Pattern};

/// Saves and `assets/puzzles.txt` hold these by [`name`](Self::name), so the names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motif {
    Four,
    OpenThree,
    Fork,
    Stack,
    Chain,
    Trap,
    OddThreat,
    EvenThreat,
    /// The other player is about to make four.
    Block,
    /// The other player is about to start a win by threats.
    Defence,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The fastest win, played out.
    Win,
    /// The one move that holds.
    Defend,
}

impl Motif {
    /// The wins in teaching order, and then the defences.
    pub const ALL: [Self; 10] = [
        Self::Four,
        Self::OpenThree,
        Self::Fork,
        Self::Stack,
        Self::Chain,
        Self::Trap,
        Self::OddThreat,
        Self::EvenThreat,
        Self::Block,
        Self::Defence,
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
            Self::Block => "block",
            Self::Defence => "defence",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    pub const fn kind(self) -> Kind {
        match self {
            Self::Block | Self::Defence => Kind::Defend,
            _ => Kind::Win,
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
