//! Wins that leave the other player no choice. Playing them out proves them: no solver is needed.

use serde::{Deserialize, Serialize};

use super::Threat;
use crate::rules::{Cell, Column, Disc, Grid, Player};

/// A person stops following a chain of threats after about this many of their own discs.
const LONGEST_CHAIN: usize = 7;

/// Two threats that one disc cannot both block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DoubleThreat {
    /// Where four win: three side by side, ready at both ends.
    OpenThree([Threat; 2]),
    /// Any other two that are ready in different columns.
    Fork([Threat; 2]),
    /// One that is ready, then one just above it.
    Stack([Threat; 2]),
}

impl DoubleThreat {
    /// The double threat that `owner` has on `grid`.
    pub(super) fn find(grid: &Grid, owner: Player) -> Option<Self> {
        let ready: Vec<Threat> = Threat::ready(grid, owner).collect();
        let pairs = || {
            let all = ready.iter().flat_map(|&left| ready.iter().map(move |&right| [left, right]));
            all.filter(|[left, right]| left.gap < right.gap)
        };
        let share_their_discs = |[left, right]: &[Threat; 2]| {
            let shared = left.segment.cells().filter(|&cell| right.segment.contains(cell));
            left.segment.length == 4 && shared.count() == 3
        };
        let stack = || {
            let &lower = ready.first()?;
            Some(Self::Stack([lower, Threat::above(grid, owner, lower.gap)?]))
        };
        let open_three = pairs().find(share_their_discs).map(Self::OpenThree);
        open_three.or_else(|| pairs().next().map(Self::Fork)).or_else(stack)
    }

    /// From left to right, or from the bottom up.
    pub fn threats(self) -> [Threat; 2] {
        let (Self::OpenThree(threats) | Self::Fork(threats) | Self::Stack(threats)) = self;
        threats
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        self.threats().into_iter().flat_map(|threat| threat.segment.cells())
    }
}

/// Threats, each blocked at once, that end in a double threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tactic {
    pub first: Disc,
    /// A block and the next threat, in turn. Empty if `first` makes the double threat itself.
    pub then: Vec<Disc>,
    pub finish: DoubleThreat,
}

impl Tactic {
    /// The shortest tactic that `attacker` has, if it is their turn and they cannot win at once.
    pub fn find(grid: &Grid, attacker: Player) -> Option<Self> {
        Self::shortest(grid, attacker, LONGEST_CHAIN)
    }

    /// The shortest one that starts in `column`.
    pub fn starting_in(grid: &Grid, attacker: Player, column: Column) -> Option<Self> {
        Self::search(*grid, attacker, column, LONGEST_CHAIN)
    }

    /// The attacker's discs, the winning one included.
    pub fn win_in(&self) -> usize {
        self.then.len() / 2 + 2
    }

    fn shortest(grid: &Grid, attacker: Player, discs: usize) -> Option<Self> {
        let columns = grid.variant().columns();
        columns
            .filter_map(|column| Self::search(*grid, attacker, column, discs))
            .min_by_key(Self::win_in)
    }

    fn search(mut grid: Grid, attacker: Player, column: Column, discs: usize) -> Option<Self> {
        let discs_left = discs.checked_sub(1)?;
        let defender = attacker.other();
        let first = Disc { player: attacker, cell: grid.drop_disc(column, attacker)? };
        let threat = Threat::ready(&grid, attacker).next()?;
        // A defender who can win has no need to block.
        if Threat::ready(&grid, defender).next().is_some() {
            return None;
        }
        if let Some(finish) = DoubleThreat::find(&grid, attacker) {
            return Some(Self { first, then: Vec::new(), finish });
        }
        let block = Disc { player: defender, cell: grid.drop_disc(threat.gap.column, defender)? };
        let rest = Self::shortest(&grid, attacker, discs_left)?;
        let then = [block, rest.first].into_iter().chain(rest.then).collect();
        Some(Self { first, then, finish: rest.finish })
    }
}
