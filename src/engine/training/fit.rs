//! Fitting the network's weights to samples.
//!
//! Ratings come from the real network, with rounded weights, so training allows for the rounding.

use std::array;

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{adam::Adam, regret::Regret, sample::Sample};
use crate::{
    engine::move_order::{self, MoveOrderNet, Units, WIDTH},
    rules::MAX_SIDE,
};

const BATCH: usize = 2048;
const TOP_RATE: f32 = 0.25;
/// The share of the run in which the rate rises to its top. It then falls to 0.
const WARM_UP: f32 = 0.02;
/// The network only imitates for this share of the run, and keeps this share of imitation afterwards.
const IMITATION: f32 = 0.15;
/// A sample counts by this power of its cost.
const IMPORTANCE: f32 = 0.2;

type Row = [f32; WIDTH];

/// Weights being fitted, over a set number of passes through the samples.
pub struct Fit {
    adam: Adam,
    passes: u32,
    passes_done: u32,
}

impl Fit {
    /// For the network of 7×6, or else for that of the other boards.
    pub fn new(is_classic: bool, passes: u32, rng: &mut impl Rng) -> Self {
        let weights = (0..2 * move_order::feature_count(is_classic) * WIDTH)
            .map(|_| rng.random_range(-1.5..1.5))
            .collect();
        Self { adam: Adam::new(weights), passes, passes_done: 0 }
    }

    /// The contents of the network's file in `assets`.
    pub fn weights(&self) -> Vec<u8> {
        self.adam.weights.iter().map(|weight| (weight.round() as i8).cast_unsigned()).collect()
    }

    /// Learns from every sample once, and returns the mean regret of the network's first choices.
    pub fn pass(&mut self, samples: &mut [Sample], rng: &mut impl Rng) -> f32 {
        samples.shuffle(rng);
        let mut regret = 0.0;
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            let of_pass = (index * BATCH) as f32 / samples.len() as f32;
            let done = (self.passes_done as f32 + of_pass) / self.passes as f32;
            let imitation = if done < IMITATION { 1.0 } else { IMITATION };
            let nets = MoveOrderNet::pair(&self.weights());
            let features = self.adam.weights.len() / (2 * WIDTH);
            let mut gradient = vec![[0.0; WIDTH]; 2 * features];
            for sample in batch {
                let rows = &mut gradient[sample.side * features..];
                regret += f64::from(add_gradient(rows, &nets[sample.side], sample, imitation));
            }
            let rate = TOP_RATE * (done / WARM_UP).min(1.0 - done);
            self.adam.step(gradient.as_flattened(), rate);
        }
        self.passes_done += 1;
        (regret / samples.len() as f64) as f32
    }
}

/// Back-propagates one sample, and returns the regret of the network's first choice.
fn add_gradient(gradient: &mut [Row], net: &MoveOrderNet, sample: &Sample, imitation: f32) -> f32 {
    let with = |units, features: &[u16]| {
        features.iter().fold(units, |sum, &it| net.add(sum, &[it.into()]))
    };
    let shared = with(Units::ZERO, &sample.features);
    let units: [_; MAX_SIDE] =
        array::from_fn(|index| Some(with(shared, &sample.moves.get(index)?.features)));
    let regret = Regret::new(sample, units.map(|each| each.map(Units::rating)));
    let (direct, imitated) = (regret.gradient(), regret.imitation_gradient());
    let importance = sample.cheapest().powf(IMPORTANCE);

    let mut of_position = [0.0; WIDTH];
    for (index, (each, units)) in sample.moves.iter().zip(units.into_iter().flatten()).enumerate() {
        let slope =
            importance * (imitation * imitated[index] + 2.0 * (1.0 - imitation) * direct[index]);
        let of_move = units.slopes().map(|unit| slope * f32::from(unit));
        each.features.iter().for_each(|&it| add(&mut gradient[usize::from(it)], &of_move));
        add(&mut of_position, &of_move);
    }
    sample.features.iter().for_each(|&it| add(&mut gradient[usize::from(it)], &of_position));
    regret.of_favourite()
}

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
}
