//! What the guide is trained to reduce: the logarithm of how much more a node costs than it need.
//!
//! Think of the moves as drawn without replacement, with odds that grow with their ratings. The node
//! then pays for the first good move drawn, and for each bad move that comes before it.

use std::array;

use super::Lesson;
use crate::rules::COLUMNS;

/// The rating that makes a move's odds e times greater.
const RATING_SCALE: f32 = 32.0;
/// Most bad moves were given up before their end, so they cost more than was measured.
const BAD_MOVE_WEIGHT: f32 = 1.5;
/// Imitation prefers a move by this power of its cheapness.
const IMITATION_SHARPNESS: i32 = 3;

type ByColumn = [f32; COLUMNS];

/// One lesson's moves, as the guide rates them.
pub struct Regret {
    odds: ByColumn,
    is_good: [bool; COLUMNS],
    /// What it costs to try the move first.
    regrets: ByColumn,
}

impl Regret {
    pub fn new(lesson: &Lesson, ratings: [Option<i32>; COLUMNS]) -> Self {
        let top = ratings.into_iter().flatten().max().unwrap_or(0);
        let odds = |rating: i32| ((rating - top) as f32 / RATING_SCALE).max(-20.0).exp();
        let cheapest = lesson.cheapest();
        let regret = |cost: f32| {
            let paid = if cost > 0.0 {
                cost + Lesson::OVERHEAD
            } else {
                cheapest - BAD_MOVE_WEIGHT * cost
            };
            (paid / cheapest).ln()
        };
        Self {
            odds: ratings.map(|rating| rating.map_or(0.0, odds)),
            is_good: lesson.costs.map(|cost| cost > 0),
            regrets: lesson.costs.map(|cost| regret(cost as f32)),
        }
    }

    /// The regret of the move that the guide likes best.
    pub fn of_favourite(&self) -> f32 {
        let favourite = (0..COLUMNS).max_by(|&a, &b| self.odds[a].total_cmp(&self.odds[b]));
        favourite.map_or(0.0, |column| self.regrets[column])
    }

    /// The gradient of the expected regret with respect to the ratings.
    pub fn gradient(&self) -> ByColumn {
        let Self { odds, is_good, regrets } = self;
        let good = || (0..COLUMNS).filter(|&column| is_good[column]);
        let good_odds: f32 = good().map(|column| odds[column]).sum();
        let share = |column: usize| odds[column] / good_odds;
        let waste_slope = |column: usize| {
            let comes_first = odds[column] / (odds[column] + good_odds);
            if is_good[column] { 0.0 } else { regrets[column] * comes_first * (1.0 - comes_first) }
        };
        let usual = good().map(|column| share(column) * regrets[column]).sum::<f32>()
            + (0..COLUMNS).map(waste_slope).sum::<f32>();
        array::from_fn(|column| {
            if is_good[column] {
                share(column) * (regrets[column] - usual)
            } else {
                waste_slope(column)
            }
        })
    }

    /// The gradient of the cross-entropy from the cheap good moves. Unlike [`Self::gradient`] it does
    /// not vanish where the guide is sure and wrong.
    pub fn imitation_gradient(&self) -> ByColumn {
        let merits: ByColumn = array::from_fn(|column| {
            f32::from(self.is_good[column])
                * (-self.regrets[column]).exp().powi(IMITATION_SHARPNESS)
        });
        let [all_odds, all_merit]: [f32; 2] = [self.odds, merits].map(|each| each.iter().sum());
        array::from_fn(|column| self.odds[column] / all_odds - merits[column] / all_merit)
    }
}
