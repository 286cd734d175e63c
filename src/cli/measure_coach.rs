//! `connect4 measure-coach`: how often a mistake gets a specific reason, and how long a review takes.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    num::NonZeroU64,
    time::{Duration, Instant},
};

use indicatif::ProgressIterator;

use super::{Error, review::seats};
use crate::{
    coach::{self, Pattern, Reason},
    engine::{Cancel, Level, Solver},
    words::coach as words,
};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

#[derive(clap::Args)]
pub struct Arguments {
    /// How many games to play and review
    #[arg(long, default_value = "500")]
    games: NonZeroU64,
    /// Also print every mistake and blunder: the moves up to it, its pattern and its reason
    #[arg(long)]
    list: bool,
}

pub fn run(Arguments { games, list }: &Arguments) -> Result<(), Error> {
    let mut out = anstream::stdout().lock();
    let mut solver = Solver::new();
    let (mut reasons, mut times) = (Vec::new(), Vec::new());
    for number in (0..games.get()).progress_count(games.get()) {
        let game = coach::sparring_game(&mut solver, LEVELS, number);
        // The review must not gain from what was proved while playing.
        solver.clear();
        let start = Instant::now();
        let verdicts = coach::review(&mut solver, &game, &Cancel::default())?;
        times.push(start.elapsed());

        let errors = (1..).zip(verdicts).filter(|(_, verdict)| verdict.grade.is_error());
        for (discs, reason) in errors.filter_map(|(discs, verdict)| Some((discs, verdict.reason?)))
        {
            if *list {
                writeln!(
                    out,
                    "{}\t{}\t{}",
                    game.prefix(discs),
                    kind(&reason),
                    words::reason(&reason, &seats())
                )?;
            }
            reasons.push(reason);
        }
    }
    write_shares(&mut out, &reasons)?;
    Ok(write_times(&mut out, times)?)
}

fn write_shares(out: &mut impl Write, reasons: &[Reason]) -> io::Result<()> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for reason in reasons {
        *counts.entry(kind(reason)).or_default() += 1;
    }
    let specific = reasons.iter().filter(|reason| reason.is_specific()).count();
    writeln!(out, "{} mistakes and blunders", reasons.len())?;
    for (kind, count) in counts.into_iter().chain([("any specific reason", specific)]) {
        let share = 100.0 * count as f64 / reasons.len().max(1) as f64;
        writeln!(out, "{count:6} {share:5.1}%  {kind}")?;
    }
    Ok(())
}

fn write_times(out: &mut impl Write, mut times: Vec<Duration>) -> io::Result<()> {
    times.sort();
    let [median, p95, slowest] =
        [50, 95, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_millis());
    writeln!(out, "one review: median {median} ms, 95th percentile {p95} ms, slowest {slowest} ms")
}

fn kind(reason: &Reason) -> &'static str {
    let Some(idea) = reason.idea() else { return "thrown away" };
    match idea.pattern {
        Pattern::Wins(_) => "four",
        Pattern::Double(_) => "double threat",
        Pattern::Chain(_) => "chain",
        Pattern::TooLate(_) => "too late",
        Pattern::Blocks(_) => "block",
        Pattern::Trap(_) => "trap",
        Pattern::OnlySafe(_) => "only safe move",
        Pattern::Squeeze { .. } => "squeeze",
        Pattern::Prevents { .. } => "attack stopped",
        Pattern::Waits(_) => "waiting threat",
        Pattern::Prepares { .. } => "attack prepared",
        Pattern::Denies(_) => "spot denied",
        Pattern::Centre { .. } => "centre",
        Pattern::Plain(_) => "plain truth",
    }
}
