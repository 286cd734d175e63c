//! The places where a winning line can lie. The classic board has 69.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Column, Grid, Player, Row, Variant};

/// Which way a [`Segment`] runs from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Slope {
    Across,
    Up,
    Rising,
    Falling,
}

impl Slope {
    const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// One step `(right, up)`.
    fn step(self) -> (isize, isize) {
        [(1, 0), (0, 1), (1, 1), (1, -1)][self as usize]
    }
}

/// As many cells side by side as it takes to win, whatever they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Segment {
    pub start: Cell,
    pub slope: Slope,
    pub length: usize,
}

impl Segment {
    pub(super) fn through(variant: Variant, cell: Cell) -> impl Iterator<Item = Self> {
        let length = variant.connect();
        Slope::ALL.into_iter().flat_map(move |slope| {
            let (right, up) = slope.step();
            let along = move |steps: isize| variant.offset(cell, right * steps, up * steps);
            (0..length as isize).filter_map(move |back| {
                along(length as isize - 1 - back)?;
                Some(Self { start: along(-back)?, slope, length })
            })
        })
    }

    /// The segments through `cell` that `player` could still fill.
    pub(super) fn open_through(
        grid: &Grid,
        player: Player,
        cell: Cell,
    ) -> impl Iterator<Item = Self> {
        Self::through(grid.variant(), cell)
            .filter(move |segment| segment.count(grid, player.other()) == 0)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (right, up) = self.slope.step();
        (0..self.length as isize).filter_map(move |steps| {
            let column = self.start.column.index().wrapping_add_signed(right * steps);
            let row = self.start.row.height().wrapping_add_signed(up * steps);
            Some(Cell { column: Column::from_index(column)?, row: Row::from_height(row)? })
        })
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }

    /// How many of the cells hold a disc of `player`'s.
    pub(super) fn count(self, grid: &Grid, player: Player) -> usize {
        self.cells().filter(|&cell| grid[cell] == Some(player)).count()
    }
}
