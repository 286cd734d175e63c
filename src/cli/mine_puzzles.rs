//! `connect4 mine-puzzles`: writes `assets/puzzles.txt` to standard output. Saves name puzzles by their
//! moves, so it keeps those that the game has, and fills the room that is left.

use std::io::Write;

use indicatif::ProgressBar;

use super::Error;
use crate::{
    coach::{
        self,
        puzzles::{self, Miner},
    },
    engine::{Cancel, Level, Solver},
};

/// These levels leave wins on the board, as people do.
const LEVELS: [Level; 3] = [Level::Beginner, Level::Easy, Level::Medium];

#[derive(clap::Args)]
pub struct Arguments {
    /// Stop after this many games, even if the set is not complete
    #[arg(long, default_value_t = 100_000)]
    games: u64,
}

pub fn run(Arguments { games }: &Arguments) -> Result<(), Error> {
    let (mut solver, mut miner) = (Solver::new(), Miner::default());
    let size = miner.wanted();
    let progress = ProgressBar::new(size as u64);
    puzzles::all().iter().for_each(|listing| miner.keep(listing.puzzle()));
    let mut played = 0;
    while played < *games && miner.wanted() > 0 {
        let game = coach::sparring_game(&mut solver, LEVELS, played);
        miner.sift(&mut solver, &game, &Cancel::default())?;
        progress.set_position((size - miner.wanted()) as u64);
        played += 1;
    }
    progress.finish_and_clear();
    anstream::eprintln!("{} of {size} puzzles, from {played} games", size - miner.wanted());
    let mut out = anstream::stdout().lock();
    for puzzle in miner.finish() {
        writeln!(out, "{puzzle} {}", puzzles::estimate(&mut solver, &puzzle, &Cancel::default())?)?;
    }
    Ok(())
}
