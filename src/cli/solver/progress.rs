//! A progress bar on standard error. It shows only on a terminal, and only once the work is long.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::cli::stderr;

const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct ProgressDisplay {
    bar: ProgressBar,
    is_wanted: bool,
}

impl ProgressDisplay {
    /// Counts up to `total` things.
    pub fn new(total: Option<u64>, things: &'static str) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left",
            None => "{human_pos} {msg} in {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let bar = bar.with_style(style).with_message(things).with_finish(ProgressFinish::AndClear);
        Self { bar, is_wanted: io::stderr().is_terminal() }
    }

    /// Counts lines of input, unless someone is typing them.
    pub fn of_lines(is_stdin: bool, count: impl FnOnce() -> Option<u64>) -> Self {
        let is_wanted = io::stderr().is_terminal() && !(is_stdin && io::stdin().is_terminal());
        Self { is_wanted, ..Self::new(is_wanted.then(count).flatten(), "lines") }
    }

    pub fn reach(&self, done: u64) {
        if self.is_wanted {
            if self.bar.is_hidden() && self.bar.elapsed() > PATIENCE {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.set_position(done);
        }
    }

    /// Prints a line about a piece of work that began at `start`, if that is long ago.
    pub fn tell(&self, start: Instant, line: impl FnOnce() -> Option<String>) {
        if start.elapsed() > PATIENCE && io::stderr().is_terminal() {
            self.reach(self.bar.position());
            self.bar.enable_steady_tick(PATIENCE);
            if let Some(line) = line() {
                self.step_aside(|| stderr::tell(format_args!("{:.1?}: {line}", start.elapsed())));
            }
        }
    }

    /// Takes the bar off the screen while `print` writes to it.
    pub fn step_aside<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.is_wanted { self.bar.suspend(print) } else { print() }
    }
}
