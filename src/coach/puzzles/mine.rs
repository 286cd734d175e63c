//! Sifting games for puzzles.

use std::collections::HashSet;

use super::{Puzzle, Theme};
use crate::{
    coach::{
        CoachError, Prospect, Threat,
        oracle::{Answer, Best, Oracle},
    },
    engine::{Cancel, Solver},
    rules::{COLUMNS, Column, Game, Grid, Player, ROWS},
};

/// Earlier positions are slow to prove, and rarely have just one winning move.
const FEWEST_DISCS: usize = 12;
/// With fewer columns to choose from, guessing would do.
const FEWEST_CHOICES: usize = 4;

/// How many puzzles the set has of each theme and length of win.
const SHELVES: &[(Theme, u8, usize)] = &[
    (Theme::Four, 1, 40),
    (Theme::OpenThree, 2, 40),
    (Theme::Fork, 2, 50),
    (Theme::Stack, 2, 50),
    (Theme::Chain, 3, 30),
    (Theme::Chain, 4, 24),
    (Theme::Chain, 5, 14),
    (Theme::Chain, 6, 6),
    (Theme::Trap, 3, 20),
    (Theme::Trap, 4, 25),
    (Theme::Trap, 5, 25),
    (Theme::OddThreat, 4, 6),
    (Theme::OddThreat, 5, 8),
    (Theme::OddThreat, 6, 10),
    (Theme::OddThreat, 7, 10),
    (Theme::OddThreat, 8, 10),
    (Theme::OddThreat, 9, 8),
    (Theme::OddThreat, 10, 6),
    (Theme::EvenThreat, 4, 6),
    (Theme::EvenThreat, 5, 8),
    (Theme::EvenThreat, 6, 10),
    (Theme::EvenThreat, 7, 10),
    (Theme::EvenThreat, 8, 10),
    (Theme::EvenThreat, 9, 8),
    (Theme::EvenThreat, 10, 6),
];

/// Collects puzzles with exactly one winning move until every shelf is full.
#[derive(Default)]
pub struct Miner {
    found: Vec<Puzzle>,
    shapes: HashSet<Shape>,
}

impl Miner {
    /// Takes at most one puzzle from `game`, so that no two are moments of the same fight.
    pub fn sift(
        &mut self,
        solver: &mut Solver,
        game: &Game,
        cancel: &Cancel,
    ) -> Result<(), CoachError> {
        let oracle = &mut Oracle { solver, cancel };
        let mut candidates = Vec::new();
        for discs in (FEWEST_DISCS..game.moves().len()).rev() {
            let position = game.prefix(discs);
            if !self.shapes.contains(&shape(position.grid())) {
                candidates.extend(self.examine(oracle, &position)?);
            }
        }
        if let Some(puzzle) = candidates.into_iter().max_by_key(|puzzle| puzzle.win_in) {
            self.shapes.insert(shape(puzzle.game.grid()));
            self.found.push(puzzle);
        }
        Ok(())
    }

    /// How many more puzzles the shelves have room for.
    pub fn wanted(&self) -> usize {
        SHELVES.iter().map(|&(.., size)| size).sum::<usize>() - self.found.len()
    }

    /// The set, in the order of [`all`](super::all).
    pub fn finish(mut self) -> Vec<Puzzle> {
        self.found.sort_by_key(|puzzle| (puzzle.theme, puzzle.win_in, puzzle.game.moves().len()));
        self.found
    }

    fn has_room(&self, theme: Theme, win_in: u8) -> bool {
        let held = self
            .found
            .iter()
            .filter(|puzzle| (puzzle.theme, puzzle.win_in) == (theme, win_in))
            .count();
        SHELVES.iter().any(|&shelf| (shelf.0, shelf.1) == (theme, win_in) && held < shelf.2)
    }

    /// The checks run from the cheapest to the dearest.
    fn examine(&self, oracle: &mut Oracle, game: &Game) -> Answer<Option<Puzzle>> {
        let ready = |player| Threat::ready(game.grid(), player).next().is_some();
        let must_block = ready(game.to_move().other()) && !ready(game.to_move());
        if must_block || game.legal_columns().count() < FEWEST_CHOICES {
            return Ok(None);
        }
        let score = oracle.score(game)?;
        let Prospect::Win(win_in) = Prospect::new(score, game) else { return Ok(None) };
        let has_room =
            |theme| u8::try_from(win_in).is_ok_and(|win_in| self.has_room(theme, win_in));
        if !Theme::ALL.into_iter().any(has_room) {
            return Ok(None);
        }
        let Some(answer) = oracle.best_column(game, score)? else { return Ok(None) };
        let puzzle = Puzzle::set(oracle, game, &Best { score, columns: vec![answer] })?;
        if !puzzle.as_ref().is_some_and(|puzzle| has_room(puzzle.theme)) {
            return Ok(None);
        }
        for other in game.legal_columns().filter(|&column| column != answer) {
            if oracle.wins(game, other)? {
                return Ok(None);
            }
        }
        Ok(puzzle)
    }
}

/// The same for a grid and its mirror image.
type Shape = [[Option<usize>; COLUMNS]; ROWS];

fn shape(grid: &Grid) -> Shape {
    let plain = grid.rows().map(|row| row.map(|disc| disc.map(Player::index)));
    plain.min(plain.map(|row| Column::ALL.map(|column| row[column.mirrored().index()])))
}
