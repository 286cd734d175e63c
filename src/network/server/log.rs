//! The server's log, which is standard error.

use std::{
    fmt,
    io::{self, Write},
    mem,
};

/// Unlike `eprintln!`, it does not panic if nobody is reading.
pub fn log(line: fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Logs a spell of the database's failures as two lines, however long it lasts.
pub struct Outage {
    work: &'static str,
    going_on: bool,
}

impl Outage {
    pub fn of(work: &'static str) -> Self {
        Self { work, going_on: false }
    }

    pub fn begin(&mut self, error: &sqlx::Error) {
        if !mem::replace(&mut self.going_on, true) {
            log(format_args!("error: the database failed ({}): {error}", self.work));
        }
    }

    pub fn end(&mut self) {
        if mem::take(&mut self.going_on) {
            log(format_args!("The database is back ({}).", self.work));
        }
    }
}
