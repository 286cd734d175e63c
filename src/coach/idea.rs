//! A move, and the point of it.

use serde::{Deserialize, Serialize};

use super::{DoubleThreat, Prospect, Segment, Threat};
use crate::rules::{Cell, Column, Disc};

/// A best move, and what it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Idea {
    pub play: Disc,
    pub pattern: Pattern,
    /// The moves after `play` that bear the pattern out, if it needs any.
    pub then: Vec<Disc>,
}

/// What a move does, from the most telling to the least.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pattern {
    /// It wins now.
    Wins(Segment),
    /// It makes this double threat.
    Double(DoubleThreat),
    /// It starts threats that must each be blocked, and that end in this double threat.
    Chain(DoubleThreat),
    /// Nothing helps: the other player already has this double threat.
    TooLate(DoubleThreat),
    /// It blocks the other player's win.
    Blocks(Threat),
    /// It wins in a few moves, not all of them threats. The best defence meets this double threat.
    Trap(DoubleThreat),
    /// Every other move lets the other player complete one of these just above it.
    OnlySafe(Vec<Threat>),
    /// It wins: in the best line the other player runs out of safe moves and plays under `threat`.
    Squeeze {
        threat: Threat,
        /// How many discs the threat still lacks before the move.
        lacks: usize,
    },
    /// It stops the tactic that the other player could start in `start`, ending in `finish`.
    Prevents { start: Cell, finish: DoubleThreat },
    /// It makes a threat that cannot be blocked yet.
    Waits(Threat),
    /// It takes the cell where the other player would make this waiting threat.
    Denies(Threat),
    /// In the opening, it takes a central cell that lies in this many of the mover's open fours.
    Centre { fours: usize },
    /// Unless it is answered, a disc in `start` begins a tactic that ends in `finish`.
    Prepares { start: Cell, finish: DoubleThreat },
    /// No pattern applies: this is what the move is worth.
    Plain(Prospect),
}

impl Pattern {
    /// Lower explains more.
    fn rank(&self) -> u8 {
        match self {
            Self::Wins(_) => 0,
            Self::Double(_) => 1,
            Self::Chain(_) => 2,
            Self::TooLate(_) => 3,
            Self::Blocks(_) => 4,
            Self::Trap(_) => 5,
            Self::OnlySafe(_) => 6,
            Self::Squeeze { lacks: 1, .. } => 7,
            Self::Prevents { .. } => 8,
            Self::Waits(_) => 9,
            Self::Denies(_) => 10,
            Self::Squeeze { .. } => 11,
            Self::Centre { .. } => 12,
            Self::Prepares { .. } => 13,
            Self::Plain(_) => 14,
        }
    }

    /// Whether it wins by threats alone.
    pub(super) fn is_tactic(&self) -> bool {
        matches!(self, Self::Wins(_) | Self::Double(_) | Self::Chain(_))
    }

    /// Whether it wins in a line short enough to show whole.
    pub(super) fn wins_soon(&self) -> bool {
        self.is_tactic() || matches!(self, Self::Trap(_))
    }

    /// Whether it is a tactic or an answer to one, which needs no deeper reason.
    pub(super) fn is_forced(&self) -> bool {
        self.is_tactic() || matches!(self, Self::TooLate(_) | Self::Blocks(_))
    }

    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Plain(_))
    }
}

impl Idea {
    pub(super) fn new(play: Disc, pattern: Pattern) -> Self {
        Self { play, pattern, then: Vec::new() }
    }

    /// The mover's discs up to the win, the last included, if the pattern is one that wins.
    pub fn win_in(&self) -> usize {
        // The line stops one disc short, where every defence loses.
        if matches!(self.pattern, Pattern::Wins(_)) { 1 } else { self.then.len() / 2 + 2 }
    }

    /// Whether its line leads all the way to a win.
    pub fn shows_a_win(&self) -> bool {
        match self.pattern {
            Pattern::Squeeze { .. } => true,
            Pattern::Plain(Prospect::Win(moves)) => self.then.len() == 2 * (moves - 1),
            _ => self.pattern.wins_soon(),
        }
    }

    /// The move, and what follows it up to the winning disc if it wins.
    pub(super) fn columns(&self) -> Vec<Column> {
        let finish = match self.pattern {
            Pattern::Double(double) | Pattern::Chain(double) | Pattern::Trap(double) => {
                double.threats().map(|threat| threat.gap.column).to_vec()
            }
            Pattern::Squeeze { threat, .. } => vec![threat.gap.column; 2],
            _ => Vec::new(),
        };
        let line = [&self.play].into_iter().chain(&self.then);
        line.map(|played| played.cell.column).chain(finish).collect()
    }

    /// Sorts the clearest idea first: by its pattern, then by the length of its line.
    pub(super) fn obscurity(&self) -> (u8, usize) {
        (self.pattern.rank(), self.then.len())
    }

    /// The cells that the pattern speaks of.
    pub(super) fn cells(&self) -> Vec<Cell> {
        match &self.pattern {
            Pattern::Wins(segment) => segment.cells().collect(),
            Pattern::Double(double)
            | Pattern::Chain(double)
            | Pattern::TooLate(double)
            | Pattern::Trap(double)
            | Pattern::Prevents { finish: double, .. }
            | Pattern::Prepares { finish: double, .. } => double.cells().collect(),
            Pattern::Blocks(threat)
            | Pattern::Squeeze { threat, .. }
            | Pattern::Waits(threat)
            | Pattern::Denies(threat) => threat.segment.cells().collect(),
            Pattern::OnlySafe(threats) => threats.iter().map(|threat| threat.gap).collect(),
            Pattern::Centre { .. } | Pattern::Plain(_) => vec![self.play.cell],
        }
    }
}
