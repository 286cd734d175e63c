//! `connect4 guide`: trains the network that orders the solver's moves.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{files, progress::Progress};
use crate::{
    cli::{Error, stderr},
    engine::{
        random,
        training::{Fit, Lesson, Study},
    },
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve random positions, and write down what each move in their proofs costs
    Study {
        /// Where to write the lessons
        lessons: PathBuf,
        /// How many positions of 11 to 20 discs to solve
        #[arg(long, default_value_t = 7000, value_name = "N")]
        positions: u64,
        #[arg(long, default_value_t = 1, value_name = "N")]
        seed: u64,
    },
    /// Fit new weights to files of lessons
    Fit {
        #[arg(required = true)]
        lessons: Vec<PathBuf>,
        /// Where to write the weights
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// How many times to go through the lessons
        #[arg(long, default_value_t = 7, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        passes: u32,
        #[arg(long, default_value_t = 1, value_name = "N")]
        seed: u64,
    },
}

pub fn run(command: &Command) -> Result<(), Error> {
    match command {
        Command::Study { lessons, positions, seed } => study(lessons, *positions, *seed),
        Command::Fit { lessons, output, passes, seed } => fit(lessons, output, *passes, *seed),
    }
}

fn study(output: &Path, positions: u64, seed: u64) -> Result<(), Error> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut study, mut bytes) = (Study::default(), Vec::new());
    let progress = Progress::new(Some(positions), "positions");
    for done in 1..=positions {
        let game = random::game(rng.random_range(11..=20), &mut rng);
        bytes.extend(study.lessons(&game, &mut rng).into_iter().flat_map(Lesson::to_bytes));
        progress.reach(done);
    }
    drop(progress);
    files::replace(output, &bytes)?;
    stderr::tell(format_args!("wrote {} lessons", bytes.len() / Lesson::BYTES));
    Ok(())
}

fn fit(inputs: &[PathBuf], output: &Path, passes: u32, seed: u64) -> Result<(), Error> {
    let mut lessons = Vec::new();
    for path in inputs {
        let bytes = fs::read(path).map_err(|error| files::blame(path, error))?;
        let read: Option<Vec<Lesson>> = match bytes.as_chunks() {
            (stored @ [_, ..], []) => stored.iter().map(Lesson::from_bytes).collect(),
            _ => None,
        };
        lessons.extend(read.ok_or_else(|| files::blame(path, "this is not a file of lessons"))?);
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut fit = Fit::new(passes, &mut rng);
    for pass in 1..=passes {
        let regret = fit.pass(&mut lessons, &mut rng);
        stderr::tell(format_args!("pass {pass} of {passes}: mean regret {regret:.4}"));
    }
    files::replace(output, &fit.weights())
}
