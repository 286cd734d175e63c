//! Why a move is good or bad, and how to show it on the board.

use serde::{Deserialize, Serialize};

use super::{Idea, Pattern, Prospect, Threat};
use crate::rules::{Cell, Move};

/// More numbered ghosts than this are a puzzle of their own.
const MOST_GHOSTS: usize = 9;

/// Why a move is good or bad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// The move is best, and this is its point.
    Plays(Idea),
    /// A better move had this point. The one played offers only `instead`.
    Misses { better: Idea, played: Move, instead: Instead },
    /// The move lets the other player answer like this.
    Allows { played: Move, reply: Idea },
    /// The move fills the cell under the mover's own waiting threat, which is then blocked.
    ThrowsAway { played: Move, threat: Threat },
}

/// The played move's own figures, to set beside a better move's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instead {
    pub prospect: Prospect,
    /// How many of the mover's open fours its cell lies in.
    pub fours: usize,
}

/// What to draw for a [`Reason`], on the board as it was before the move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// The cells to light, full or empty.
    pub cells: Vec<Cell>,
    /// Legal moves, in turn, to show as numbered ghosts.
    pub line: Vec<Move>,
}

impl Reason {
    pub fn marks(&self) -> Marks {
        let (mut cells, line) = match self {
            Self::Plays(idea) | Self::Misses { better: idea, .. } => (idea.cells(), ghosts(idea)),
            Self::Allows { played, reply } => {
                (reply.cells(), [vec![*played], ghosts(reply)].concat())
            }
            &Self::ThrowsAway { played, threat } => {
                let block = Move { player: played.player.other(), cell: threat.gap };
                (threat.four.cells().to_vec(), vec![played, block])
            }
        };
        cells.sort();
        cells.dedup();
        Marks { cells, line }
    }

    /// The idea that it tells of, whoever's that is.
    pub fn idea(&self) -> Option<&Idea> {
        match self {
            Self::Plays(idea)
            | Self::Misses { better: idea, .. }
            | Self::Allows { reply: idea, .. } => Some(idea),
            Self::ThrowsAway { .. } => None,
        }
    }

    /// Whether it names a pattern, and not just what the moves are worth.
    pub fn is_specific(&self) -> bool {
        self.idea().is_none_or(|idea| !idea.pattern.is_plain())
    }
}

fn ghosts(idea: &Idea) -> Vec<Move> {
    let is_long_wait =
        matches!(idea.pattern, Pattern::Squeeze { .. }) && idea.then.len() >= MOST_GHOSTS;
    let then = if is_long_wait { &[] } else { idea.then.as_slice() };
    [&[idea.play], then].concat()
}
