//! Fitting the guide's weights to lessons.
//!
//! Ratings come from the real guide, with rounded weights, so training allows for the rounding.

use std::array;

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{Lesson, adam::Adam, regret::Regret};
use crate::engine::{
    bitboard,
    guide::{
        Guide, WEIGHT_BYTES, WIDTH,
        features::{self, FEATURES},
    },
    search::{Children, Node},
};

const BATCH: usize = 2048;
const TOP_RATE: f32 = 0.25;
/// The share of the run in which the rate rises to its top. It then falls to 0.
const WARM_UP: f32 = 0.02;
/// The guide only imitates for this share of the run, and keeps this share of imitation afterwards.
const IMITATION: f32 = 0.15;
/// A lesson counts by this power of its cost.
const IMPORTANCE: f32 = 0.2;

type Row = [f32; WIDTH];

/// Weights being fitted, over a set number of passes through the lessons.
pub struct Fit {
    adam: Adam,
    passes: u32,
    passes_done: u32,
}

impl Fit {
    pub fn new(passes: u32, rng: &mut impl Rng) -> Self {
        let weights = (0..WEIGHT_BYTES).map(|_| rng.random_range(-1.5..1.5)).collect();
        Self { adam: Adam::new(weights), passes, passes_done: 0 }
    }

    /// The contents of `assets/guide.bin`.
    pub fn weights(&self) -> [u8; WEIGHT_BYTES] {
        array::from_fn(|index| (self.adam.weights[index].round() as i8).cast_unsigned())
    }

    /// Learns from every lesson once, and returns the mean regret of the guide's first choices.
    pub fn pass(&mut self, lessons: &mut [Lesson], rng: &mut impl Rng) -> f32 {
        lessons.shuffle(rng);
        let mut regret = 0.0;
        for (index, batch) in lessons.chunks(BATCH).enumerate() {
            let of_pass = (index * BATCH) as f32 / lessons.len() as f32;
            let done = (self.passes_done as f32 + of_pass) / self.passes as f32;
            let imitation = if done < IMITATION { 1.0 } else { IMITATION };
            let guides = Guide::pair(&self.weights());
            let mut gradient = vec![[0.0; WIDTH]; 2 * FEATURES];
            for &lesson in batch {
                let lesson = if rng.random() { lesson } else { lesson.mirrored() };
                regret += f64::from(add_gradient(&mut gradient, &guides, &lesson, imitation));
            }
            let rate = TOP_RATE * (done / WARM_UP).min(1.0 - done);
            self.adam.step(gradient.as_flattened(), rate);
        }
        self.passes_done += 1;
        (regret / lessons.len() as f64) as f32
    }
}

/// Back-propagates one lesson, and returns the regret of the guide's first choice.
fn add_gradient(gradient: &mut [Row], guides: &[Guide; 2], lesson: &Lesson, imitation: f32) -> f32 {
    let Ok(node) = Node::new(lesson.position) else { return 0.0 };
    let (guide, gradient) = (&guides[node.side()], &mut gradient[node.side() * FEATURES..]);
    let children = Children::of(&node);
    let shared = guide.look(&node, lesson.target);
    let moves = array::from_fn(|lane| {
        let features = features::of_move(&node, &children, lane);
        (lesson.costs[lane] != 0).then(|| (features, guide.add(shared, features)))
    });
    let regret = Regret::new(lesson, moves.map(|each| each.map(|(_, units)| units.rating())));
    let (direct, imitated) = (regret.gradient(), regret.imitation_gradient());
    let importance = lesson.cheapest().powf(IMPORTANCE);

    let mut of_position = [0.0; WIDTH];
    for (lane, each) in moves.into_iter().enumerate() {
        let Some((features, units)) = each else { continue };
        let slope =
            importance * (imitation * imitated[lane] + 2.0 * (1.0 - imitation) * direct[lane]);
        let of_move = units.slopes().map(|unit| slope * f32::from(unit));
        features.into_iter().for_each(|feature| add(&mut gradient[feature], &of_move));
        add(&mut of_position, &of_move);
    }
    let planes = features::planes(&node).into_iter().enumerate();
    let in_planes = planes.flat_map(|(plane, set)| {
        bitboard::each(set).map(move |one| 64 * plane + bitboard::bit(one))
    });
    for feature in in_planes.chain(features::of_goal(&node, lesson.target)) {
        add(&mut gradient[feature], &of_position);
    }
    regret.of_favourite()
}

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
}
