//! The idea that a puzzle teaches.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::coach::{DoubleThreat, Pattern};

/// Saves and `assets/puzzles.txt` hold these by [`name`](Self::name), so the names never change.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumCount,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleTheme {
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
pub enum PuzzleKind {
    /// The fastest win, played out.
    Win,
    /// The one move that holds.
    Defend,
}

impl PuzzleTheme {
    /// The wins in teaching order, and then the defences.
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    pub const fn kind(self) -> PuzzleKind {
        match self {
            Self::Block | Self::Defence => PuzzleKind::Defend,
            _ => PuzzleKind::Win,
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
