//! The solver's commands.

mod batch;
mod bench;
mod book;
mod choose;
mod files;
mod lines;
mod positions;
mod progress;
mod report;
mod solve;
mod train;

use std::{num::NonZeroUsize, process::ExitCode};

use memmap2::MmapMut;

use super::Error;

const MAX_THREADS: usize = 256;
/// How far PopOut is searched unless more is asked for. It has no end of its own.
const POPOUT_DEPTH: u32 = 30;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the exact score of each position
    ///
    /// A score is from the side of the player to move: 0 for a draw, 1 + (cells - n) / 2 if they win
    /// with the board's nth disc, and minus that if the opponent does. In PopOut it is the number of
    /// moves to the end, negative for a loss.
    Solve(solve::Arguments),
    /// Print the move that a level makes in each position
    Move(choose::Arguments),
    /// Time the solver on lines of MOVES SCORE, and check its scores
    Bench(bench::Arguments),
    /// Compute the opening book
    Book(book::Arguments),
    /// Train the network that orders the solver's moves
    #[command(hide = true)]
    Train(train::Arguments),
}

pub fn run(command: Command) -> Result<ExitCode, Error> {
    let is_all_well = match command {
        Command::Solve(arguments) => solve::run(&arguments)?,
        Command::Move(arguments) => choose::run(&arguments)?,
        Command::Bench(arguments) => bench::run(&arguments)?,
        Command::Book(arguments) => book::run(&arguments).map(|()| true)?,
        Command::Train(arguments) => train::run(&arguments).map(|()| true)?,
    };
    Ok(if is_all_well { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The bytes in a number of MiB, if the system can give that many.
fn memory(text: &str) -> Result<usize, String> {
    let mib =
        text.parse::<NonZeroUsize>().map_err(|_| "give a whole number of MiB, such as 1024")?;
    let bytes = mib.get().saturating_mul(1 << 20);
    MmapMut::map_anon(bytes)
        .map_err(|error| format!("this machine cannot give that much: {error}"))?;
    Ok(bytes)
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or_else(|| format!("choose from 1 to {MAX_THREADS} threads"))
}
