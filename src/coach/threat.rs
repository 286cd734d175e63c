//! A line that lacks one disc.

use serde::{Deserialize, Serialize};

use super::Segment;
use crate::rules::{Cell, Disc, Game, Grid, Player, Row};

/// A [`Segment`] that lacks one disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    pub owner: Player,
    pub segment: Segment,
    /// The empty cell.
    pub gap: Cell,
}

impl Threat {
    /// All of `owner`'s threats. Two may share a gap.
    pub(super) fn all(grid: &Grid, owner: Player) -> impl Iterator<Item = Self> {
        grid.variant().cells().flat_map(move |gap| Self::in_gap(grid, owner, gap))
    }

    /// The threats that `owner` could complete with the next disc, from left to right.
    pub(super) fn ready(grid: &Grid, owner: Player) -> impl Iterator<Item = Self> {
        let gaps = grid.variant().columns().filter_map(|column| grid.landing_cell(column));
        gaps.flat_map(move |gap| Self::in_gap(grid, owner, gap))
    }

    /// The threat of `owner`'s that a disc in `gap` would complete.
    pub(super) fn at(grid: &Grid, owner: Player, gap: Cell) -> Option<Self> {
        Self::in_gap(grid, owner, gap).next()
    }

    fn in_gap(grid: &Grid, owner: Player, gap: Cell) -> impl Iterator<Item = Self> {
        // The rules' own win check is the quick way to see that there is none.
        let mut segments = Vec::new();
        if grid[gap].is_none() && grid.would_line_up(owner, gap) {
            segments.extend(Segment::through(grid.variant(), gap));
            segments.retain(|segment| segment.count(grid, owner) == segment.length - 1);
            segments.sort();
        }
        segments.into_iter().map(move |segment| Self { owner, segment, gap })
    }

    /// The threat of `owner`'s that filling `cell` uncovers.
    pub(super) fn above(grid: &Grid, owner: Player, cell: Cell) -> Option<Self> {
        Self::at(grid, owner, grid.variant().offset(cell, 0, 1)?)
    }

    /// The lowest new threat that `play` makes and that cannot be blocked yet.
    pub(super) fn waiting_after(grid: &Grid, play: Disc) -> Option<Self> {
        let mut after = *grid;
        after.drop_disc(play.cell.column, play.player)?;
        Self::all(&after, play.player)
            .filter(|threat| !threat.is_ready(&after))
            .filter(|threat| Self::at(grid, play.player, threat.gap).is_none())
            // The other player would win in the cell beneath before such a threat could matter.
            .filter(|threat| {
                (grid.variant().offset(threat.gap, 0, -1))
                    .and_then(|under| Self::at(&after, play.player.other(), under))
                    .is_none()
            })
            .min_by_key(|threat| (threat.gap.row, threat.segment))
    }

    fn is_ready(self, grid: &Grid) -> bool {
        grid.landing_cell(self.gap.column) == Some(self.gap)
    }

    /// Whether the gap is in an odd row.
    pub fn is_odd(self) -> bool {
        self.gap.row.number() % 2 == 1
    }
}

/// An empty cell that would give `owner` a line, however many lines it completes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenThreat {
    pub owner: Player,
    pub gap: Cell,
    pub urgency: Urgency,
    pub parity: Parity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Urgency {
    /// The next disc in its column lands there.
    Ready,
    /// The cell under it is still empty.
    Waiting,
}

/// The kind of row. As the board fills, odd rows tend to go to the opener and even ones to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parity {
    Odd,
    Even,
}

/// Who gets `row` if every disc is answered in its own column. `None` where the count is no guide:
/// on a board of odd height, and where a move need not add a disc.
pub fn row_owner(game: &Game, row: Row) -> Option<Player> {
    let variant = game.variant();
    let is_counted =
        variant.height().is_multiple_of(2) && !variant.has_popout() && !variant.has_swap();
    is_counted.then(|| game.mover(row.height()))
}

/// Both players' threats, column by column. A cell can be both players'. A finished game has none.
pub fn open_threats(game: &Game) -> Vec<OpenThreat> {
    let grid = game.grid();
    let owners = Player::BOTH.into_iter().filter(|_| game.outcome().is_none());
    let open = |threat: Threat| OpenThreat {
        owner: threat.owner,
        gap: threat.gap,
        urgency: if threat.is_ready(grid) { Urgency::Ready } else { Urgency::Waiting },
        parity: if threat.is_odd() { Parity::Odd } else { Parity::Even },
    };
    let mut threats: Vec<_> = owners.flat_map(|owner| Threat::all(grid, owner)).map(open).collect();
    threats.sort_by_key(|threat| (threat.gap, threat.owner.index()));
    threats.dedup();
    threats
}
