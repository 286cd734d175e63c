//! The solver's commands.

mod batch;
mod bench;
mod book;
mod choose;
mod doubt;
mod entry;
mod files;
mod guide;
mod lines;
mod notes;
mod positions;
mod progress;
mod report;
mod solve;

use std::{num::NonZeroUsize, process::ExitCode};

use super::Error;

const MAX_THREADS: usize = 256;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the exact score of each position
    ///
    /// A score is from the side of the player to move: 0 for a draw, 22 - n if they win with their
    /// nth disc, and minus that if the opponent does.
    Solve(solve::Arguments),
    /// Print the column that a level plays in each position
    Move(choose::Arguments),
    /// Time the solver on lines of MOVES SCORE, and check its scores
    Bench(bench::Arguments),
    /// Compute the opening book
    Book(book::Arguments),
    /// Train the network that orders the solver's moves
    #[command(subcommand, hide = true)]
    Guide(guide::Command),
}

pub fn run(command: Command) -> Result<ExitCode, Error> {
    let is_all_well = match command {
        Command::Solve(arguments) => solve::run(&arguments)?,
        Command::Move(arguments) => choose::run(&arguments)?,
        Command::Bench(arguments) => bench::run(&arguments)?,
        Command::Book(arguments) => book::run(&arguments).map(|()| true)?,
        Command::Guide(command) => guide::run(&command).map(|()| true)?,
    };
    Ok(if is_all_well { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or_else(|| format!("choose from 1 to {MAX_THREADS} threads"))
}
