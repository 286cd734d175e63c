//! What is said in response to each line of a file.

use std::io::{self, IsTerminal, Write};

use super::progress::ProgressDisplay;
use crate::cli::{Error, stderr};

/// How many lines in a row may have neither an answer nor a reader for their error.
const MAX_UNHEARD: u32 = 10_000;

pub enum Response {
    /// A line for standard output.
    Answer(String),
    /// The line was dealt with, and there is nothing to say.
    Done,
    /// Something to know about the line, which is no fault.
    Note(String),
    Failed {
        cause: String,
    },
}

pub struct ResponsePrinter {
    progress: ProgressDisplay,
    shares_screen: bool,
    has_failure: bool,
    unheard: u32,
}

impl ResponsePrinter {
    pub fn new(progress: ProgressDisplay) -> Self {
        let shares_screen = io::stdout().is_terminal();
        Self { progress, shares_screen, has_failure: false, unheard: 0 }
    }

    pub fn respond(&mut self, number: u64, response: Response) -> Result<(), Error> {
        match response {
            Response::Answer(text) => {
                self.unheard = 0;
                // Standard output is flushed at the end of each line.
                let print = || writeln!(io::stdout(), "{text}");
                if self.shares_screen { self.progress.step_aside(print) } else { print() }?;
            }
            Response::Done => self.unheard = 0,
            Response::Note(note) => self.tell(&format!("note: line {number}: {note}")),
            Response::Failed { cause } => {
                self.has_failure = true;
                self.tell(&format!("error: line {number}: {cause}"));
            }
        }
        if self.unheard >= MAX_UNHEARD {
            return Err(Error::Message("standard error cannot be written".into()));
        }
        self.progress.reach(number);
        Ok(())
    }

    pub fn is_all_well(&self) -> bool {
        !self.has_failure
    }

    /// Losing standard error is no reason to stop, as long as there are answers to give.
    fn tell(&mut self, message: &str) {
        self.unheard += u32::from(!self.progress.step_aside(|| stderr::tell(message)));
    }
}
