//! `connect4 solve`: the exact score of each position.

use std::{num::NonZeroUsize, time::Instant};

use super::{batch, positions::Source, report::Response};
use crate::{
    cli::Error,
    engine::{Cancel, ScoreRange, Solver},
    rules::{Action, Game, Variant},
};

/// What the public solvers print for a full column.
const NOT_LEGAL: &str = "-1000";

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a score for each column, then for each pop and for the swap if the rules have them,
    /// with -1000 for a move that cannot be made
    #[arg(short, long)]
    all: bool,
    /// Print only who wins: 1 for the player to move, -1 for the other, 0 for a draw
    #[arg(short, long)]
    weak: bool,
    /// Search the openings too, instead of looking them up
    #[arg(long)]
    no_book: bool,
    /// Look at most this many moves ahead, both players', and print ? if that proves nothing
    /// [default: 30 in PopOut, otherwise to the end]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Solver::MAX_POPOUT_DEPTH)))]
    depth: Option<u32>,
    /// Threads to share among the positions, or to put on one
    #[arg(long, default_value = "1", value_name = "N", value_parser = super::threads)]
    threads: NonZeroUsize,
    /// The most memory for the table of what is proved
    #[arg(long, default_value = "64", value_name = "MIB", value_parser = super::memory)]
    memory: usize,
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> Result<bool, Error> {
    let solver = Solver::with_table_bytes(arguments.memory);
    let solver = if arguments.no_book { solver.without_book() } else { solver };
    let mut solvers: Vec<Solver> = (0..arguments.threads.get()).map(|_| solver.fork()).collect();
    batch::answer_all(&arguments.source, &mut solvers, |solver, job| {
        solver.set_threads(NonZeroUsize::MIN.saturating_add(job.idle_workers));
        let (mut answer, start) = (arguments.source.counting().moves(&job.game), Instant::now());
        let actions = every_move(job.game.variant()).map(Some);
        for action in if arguments.all { actions.collect() } else { vec![None] } {
            // The answer as it stands, with what is known of its next number.
            let mut last_told = None;
            let tell = |known| {
                job.progress.tell(start, || {
                    let is_news = last_told.replace(known) != Some(known);
                    is_news
                        .then(|| format!("{answer} {}", describe(known, &job.game, arguments.weak)))
                });
            };
            answer = format!("{answer} {}", score(solver, &job.game, action, arguments, tell));
        }
        Response::Answer(answer)
    })
}

fn every_move(variant: Variant) -> impl Iterator<Item = Action> {
    let pops = variant.columns().map(Action::Pop).filter(move |_| variant.has_popout());
    variant
        .columns()
        .map(Action::Drop)
        .chain(pops)
        .chain(variant.has_swap().then_some(Action::Swap))
}

/// The score of `game`, or of making `action` in it.
fn score(
    solver: &mut Solver,
    game: &Game,
    action: Option<Action>,
    arguments: &Arguments,
    mut tell: impl FnMut(ScoreRange),
) -> String {
    let Ok(solved) = action.map_or_else(|| Ok(game.clone()), |action| game.after(action)) else {
        return NOT_LEGAL.into();
    };
    let for_mover = |range: ScoreRange| if action.is_some() { -range } else { range };
    let depth = arguments.depth.or(game.variant().has_popout().then_some(super::POPOUT_DEPTH));
    solver.set_depth(depth.unwrap_or(u32::MAX) - u32::from(action.is_some()));
    let found =
        solver.solve(&solved, arguments.weak, |known| tell(for_mover(known)), &Cancel::default());
    let number = found.ok().map(for_mover).and_then(|range| {
        if arguments.weak { range.sign() } else { range.exact().map(|score| score.number(game)) }
    });
    number.map_or_else(|| "?".into(), |number| number.to_string())
}

fn describe(known: ScoreRange, game: &Game, is_weak: bool) -> String {
    let [worst, best] =
        [known.lower, known.upper].map(|it| if is_weak { it.value() } else { it.number(game) });
    format!("(at worst {worst}, at best {best})")
}
