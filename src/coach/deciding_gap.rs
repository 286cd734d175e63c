//! The threat that won a game by waiting, and a way to watch it come due.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Threat, row_owner};
use crate::rules::{Action, Cell, Column, Game, Grid, Outcome, Player};

/// A threat that is completed within fewer discs than this is part of a tactic.
const SHORTEST_WAIT: usize = 4;
/// A search for a way to fill the board gives up after this many positions.
const MOST_TRIES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DecidingGap {
    pub threat: Threat,
    /// The move that made it, counting from 1.
    pub number: usize,
    /// Whether it is in one of the rows that fall to its owner.
    pub is_in_own_row: bool,
    pub finale: Finale,
}

/// Why the loser plays under the gap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finale {
    /// They had to block another threat there.
    Forced,
    /// They run out of safe moves. These drops show it, from the move that made the gap to the win.
    OutOfMoves(Vec<Action>),
}

impl DecidingGap {
    /// `None` unless a threat waited, and the loser had no way to keep out from under it.
    pub fn of(game: &Game) -> Option<Self> {
        let Outcome::Win(winner) = game.outcome()? else { return None };
        let (gap, discs) = (game.last_disc()?.cell, game.actions().len());
        let is_in_own_row = row_owner(game, gap.row)? == winner;
        let under = game.variant().offset(gap, 0, -1)?;
        let before_the_end = game.prefix(discs - 2);
        if before_the_end.grid().landing_cell(gap.column) != Some(under) {
            return None;
        }
        let (number, start, threat) = (1..=discs - SHORTEST_WAIT).find_map(|number| {
            let grid = *game.prefix(number).grid();
            Some((number, grid, Threat::at(&grid, winner, gap)?))
        })?;
        let finale = if Threat::at(before_the_end.grid(), winner, under).is_some() {
            Finale::Forced
        } else {
            let played = game.moves()[number..discs - 2].iter().map(|disc| disc.cell.column);
            let mut filler = Filler { winner, under, dead_ends: HashSet::new() };
            let tidy = filler.fill(start, winner.other(), game.moves()[number - 1].cell.column);
            let real = filler.is_out_of_moves(before_the_end.grid()).then(|| played.collect());
            Finale::OutOfMoves(
                tidy.or(real)?.into_iter().chain([gap.column; 2]).map(Action::Drop).collect(),
            )
        };
        Some(Self { threat, number, is_in_own_row, finale })
    }
}

/// Plays the other columns out. Neither player overlooks a win or a block on the way.
struct Filler {
    winner: Player,
    under: Cell,
    dead_ends: HashSet<Grid>,
}

impl Filler {
    /// It stays in the `last` column while it can, which is easiest to follow.
    fn fill(&mut self, grid: Grid, mover: Player, last: Column) -> Option<Vec<Column>> {
        if mover != self.winner && self.is_out_of_moves(&grid) {
            return Some(Vec::new());
        }
        if self.dead_ends.len() >= MOST_TRIES || !self.dead_ends.insert(grid) {
            return None;
        }
        let mut moves = Vec::from_iter(safe_moves(&grid, mover));
        moves.retain(|&(cell, _)| cell != self.under);
        moves.sort_by_key(|(cell, _)| cell.column != last);
        moves.into_iter().find_map(|(Cell { column, .. }, after)| {
            Some([vec![column], self.fill(after, mover.other(), column)?].concat())
        })
    }

    /// With the loser to move: nothing is threatened, and yet every move loses at once.
    fn is_out_of_moves(&self, grid: &Grid) -> bool {
        grid.landing_cell(self.under.column) == Some(self.under)
            && Player::BOTH.iter().all(|&player| Threat::ready(grid, player).next().is_none())
            && safe_moves(grid, self.winner.other()).next().is_none()
    }
}

/// The drops that leave the other player no win.
fn safe_moves(grid: &Grid, mover: Player) -> impl Iterator<Item = (Cell, Grid)> {
    grid.variant().columns().filter_map(move |column| {
        let (cell, mut after) = (grid.landing_cell(column)?, *grid);
        after.drop_disc(column, mover)?;
        Threat::ready(&after, mover.other()).next().is_none().then_some((cell, after))
    })
}
