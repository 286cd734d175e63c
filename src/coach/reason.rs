//! Why a move is good or bad, and how to show it on the board.

use serde::{Deserialize, Serialize};

use super::{Claim, Idea, Marks, Pattern, Proof, Prospect, Threat};
use crate::rules::{Action, Column, Disc};

/// More numbered ghosts than this are a puzzle of their own.
const MOST_GHOSTS: usize = 9;

/// Why a move is good or bad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// The move is best, and this is its point.
    Plays(Idea),
    /// The move is best, but the other player still wins in `moves`, which is in sight.
    Delays { idea: Idea, moves: usize },
    /// A better move had this point. The one played offers only `instead`.
    Misses { better: Idea, played: Disc, instead: Instead },
    /// The move lets the other player answer like this.
    Allows { played: Disc, reply: Idea, better: Better },
    /// The move fills the cell under the mover's own waiting threat, which is then blocked.
    ThrowsAway { played: Disc, threat: Threat, better: Better },
    /// No pattern holds. The proof is of the move played, or of the `better` one that it missed.
    Proved { proof: Proof, better: Option<Action> },
}

/// The move to recommend, where the reason tells of the one that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Better {
    pub column: Column,
    pub prospect: Prospect,
}

/// The played move's own figures, to set beside a better move's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instead {
    pub prospect: Prospect,
    /// How many of the mover's open fours its cell lies in.
    pub fours: usize,
}

impl Reason {
    /// What to say of a best move that is worth `prospect`. A loss in sight gets no praise.
    pub(super) fn for_best(idea: Idea, prospect: Prospect) -> Self {
        let Some(moves) = prospect.loss_in_sight() else { return Self::Plays(idea) };
        match idea.pattern {
            Pattern::TooLate(_) => Self::Plays(idea),
            Pattern::Blocks(_) | Pattern::OnlySafe(_) => Self::Delays { idea, moves },
            _ => Self::Delays { idea: Idea::new(idea.play, Pattern::Plain(prospect)), moves },
        }
    }

    /// The moves that show it, from the position before the move. A win is played out to its end.
    pub fn line(&self) -> Vec<Action> {
        let columns = match self {
            Self::Proved { proof, .. } => return proof.line.clone(),
            Self::Plays(idea) | Self::Delays { idea, .. } | Self::Misses { better: idea, .. } => {
                idea.columns()
            }
            Self::Allows { played, reply, .. } => {
                [vec![played.cell.column], reply.columns()].concat()
            }
            Self::ThrowsAway { played, .. } => vec![played.cell.column; 2],
        };
        columns.into_iter().map(Action::Drop).collect()
    }

    /// The move to make instead, unless the move is best.
    pub fn better(&self) -> Option<Action> {
        match self {
            Self::Plays(_) | Self::Delays { .. } => None,
            Self::Misses { better, .. } => Some(better.play.cell.column.into()),
            Self::Allows { better, .. } | Self::ThrowsAway { better, .. } => {
                Some(better.column.into())
            }
            Self::Proved { better, .. } => *better,
        }
    }

    pub fn marks(&self) -> Marks {
        let (mut cells, line) = match self {
            Self::Proved { proof, .. } => return proof.marks.clone(),
            Self::Plays(idea) | Self::Delays { idea, .. } | Self::Misses { better: idea, .. } => {
                (idea.cells(), ghosts(idea))
            }
            Self::Allows { played, reply, .. } => {
                (reply.cells(), [vec![*played], ghosts(reply)].concat())
            }
            &Self::ThrowsAway { played, threat, .. } => {
                let block = Disc { player: played.player.other(), cell: threat.gap };
                (threat.segment.cells().collect(), vec![played, block])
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
            | Self::Delays { idea, .. }
            | Self::Misses { better: idea, .. }
            | Self::Allows { reply: idea, .. } => Some(idea),
            Self::ThrowsAway { .. } | Self::Proved { .. } => None,
        }
    }

    /// Whether it names a pattern, shows a win or gives a proof.
    pub fn is_specific(&self) -> bool {
        match self {
            Self::Proved { proof, .. } => proof.claim != Claim::Worth(Prospect::Unknown),
            _ => self.idea().is_none_or(|idea| !idea.pattern.is_plain() || idea.shows_a_win()),
        }
    }
}

fn ghosts(idea: &Idea) -> Vec<Disc> {
    let is_long_wait = !idea.pattern.wins_soon() && idea.then.len() >= MOST_GHOSTS;
    let then = if is_long_wait { &[] } else { idea.then.as_slice() };
    [&[idea.play], then].concat()
}
