//! `connect4 move`: the move that a level makes in each position.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    batch::{self, Job},
    positions::Source,
    report::Response,
};
use crate::{
    cli::Error,
    engine::{Cancel, Level, Solver, choose_action},
    text::file::Fault,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// beginner, easy, medium, hard, expert or perfect
    #[arg(long)]
    level: Level,
    /// Makes the same choices every time [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    source: Source,
}

pub fn run(Arguments { level, seed, source }: &Arguments) -> Result<bool, Error> {
    // A named generator, because `ChaCha12Rng` may change with a release of rand.
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed.unwrap_or_else(rand::random));
    batch::answer_all(source, &mut [(Solver::new(), rng)], |(solver, rng), Job { game, .. }| {
        match choose_action(solver, &game, *level, rng, &Cancel::default()) {
            Some(action) => {
                let counting = source.counting();
                Response::Answer(format!("{} {}", counting.moves(&game), counting.action(action)))
            }
            None => Response::Failed { cause: Fault::Finished.to_string() },
        }
    })
}
