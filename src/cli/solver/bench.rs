//! `connect4 bench`: times the solver from an empty table, and checks its scores.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    slice,
    time::Instant,
};

use super::{
    batch::{self, Job},
    positions::Source,
    report::Response,
};
use crate::{
    cli::Error,
    engine::{Cancel, Cancelled, Solver},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print JSON with positions, wrong, mean_ms, p99_ms and mean_nodes
    #[arg(long)]
    json: bool,
    /// Use the opening book
    #[arg(long)]
    book: bool,
    /// Threads to put on each position
    #[arg(long, default_value = "1", value_name = "N", value_parser = super::threads)]
    threads: NonZeroUsize,
    /// portable, avx2, avx512 or avx512popcnt [default: the fastest that this processor has]
    #[arg(long, value_name = "NAME")]
    vectors: Option<String>,
    /// The most memory for the table of what is proved
    #[arg(long, default_value = "64", value_name = "MIB", value_parser = super::memory)]
    memory: usize,
    #[command(flatten)]
    source: Source,
}

struct Bench {
    solver: Solver,
    times_ms: Vec<f64>,
    wrong: usize,
}

#[derive(serde::Serialize)]
struct Summary {
    positions: usize,
    wrong: usize,
    mean_ms: f64,
    p99_ms: f64,
    mean_nodes: f64,
    vectors: &'static str,
}

pub fn run(arguments: &Arguments) -> Result<bool, Error> {
    let mut bench = Bench { solver: solver(arguments)?, times_ms: Vec::new(), wrong: 0 };
    let is_all_well = batch::answer_all(
        &arguments.source.with_scores(),
        slice::from_mut(&mut bench),
        Bench::time,
    )?;
    let summary =
        bench.summary().ok_or(Error::Message("there is no line of MOVES SCORE to time".into()))?;
    if arguments.json {
        writeln!(io::stdout(), "{}", serde_json::json!(summary))?;
    } else {
        let Summary { positions, wrong, mean_ms, p99_ms, mean_nodes, vectors } = summary;
        writeln!(
            io::stdout(),
            "positions   {positions}\nwrong       {wrong}\nmean        {mean_ms:.3} ms\n\
             p99         {p99_ms:.3} ms\nmean nodes  {mean_nodes:.0}\nvectors     {vectors}"
        )?;
    }
    Ok(is_all_well)
}

fn solver(arguments: &Arguments) -> Result<Solver, Error> {
    let solver = Solver::with_table_bytes(arguments.memory);
    let mut solver = if arguments.book { solver } else { solver.without_book() };
    solver.set_threads(arguments.threads);
    if let Some(name) = &arguments.vectors {
        solver.use_vector_path(name).map_err(|names| {
            Error::Message(format!("--vectors on this processor is one of {}", names.join(", ")))
        })?;
    }
    Ok(solver)
}

impl Bench {
    fn time(&mut self, job: Job) -> Response {
        let Some(expected) = job.score else {
            return Response::Failed {
                cause: "a whole-number score must follow the position".into(),
            };
        };
        if job.game.variant().has_popout() {
            self.solver.set_depth(super::POPOUT_DEPTH.max(expected.unsigned_abs()));
        }
        self.solver.clear_for(job.game.variant());
        let start = Instant::now();
        let score = self.solver.score(&job.game, &Cancel::default()).map(|it| it.number(&job.game));
        self.times_ms.push(start.elapsed().as_secs_f64() * 1e3);
        let cause = match score {
            Ok(score) if score == expected => return Response::Done,
            Ok(score) => format!("the score is {score}, but the file says {expected}"),
            Err(Cancelled) => format!("no score is proved, but the file says {expected}"),
        };
        self.wrong += 1;
        Response::Failed { cause }
    }

    fn summary(mut self) -> Option<Summary> {
        self.times_ms.sort_by(f64::total_cmp);
        let positions = self.times_ms.len();
        Some(Summary {
            positions,
            wrong: self.wrong,
            mean_ms: self.times_ms.iter().sum::<f64>() / positions as f64,
            p99_ms: self.times_ms[(positions * 99).div_ceil(100).checked_sub(1)?],
            mean_nodes: self.solver.nodes() as f64 / positions as f64,
            vectors: self.solver.vector_path(),
        })
    }
}
