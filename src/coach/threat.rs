//! Three discs and the hole that would make them four.

use serde::{Deserialize, Serialize};

use super::Four;
use crate::rules::{Cell, Grid, Move, Player};

/// A [`Four`] that lacks one disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    pub owner: Player,
    pub four: Four,
    /// The empty cell.
    pub gap: Cell,
}

impl Threat {
    /// All of `owner`'s threats. Two may share a gap.
    pub(super) fn all(grid: &Grid, owner: Player) -> impl Iterator<Item = Self> {
        Four::all().filter(move |four| four.count(grid, Some(owner)) == 3).filter_map(move |four| {
            let gap = four.cells().into_iter().find(|&cell| grid[cell].is_none())?;
            Some(Self { owner, four, gap })
        })
    }

    /// The threats that `owner` could complete with the next disc.
    pub(super) fn ready(grid: &Grid, owner: Player) -> impl Iterator<Item = Self> {
        Self::all(grid, owner).filter(|threat| threat.is_ready(grid))
    }

    /// The threat of `owner`'s that a disc in `gap` would complete.
    pub(super) fn at(grid: &Grid, owner: Player, gap: Cell) -> Option<Self> {
        Self::all(grid, owner).find(|threat| threat.gap == gap)
    }

    /// The threat of `owner`'s that filling `cell` uncovers.
    pub(super) fn above(grid: &Grid, owner: Player, cell: Cell) -> Option<Self> {
        Self::at(grid, owner, cell.offset(0, 1)?)
    }

    /// The lowest new threat that `play` makes and that cannot be blocked yet.
    pub(super) fn waiting_after(grid: &Grid, play: Move) -> Option<Self> {
        let mut after = *grid;
        after.drop_disc(play.cell.column, play.player)?;
        Self::all(&after, play.player)
            .filter(|threat| !threat.is_ready(&after))
            .filter(|threat| Self::at(grid, play.player, threat.gap).is_none())
            // The other player would win in the cell beneath before such a threat could matter.
            .filter(|threat| {
                threat
                    .gap
                    .offset(0, -1)
                    .and_then(|under| Self::at(&after, play.player.other(), under))
                    .is_none()
            })
            .min_by_key(|threat| threat.gap.row)
    }

    fn is_ready(self, grid: &Grid) -> bool {
        grid.landing_cell(self.gap.column) == Some(self.gap)
    }

    /// Whether the gap is in row 1, 3 or 5.
    pub fn is_odd(self) -> bool {
        self.gap.row.number() % 2 == 1
    }
}
