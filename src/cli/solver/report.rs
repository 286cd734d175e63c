//! What is said in response to each line of a file.

use std::io::{self, IsTerminal, Write};

use super::progress::Progress;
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

pub struct Report {
    progress: Progress,
    shares_screen: bool,
    has_note: bool,
    has_position: bool,
    has_failure: bool,
    unheard: u32,
}

impl Report {
    pub fn new(progress: Progress) -> Self {
        let shares_screen = io::stdout().is_terminal();
        Self {
            progress,
            shares_screen,
            has_note: false,
            has_position: false,
            has_failure: false,
            unheard: 0,
        }
    }

    pub fn respond(&mut self, number: u64, response: Response) -> Result<(), Error> {
        match response {
            Response::Answer(text) => {
                (self.has_position, self.unheard) = (true, 0);
                // Standard output is flushed at the end of each line.
                let print = || writeln!(io::stdout(), "{text}");
                if self.shares_screen { self.progress.step_aside(print) } else { print() }?;
            }
            Response::Done => (self.has_position, self.unheard) = (true, 0),
            Response::Note(note) => {
                self.has_note = true;
                self.tell(&format!("note: line {number}: {note}"));
            }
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

    /// Whether all went well. A title with nothing beneath it was more likely a bad position.
    pub fn finish(mut self) -> bool {
        let is_only_text = self.has_note && !self.has_position && !self.has_failure;
        if is_only_text {
            self.tell("error: no line holds a position, such as 4453 or - for the empty grid");
        }
        !self.has_failure && !is_only_text
    }

    /// Losing standard error is no reason to stop, as long as there are answers to give.
    fn tell(&mut self, message: &str) {
        self.unheard += u32::from(!self.progress.step_aside(|| stderr::tell(message)));
    }
}
