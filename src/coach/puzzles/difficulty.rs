//! How hard a puzzle is, estimated from how often the computer's levels solve it.

use rand::{SeedableRng, rngs::ChaCha12Rng};
use skillratings::elo::{EloRating, expected_score};

use super::{Puzzle, PuzzleKind};
use crate::{
    coach::{Coach, CoachError, oracle::CoachResult},
    engine::{Cancel, Level, Solver, choose_move},
    rules::{Action, Game},
};

/// A level, its rating, and how often it tries each move. The gaps between the ratings follow the
/// levels' scores against each other. The strong levels are slow, and vary little.
const SOLVERS: [(Level, f64, u32); 5] = [
    (Level::Beginner, 700.0, 24),
    (Level::Easy, 900.0, 24),
    (Level::Medium, 1150.0, 12),
    (Level::Hard, 1500.0, 3),
    (Level::Expert, 1900.0, 1),
];
/// The later moves of a win are seldom the hard ones.
const MOVES_TRIED: usize = 3;
/// The share of each result that is put down to luck, so that a clean sweep has a finite rating.
const LUCK: f64 = 0.1;

/// The Elo rating of an opponent against whom the levels would score as they do against `puzzle`.
pub fn estimate(solver: &mut Solver, puzzle: &Puzzle, cancel: &Cancel) -> Result<u16, CoachError> {
    let steps = steps(&mut Coach::new(solver, cancel), puzzle)?;
    let mut rng = ChaCha12Rng::seed_from_u64(0);
    let mut points = 0.0;
    for (level, _, tries) in SOLVERS {
        let mut share_right = |(game, answers): &(Game, Vec<Action>)| {
            let chosen =
                (0..tries).filter_map(|_| choose_move(solver, game, level, &mut rng, cancel));
            chosen.filter(|column| answers.contains(&(*column).into())).count() as f64
                / f64::from(tries)
        };
        let solved: f64 = steps.iter().map(&mut share_right).product();
        points += (1.0 - LUCK) * solved + LUCK / 2.0;
    }
    let expected = |difficulty: u16| {
        let rival = EloRating::from(f64::from(difficulty));
        SOLVERS.iter().map(|&(_, rating, _)| expected_score(&rating.into(), &rival).0).sum::<f64>()
    };
    Ok((0..3000).step_by(10).find(|&difficulty| expected(difficulty) <= points).unwrap_or(3000))
}

/// The solver's turns along the best line, each with the columns that are right.
fn steps(coach: &mut Coach, puzzle: &Puzzle) -> CoachResult<Vec<(Game, Vec<Action>)>> {
    let turns = match puzzle.theme.kind() {
        PuzzleKind::Win => MOVES_TRIED.min(puzzle.win_in.into()),
        PuzzleKind::Defend => 1,
    };
    let (mut game, mut steps) = (puzzle.game.clone(), Vec::new());
    loop {
        let Some(best) = coach.best(&game)? else { return Ok(steps) };
        steps.push((game.clone(), best.actions));
        if steps.len() >= turns {
            return Ok(steps);
        }
        game = coach.play_out(&game, best.score, 2)?;
    }
}
