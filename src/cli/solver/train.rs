//! `connect4 train`: trains the network that orders the solver's moves.

use std::path::PathBuf;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{files, progress::ProgressDisplay};
use crate::{
    cli::{Error, stderr},
    engine::training::{self, Fit, Sampler},
    rules::Variant,
};

/// Odd and even each way, narrow and wide.
const SIZES: [(usize, usize); 10] =
    [(6, 7), (7, 7), (8, 5), (8, 6), (8, 8), (9, 4), (9, 5), (9, 7), (10, 5), (10, 6)];

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the weights
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Train the network for the other boards, instead of the one for 7x6
    #[arg(long)]
    any_size: bool,
    /// How many positions to learn from
    #[arg(long, default_value_t = 7000, value_name = "N")]
    positions: u64,
    /// The most nodes to spend on solving each
    #[arg(long, default_value_t = 100_000, value_name = "N")]
    nodes: u32,
    /// How many times to go through the samples
    #[arg(long, default_value_t = 7, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    passes: u32,
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let &Arguments { any_size, positions, nodes, passes, seed, .. } = arguments;
    let (mut rng, mut samples) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
    let progress = ProgressDisplay::new(Some(positions), "positions");
    for (done, (width, height)) in (1..=positions).zip(SIZES.into_iter().cycle()) {
        let variant = Variant::new(width, height, 4).ok().filter(|_| any_size).unwrap_or_default();
        let game = training::position(variant, nodes.into(), &mut rng);
        samples.extend(Sampler::samples(&game, nodes.into(), &mut rng));
        progress.reach(done);
    }
    drop(progress);
    if samples.is_empty() {
        return Err(Error::Message("nothing to learn from: raise --positions or --nodes".into()));
    }
    let mut fit = Fit::new(!any_size, passes, &mut rng);
    for pass in 1..=passes {
        let regret = fit.pass(&mut samples, &mut rng);
        let count = samples.len();
        stderr::tell(format_args!(
            "pass {pass} of {passes}: mean regret {regret:.4} in {count} samples"
        ));
    }
    files::replace(&arguments.output, &fit.weights())
}
