//! The puzzle rating: Glicko-2, over the first attempt at each built-in puzzle.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::Progress;
use crate::coach::puzzles;

/// Between beginner and easy, so that the first puzzles can be solved.
const START: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 200.0, volatility: 0.06 };
/// How far off a puzzle's estimated difficulty may be.
const PUZZLE_DEVIATION: f64 = 100.0;

impl Progress {
    pub fn rating(&self) -> u16 {
        self.ratings().last().copied().unwrap_or_default()
    }

    /// The rating at the start, and after each rated puzzle.
    pub fn ratings(&self) -> Vec<u16> {
        let rated = self.standings.iter().filter_map(|(moves, standing)| {
            Some((standing.first?, puzzles::listed(moves)?.difficulty))
        });
        let mut rated: Vec<_> = rated.collect();
        rated.sort();
        let after_each = rated.into_iter().scan(START, |player, (attempt, difficulty)| {
            let puzzle =
                Glicko2Rating { rating: difficulty.into(), deviation: PUZZLE_DEVIATION, ..START };
            let outcome = if attempt.is_clean { Outcomes::WIN } else { Outcomes::LOSS };
            (*player, _) = glicko2(player, &puzzle, &outcome, &Glicko2Config::new());
            Some(*player)
        });
        [START].into_iter().chain(after_each).map(|player| player.rating.round() as u16).collect()
    }
}
