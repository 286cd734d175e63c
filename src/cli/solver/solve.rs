//! `connect4 solve`: the exact score of each position.

use std::num::NonZeroUsize;

use super::{
    batch::{self, Job},
    positions::Source,
    report::Response,
};
use crate::{
    cli::Error,
    engine::{Cancel, Cancelled, Score, Solver},
    rules::Game,
};

/// What the public solvers print for a full column.
const FULL_COLUMN: i32 = -1000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print seven scores, one for playing each column, with -1000 for a full one
    #[arg(short, long)]
    all: bool,
    /// Print only who wins: 1 for the player to move, -1 for the other, 0 for a draw
    #[arg(short, long)]
    weak: bool,
    /// Search the openings too, instead of looking them up
    #[arg(long)]
    no_book: bool,
    /// Threads to share among the positions, or to put on one
    #[arg(long, default_value = "1", value_name = "N", value_parser = super::threads)]
    threads: NonZeroUsize,
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> Result<bool, Error> {
    let solver = if arguments.no_book { Solver::new().without_book() } else { Solver::new() };
    let mut solvers: Vec<Solver> = (0..arguments.threads.get()).map(|_| solver.fork()).collect();
    batch::answer_all(&arguments.source, &mut solvers, |solver, Job { game, idle_workers, .. }| {
        solver.set_threads(NonZeroUsize::MIN.saturating_add(idle_workers));
        match scores(solver, &game, arguments) {
            Ok(scores) => {
                let scores: Vec<String> = scores.iter().map(i32::to_string).collect();
                Response::Answer(format!(
                    "{} {}",
                    arguments.source.counting().moves(&game),
                    scores.join(" ")
                ))
            }
            Err(cancelled) => Response::Failed { cause: cancelled.to_string() },
        }
    })
}

fn scores(solver: &mut Solver, game: &Game, arguments: &Arguments) -> Result<Vec<i32>, Cancelled> {
    let cancel = &Cancel::default();
    let by_column = match (arguments.all, arguments.weak) {
        (false, false) => return Ok(vec![solver.score(game, cancel)?.value()]),
        (false, true) => return Ok(vec![solver.sign(game, cancel)?]),
        (true, false) => solver.column_scores(game, cancel)?.map(|score| score.map(Score::value)),
        (true, true) => solver.column_signs(game, cancel)?,
    };
    Ok(by_column.map(|score| score.unwrap_or(FULL_COLUMN)).to_vec())
}
