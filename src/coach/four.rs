//! The 69 places where four discs can line up.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Grid, Player};

/// Which way a [`Four`] runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Up,
    Diagonal,
}

/// Four cells side by side, whatever they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Four([Cell; 4]);

static ALL: LazyLock<Vec<Four>> = LazyLock::new(|| {
    let steps = [(1, 0), (0, 1), (1, 1), (1, -1)];
    Cell::all()
        .flat_map(|start| steps.map(|step| Four::starting_at(start, step)))
        .flatten()
        .collect()
});

impl Four {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        ALL.iter().copied()
    }

    /// The fours through `cell` that `player` could still complete.
    pub(super) fn open_through(
        grid: &Grid,
        player: Player,
        cell: Cell,
    ) -> impl Iterator<Item = Self> {
        Self::all()
            .filter(move |four| four.contains(cell) && four.count(grid, Some(player.other())) == 0)
    }

    fn starting_at(start: Cell, (right, up): (isize, isize)) -> Option<Self> {
        let along = |steps| start.offset(right * steps, up * steps);
        Some(Self([start, along(1)?, along(2)?, along(3)?]))
    }

    pub fn cells(self) -> [Cell; 4] {
        self.0
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0.contains(&cell)
    }

    pub fn direction(self) -> Direction {
        match self.0 {
            [first, .., last] if first.row == last.row => Direction::Across,
            [first, .., last] if first.column == last.column => Direction::Up,
            _ => Direction::Diagonal,
        }
    }

    /// How many of the cells hold `content`.
    pub(super) fn count(self, grid: &Grid, content: Option<Player>) -> usize {
        self.0.iter().filter(|&&cell| grid[cell] == content).count()
    }
}
