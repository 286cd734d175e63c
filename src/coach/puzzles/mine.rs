//! Sifting games for puzzles.

use std::collections::HashSet;

use super::{
    Puzzle, PuzzleTheme,
    defence::{offers_a_choice, only_defence},
    quotas::ThemeQuotas,
};
use crate::{
    coach::{Coach, CoachError, Threat, explain::disc_of, oracle::CoachResult, spot::attack},
    engine::{Cancel, Solver},
    rules::{Game, Grid, Player},
};

/// Earlier positions are slow to prove, and rarely have just one winning move.
const FEWEST_DISCS: usize = 14;

/// Collects puzzles that have exactly one answer, until the set is complete.
#[derive(Default)]
pub struct Miner {
    quotas: ThemeQuotas,
    shapes: HashSet<Stacks>,
}

impl Miner {
    /// Takes a puzzle that is known to be sound, if there is room and it is not a repeat.
    pub fn keep(&mut self, puzzle: Puzzle) {
        if self.shapes.insert(shape(puzzle.game.opened_by(Player::One).grid())) {
            self.quotas.add(puzzle);
        }
    }

    /// Takes the first puzzle in `game` and no more, so that no two come from the same fight.
    pub fn sift(
        &mut self,
        solver: &mut Solver,
        game: &Game,
        cancel: &Cancel,
    ) -> Result<(), CoachError> {
        let coach = &mut Coach::new(solver, cancel);
        for discs in FEWEST_DISCS..game.actions().len() {
            let position = game.prefix(discs);
            let found = match self.only_win(coach, &position)? {
                None => only_defence(coach, &position, &self.quotas)?,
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
        self.quotas.room()
    }

    /// The set, in the order of [`all`](super::all).
    pub fn finish(self) -> Vec<Puzzle> {
        self.quotas.into_set()
    }

    /// The checks run from the cheapest to the dearest.
    fn only_win(&self, coach: &mut Coach, game: &Game) -> CoachResult<Option<Puzzle>> {
        let themes = if offers_a_choice(game) { likely_themes(game) } else { Vec::new() };
        let longest = themes.iter().filter_map(|&theme| self.quotas.longest_wanted(theme)).max();
        let Some(longest) = longest else { return Ok(None) };
        if !coach.wins_within(game, longest.into())? {
            return Ok(None);
        }
        let Some(best) = coach.best(game)? else { return Ok(None) };
        let [answer] = best.actions[..] else { return Ok(None) };
        let puzzle = Puzzle::set(coach, game, &best)?
            .filter(|puzzle| themes.contains(&puzzle.theme))
            .filter(|puzzle| self.quotas.has_room(puzzle.theme, puzzle.win_in));
        let Some(puzzle) = puzzle else { return Ok(None) };
        for other in game.legal_actions().filter(|&action| action != answer) {
            if coach.wins(game, other)? {
                return Ok(None);
            }
        }
        Ok(Some(puzzle))
    }
}

/// The themes that a puzzle here could have, from the board alone.
fn likely_themes(game: &Game) -> Vec<PuzzleTheme> {
    let plays = || game.legal_actions().filter_map(|drop| disc_of(game, drop).ok());
    let attacks: Vec<PuzzleTheme> =
        plays().filter_map(|play| PuzzleTheme::of(&attack(game.grid(), play)?.pattern)).collect();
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
        true if opened => vec![PuzzleTheme::Trap, PuzzleTheme::OddThreat],
        true => vec![PuzzleTheme::Trap, PuzzleTheme::EvenThreat],
        false => vec![PuzzleTheme::Trap],
    }
}

/// The same for a grid and its mirror image.
type Stacks = Vec<Vec<usize>>;

fn shape(grid: &Grid) -> Stacks {
    let stacks = grid.variant().columns().map(|it| grid.stack(it).map(Player::index).collect());
    Stacks::from_iter(stacks.clone()).min(stacks.rev().collect())
}
