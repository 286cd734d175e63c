//! What the network is trained to reduce: the logarithm of how much more a node costs than it need.
//!
//! Think of the moves as drawn without replacement, with odds that grow with their ratings. The node
//! then pays for the first good move drawn, and for each bad move that comes before it.

use std::array;

use super::sample::Sample;
use crate::rules::MAX_SIDE;

/// The rating that makes a move's odds e times greater.
const RATING_SCALE: f32 = 32.0;
/// Most bad moves were given up before their end, so they cost more than was measured.
const BAD_MOVE_WEIGHT: f32 = 1.5;
/// Imitation prefers a move by this power of its cheapness.
const IMITATION_SHARPNESS: i32 = 3;

/// In the order of a sample's moves, and then zeros.
type ByMove = [f32; MAX_SIDE];

/// One sample's moves, as the network rates them.
pub struct Regret {
    odds: ByMove,
    is_good: [bool; MAX_SIDE],
    /// What it costs to try the move first.
    regrets: ByMove,
}

impl Regret {
    pub fn new(sample: &Sample, ratings: [Option<i32>; MAX_SIDE]) -> Self {
        let top = ratings.into_iter().flatten().max().unwrap_or(0);
        let odds = |rating: i32| ((rating - top) as f32 / RATING_SCALE).max(-20.0).exp();
        let cheapest = sample.cheapest();
        let regret = |cost: f32| {
            let paid = if cost > 0.0 {
                cost + Sample::OVERHEAD
            } else {
                cheapest - BAD_MOVE_WEIGHT * cost
            };
            (paid / cheapest).ln()
        };
        let costs = array::from_fn(|index| sample.moves.get(index).map_or(0, |it| it.cost));
        Self {
            odds: ratings.map(|rating| rating.map_or(0.0, odds)),
            is_good: costs.map(|cost| cost > 0),
            regrets: costs.map(|cost| regret(cost as f32)),
        }
    }

    /// The regret of the move that the network likes best.
    pub fn of_favourite(&self) -> f32 {
        let favourite = (0..MAX_SIDE).max_by(|&a, &b| self.odds[a].total_cmp(&self.odds[b]));
        favourite.map_or(0.0, |index| self.regrets[index])
    }

    /// The gradient of the expected regret with respect to the ratings.
    pub fn gradient(&self) -> ByMove {
        let Self { odds, is_good, regrets } = self;
        let good = || (0..MAX_SIDE).filter(|&index| is_good[index]);
        let good_odds: f32 = good().map(|index| odds[index]).sum();
        let share = |index: usize| odds[index] / good_odds;
        let waste_slope = |index: usize| {
            let comes_first = odds[index] / (odds[index] + good_odds);
            if is_good[index] { 0.0 } else { regrets[index] * comes_first * (1.0 - comes_first) }
        };
        let usual = good().map(|index| share(index) * regrets[index]).sum::<f32>()
            + (0..MAX_SIDE).map(waste_slope).sum::<f32>();
        array::from_fn(|index| {
            if is_good[index] {
                share(index) * (regrets[index] - usual)
            } else {
                waste_slope(index)
            }
        })
    }

    /// The gradient of the cross-entropy from the cheap good moves. Unlike [`Self::gradient`] it does
    /// not vanish where the network is sure and wrong.
    pub fn imitation_gradient(&self) -> ByMove {
        let merits: ByMove = array::from_fn(|index| {
            f32::from(self.is_good[index]) * (-self.regrets[index]).exp().powi(IMITATION_SHARPNESS)
        });
        let [all_odds, all_merit]: [f32; 2] = [self.odds, merits].map(|each| each.iter().sum());
        array::from_fn(|index| self.odds[index] / all_odds - merits[index] / all_merit)
    }
}
