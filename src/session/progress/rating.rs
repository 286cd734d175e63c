//! The puzzle rating: Glicko-2, over the first attempt at each built-in puzzle.

use jiff::civil::Date;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{Attempt, Progress};
use crate::coach::puzzles::{self, Puzzle};

/// Between beginner and easy, so that the first puzzles can be solved.
const START: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 200.0, volatility: 0.06 };
/// How far off a puzzle's estimated difficulty may be.
const PUZZLE_DEVIATION: f64 = 100.0;

impl Progress {
    pub fn rating(&self) -> u16 {
        self.ratings().last().copied().unwrap_or_default()
    }

    /// How far the rating has moved in the seven days up to `today`.
    pub fn rating_change_this_week(&self, today: Date) -> i32 {
        let is_recent = |attempt: &Attempt| (today - attempt.at.date()).get_days() < 7;
        let recent = self.rated().iter().filter(|(attempt, _)| is_recent(attempt)).count();
        let ratings = self.ratings();
        i32::from(ratings[ratings.len() - 1]) - i32::from(ratings[ratings.len() - 1 - recent])
    }

    /// What `puzzle` did to the rating, if its first attempt was on `today` and is the latest rated.
    pub fn rating_change_from(&self, puzzle: &Puzzle, today: Date) -> Option<i32> {
        let first = self.tried.get(&puzzle.game.to_string())?.first?;
        let is_latest = self.rated().last()?.0 == first && first.at.date() == today;
        let &[before, after] = self.ratings().last_chunk().filter(|_| is_latest)?;
        Some(i32::from(after) - i32::from(before))
    }

    /// The first attempts in order, each with its puzzle's difficulty.
    fn rated(&self) -> Vec<(Attempt, u16)> {
        let rated = self.tried.iter().filter_map(|(moves, record)| {
            Some((record.first?, puzzles::listed(moves)?.difficulty))
        });
        let mut rated = Vec::from_iter(rated);
        rated.sort();
        rated
    }

    /// The rating at the start, and after each rated puzzle.
    pub fn ratings(&self) -> Vec<u16> {
        let after_each = self.rated().into_iter().scan(START, |player, (attempt, difficulty)| {
            let puzzle =
                Glicko2Rating { rating: difficulty.into(), deviation: PUZZLE_DEVIATION, ..START };
            let outcome = if attempt.is_clean { Outcomes::WIN } else { Outcomes::LOSS };
            (*player, _) = glicko2(player, &puzzle, &outcome, &Glicko2Config::new());
            Some(*player)
        });
        [START].into_iter().chain(after_each).map(|player| player.rating.round() as u16).collect()
    }
}
