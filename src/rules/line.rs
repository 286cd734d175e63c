//! A winning run of discs.

use super::{Cell, Player};

/// Four or more discs of one player, side by side in a row, a column or a diagonal.
/// A run of five is one line, not two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    owner: Player,
    cells: Vec<Cell>,
}

impl Line {
    /// The line that an unbroken run of `owner`'s discs makes, if it is long enough.
    pub(super) fn from_run(owner: Player, cells: Vec<Cell>) -> Option<Self> {
        (cells.len() >= 4).then_some(Self { owner, cells })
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
