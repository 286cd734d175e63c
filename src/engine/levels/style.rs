//! What sets the levels apart.

use super::Level;

/// How a level short of perfect thinks.
pub struct Style {
    /// It knows of every forced win or loss within this many discs, counting both players'.
    pub foresight: u32,
    /// Once it is lost within this many discs, it finds the longest defence.
    pub tenacity: u32,
    /// How many discs ahead it looks to judge the moves that foresight leaves.
    pub depth: u32,
    /// It looks no deeper once it has judged this many positions.
    pub node_budget: u32,
    /// How often it overlooks a line of the opponent's.
    pub overlooks: Overlooks,
    /// The most that a liking for one column adds to a move's worth.
    pub whim: i32,
    /// Chances in a hundred that it keeps to columns 3 to 5, in each of its first three moves.
    pub opens_in_middle: u32,
}

/// Chances in a hundred of overlooking a line, for one whole move.
pub struct Overlooks {
    pub column: u32,
    pub row: u32,
    pub diagonal: u32,
}

impl Style {
    /// The style of `level`. Perfect has none.
    pub fn of(level: Level) -> Option<Self> {
        let (foresight, depth, node_budget, [column, row, diagonal], whim, opens_in_middle) =
            match level {
                Level::Beginner => (1, 1, 10, [68, 86, 96], 150, 20),
                Level::Easy => (1, 2, 100, [10, 30, 55], 120, 55),
                Level::Medium => (2, 4, 2_000, [0, 15, 55], 300, 84),
                Level::Hard => (6, 5, 10_000, [0, 0, 0], 50, 94),
                Level::Expert => (16, 8, 50_000, [0, 0, 0], 16, 100),
                Level::Perfect => return None,
            };
        let tenacity = if level >= Level::Hard { 24 } else { foresight };
        let overlooks = Overlooks { column, row, diagonal };
        Some(Self { foresight, tenacity, depth, node_budget, overlooks, whim, opens_in_middle })
    }
}
