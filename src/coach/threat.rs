//! Three discs and the hole that would make them four.

use serde::{Deserialize, Serialize};

use super::Four;
use crate::rules::{Cell, Game, Grid, Move, Player};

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

/// An empty cell that would give `owner` four, however many lines it completes.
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

/// Both players' threats, from `a1` to `g6`. A cell can be both players'. A finished game has none.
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
