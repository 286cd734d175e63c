//! A winning run of discs.

use super::{Cell, Player};

/// Enough of one player's discs to win, side by side in a row, a column or a diagonal.
/// A longer run than that is one line, not two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    owner: Player,
    cells: Vec<Cell>,
}

impl Line {
    pub(super) fn new(owner: Player, cells: Vec<Cell>) -> Self {
        Self { owner, cells }
    }

    /// Whose discs these are.
    pub fn owner(&self) -> Player {
        self.owner
    }

    /// The cells, from one end to the other.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The first and the last cell.
    pub fn ends(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }
}
