//! What a move costs against perfect play.

use serde::{Deserialize, Serialize};

use crate::engine::Score;

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The best score.
    Best,
    /// The same outcome, but a slower win or a quicker loss.
    Good,
    /// A win becomes a draw, or a draw a loss.
    Mistake,
    /// A win becomes a loss.
    Blunder,
    /// Another move is better, but it is not proved by how much.
    Worse,
    /// It is too early to tell.
    Unknown,
}

impl Grade {
    pub fn new(score: Score, best_score: Score) -> Self {
        match best_score.value().signum() - score.value().signum() {
            _ if score == best_score => Self::Best,
            0 => Self::Good,
            1 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// Whether the move is proved to have changed the outcome.
    pub fn is_error(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }

    /// Whether another move is proved to be better.
    pub fn has_better(self) -> bool {
        !matches!(self, Self::Best | Self::Unknown)
    }
}
