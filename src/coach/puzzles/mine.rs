//! Sifting games for puzzles.

use std::collections::HashSet;

use super::{Motif, Puzzle, defence::only_defence, shelves::Shelves};
use crate::{
    coach::{
        CoachError, Threat,
        explain::move_in,
        oracle::{Answer, Oracle},
        spot::attack,
    },
    engine::{Cancel, Solver},
    rules::{COLUMNS, Column, Game, Grid, Player, ROWS},
};

/// Earlier positions are slow to prove, and rarely have just one winning move.
const FEWEST_DISCS: usize = 14;
/// With fewer columns to choose from, guessing would do.
const FEWEST_CHOICES: usize = 4;

/// Collects puzzles that have exactly one answer, until the set is complete.
#[derive(Default)]
pub struct Miner {
    shelves: Shelves,
    shapes: HashSet<Shape>,
}

impl Miner {
    /// Takes a puzzle that is known to be sound, if there is room and it is not a repeat.
    pub fn keep(&mut self, puzzle: Puzzle) {
        if self.shapes.insert(shape(puzzle.game.opened_by(Player::One).grid())) {
            self.shelves.add(puzzle);
        }
    }

    /// Takes the first puzzle in `game` and no more, so that no two come from the same fight.
    pub fn sift(
        &mut self,
        solver: &mut Solver,
        game: &Game,
        cancel: &Cancel,
    ) -> Result<(), CoachError> {
        let oracle = &mut Oracle { solver, cancel };
        for discs in FEWEST_DISCS..game.moves().len() {
            let position = game.prefix(discs);
            let found = match self.only_win(oracle, &position)? {
                None => only_defence(oracle, &position, &self.shelves)?,
                win => win,
            };
            if let Some(puzzle) = found {
                self.keep(puzzle);
                break;
            }
        }
        Ok(())
    }

    /// How many puzzles the set still lacks.
    pub fn wanted(&self) -> usize {
        self.shelves.room()
    }

    /// The set, in the order of [`all`](super::all).
    pub fn finish(self) -> Vec<Puzzle> {
        self.shelves.into_set()
    }

    /// The checks run from the cheapest to the dearest.
    fn only_win(&self, oracle: &mut Oracle, game: &Game) -> Answer<Option<Puzzle>> {
        let themes = if offers_a_choice(game) { likely_themes(game) } else { Vec::new() };
        let longest = themes.iter().filter_map(|&theme| self.shelves.longest_wanted(theme)).max();
        let Some(longest) = longest else { return Ok(None) };
        if !oracle.wins_within(game, longest.into())? {
            return Ok(None);
        }
        let best = oracle.best(game)?;
        let [answer] = best.columns[..] else { return Ok(None) };
        let puzzle = Puzzle::set(oracle, game, &best)?
            .filter(|puzzle| themes.contains(&puzzle.theme))
            .filter(|puzzle| self.shelves.has_room(puzzle.theme, puzzle.win_in));
        let Some(puzzle) = puzzle else { return Ok(None) };
        for other in game.legal_columns().filter(|&column| column != answer) {
            if oracle.wins(game, other)? {
                return Ok(None);
            }
        }
        Ok(Some(puzzle))
    }
}

/// Whether the move is not a forced block, and enough columns are not plainly fatal.
pub(super) fn offers_a_choice(game: &Game) -> bool {
    let (grid, rival) = (game.grid(), game.to_move().other());
    let can_win = |player| Threat::ready(grid, player).next().is_some();
    let cells = Column::ALL.into_iter().filter_map(|column| grid.landing_cell(column));
    let safe = cells.filter(|&cell| Threat::above(grid, rival, cell).is_none());
    (can_win(game.to_move()) || !can_win(rival)) && safe.count() >= FEWEST_CHOICES
}

/// The themes that a puzzle here could have, from the board alone.
fn likely_themes(game: &Game) -> Vec<Motif> {
    let plays = || game.legal_columns().filter_map(|column| move_in(game, column).ok());
    let attacks: Vec<Motif> =
        plays().filter_map(|play| Motif::of(&attack(game.grid(), play)?.pattern)).collect();
    match attacks.len() {
        0 => {}
        1 => return attacks,
        // Each of them wins, so there is more than one answer.
        _ => return Vec::new(),
    }
    // The lessons give odd rows to the player who opened and even rows to the other.
    let opened = game.to_move() == game.first();
    let mut waiting = plays().filter_map(|play| Threat::waiting_after(game.grid(), play));
    match waiting.any(|threat| threat.is_odd() == opened) {
        true if opened => vec![Motif::Trap, Motif::OddThreat],
        true => vec![Motif::Trap, Motif::EvenThreat],
        false => vec![Motif::Trap],
    }
}

/// The same for a grid and its mirror image.
type Shape = [[Option<usize>; COLUMNS]; ROWS];

fn shape(grid: &Grid) -> Shape {
    let plain = grid.rows().map(|row| row.map(|disc| disc.map(Player::index)));
    plain.min(plain.map(|row| Column::ALL.map(|column| row[column.mirrored().index()])))
}
