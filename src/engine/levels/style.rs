//! What sets the levels apart.

use super::level::Level;
use crate::{engine::solver::Solver, rules::Variant};

/// Further than any game without pops can last.
const TO_THE_END: u32 = 2_000;

/// How a level thinks. Its moves count both players'.
pub struct Style {
    /// It knows of every forced win or loss within this many moves, as far as `proof_nodes` allow.
    pub foresight: u32,
    /// Where the solver is quick: once it is lost within this many moves, it finds the longest
    /// defence.
    pub defence: u32,
    /// Where the solver is slow: the nodes that it gets. A level with these uses the deep search.
    pub proof_nodes: Option<u64>,
    /// It finds every win within this many moves, whatever that takes.
    pub sure_wins: u32,
    /// How many moves ahead it looks to judge the moves that foresight leaves.
    pub depth: u32,
    /// It looks no deeper once it has judged this many positions.
    pub node_budget: u32,
    /// How often it overlooks a line of the opponent's.
    pub overlooks: Overlooks,
    /// It keeps its discs apart. Where three make a line, a small child could seldom win otherwise.
    pub is_gentle: bool,
    /// The most that chance adds to a move's worth.
    pub noise: i32,
    /// Chances in a hundred that it keeps to the middle columns, in each of its first three moves.
    pub opens_in_middle: u32,
}

/// Chances in a hundred of overlooking a line, for one whole move.
pub struct Overlooks {
    pub column: u32,
    pub row: u32,
    pub diagonal: u32,
}

impl Style {
    pub fn of(level: Level, variant: Variant) -> Self {
        let style = Self::classic(level);
        match level {
            Level::Beginner => Self { is_gentle: variant.connect() == 3, ..style },
            _ if Solver::is_quick(variant) => style,
            Level::Expert => {
                Self { proof_nodes: Some(5_000), depth: 7, node_budget: 10_000, ..style }
            }
            Level::Perfect => Self {
                proof_nodes: Some(50_000),
                sure_wins: if variant.has_popout() { 11 } else { 1 },
                depth: 40,
                node_budget: 150_000,
                noise: 2,
                ..style
            },
            _ => style,
        }
    }

    fn classic(level: Level) -> Self {
        let (foresight, depth, node_budget, [column, row, diagonal], noise, opens_in_middle) =
            match level {
                Level::Beginner => (1, 1, 10, [68, 86, 96], 150, 20),
                Level::Easy => (1, 2, 100, [10, 30, 55], 120, 55),
                Level::Medium => (2, 4, 2_000, [0, 15, 55], 300, 84),
                Level::Hard => (6, 5, 10_000, [0, 0, 0], 50, 94),
                Level::Expert => (16, 8, 50_000, [0, 0, 0], 16, 100),
                Level::Perfect => (TO_THE_END, 6, 10_000, [0, 0, 0], 16, 100),
            };
        Self {
            foresight,
            defence: if level >= Level::Hard { foresight.max(24) } else { foresight },
            proof_nodes: None,
            sure_wins: 1,
            depth,
            node_budget,
            overlooks: Overlooks { column, row, diagonal },
            is_gentle: false,
            noise,
            opens_in_middle,
        }
    }
}
