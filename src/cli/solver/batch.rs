//! Answering a file of positions on several threads, in the file's order.
//!
//! Each thread reads a line, answers it, and prints every answer whose turn has come. No thread
//! hands work to another, so even a file of trivial positions gains from more of them.

use std::{
    collections::BTreeMap,
    sync::{
        Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use super::{
    positions::Source,
    progress::ProgressDisplay,
    report::{Response, ResponsePrinter},
};
use crate::{cli::Error, rules::Game, text::file::Entry};

/// How many answers may wait behind a slow one. This keeps memory flat on any length of file.
const MAX_WAITING: usize = 4096;

/// One position to answer.
pub struct Job<'a> {
    pub game: Game,
    /// The score that the file gives.
    pub score: Option<i32>,
    /// How many workers have no position, as when there is only one to answer.
    pub idle_workers: usize,
    pub progress: &'a ProgressDisplay,
}

struct Output {
    report: ResponsePrinter,
    waiting: BTreeMap<u64, Result<(u64, Response), Error>>,
    next_turn: u64,
    error: Option<Error>,
}

/// Gives each of `workers` a thread, and returns whether every line was good.
pub fn answer_all<W: Send>(
    source: &Source,
    workers: &mut [W],
    answer: impl Fn(&mut W, Job) -> Response + Sync,
) -> Result<bool, Error> {
    let input = Mutex::new((0..).zip(source.read()?).fuse());
    let progress = &source.progress();
    let report = ResponsePrinter::new(progress.clone());
    let output = Mutex::new(Output { report, waiting: BTreeMap::new(), next_turn: 0, error: None });
    let (has_room, idle) = (Condvar::new(), AtomicUsize::new(workers.len()));

    let respond = |worker: &mut W, line| match line {
        Entry::Position { game, score } => {
            let idle_workers = idle.fetch_sub(1, Relaxed) - 1;
            let response = answer(worker, Job { game, score, idle_workers, progress });
            idle.fetch_add(1, Relaxed);
            response
        }
        Entry::Note(note) => Response::Note(note),
        Entry::Bad(fault) => Response::Failed { cause: fault.to_string() },
    };
    let next_line = || lock(&input).next();
    let work = |worker: &mut W| {
        while let Some((turn, line)) = next_line() {
            let response = line.map(|(number, line)| (number, respond(worker, line)));
            let mut output = lock(&output);
            let was_full = output.is_full();
            output.add(turn, response);
            if was_full {
                has_room.notify_all();
            }
            let output = has_room.wait_while(output, |output| output.is_full());
            if output.unwrap_or_else(PoisonError::into_inner).error.is_some() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        let (first, others) = workers.split_at_mut(1);
        for worker in others {
            // The other threads do the share of any that cannot start.
            thread::Builder::new().spawn_scoped(scope, || work(worker)).ok();
        }
        work(&mut first[0]);
    });
    let output = output.into_inner().unwrap_or_else(PoisonError::into_inner);
    output.error.map_or_else(|| Ok(output.report.is_all_well()), Err)
}

impl Output {
    fn add(&mut self, turn: u64, response: Result<(u64, Response), Error>) {
        self.waiting.insert(turn, response);
        while self.error.is_none()
            && let Some(due) = self.waiting.remove(&self.next_turn)
        {
            self.next_turn += 1;
            self.error = due.and_then(|(number, due)| self.report.respond(number, due)).err();
        }
    }

    fn is_full(&self) -> bool {
        self.error.is_none() && self.waiting.len() >= MAX_WAITING
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
