//! What is said in response to each line of a file.

use std::io::{self, IsTerminal, Write};

use super::progress::Progress;

pub enum Response {
    /// A line for standard output.
    Answer(String),
    /// The line was dealt with, and there is nothing to say.
    Done,
    Skipped {
        title: String,
    },
    Failed {
        cause: String,
    },
}

pub struct Report {
    progress: Progress,
    shares_screen: bool,
    has_title: bool,
    has_position: bool,
    has_failure: bool,
}

impl Report {
    pub fn new(progress: Progress) -> Self {
        let shares_screen = io::stdout().is_terminal();
        Self { progress, shares_screen, has_title: false, has_position: false, has_failure: false }
    }

    pub fn respond(&mut self, number: u64, response: Response) -> io::Result<()> {
        match response {
            Response::Answer(text) => {
                self.has_position = true;
                // Standard output is flushed at the end of each line.
                let print = || writeln!(io::stdout(), "{text}");
                if self.shares_screen { self.progress.step_aside(print) } else { print() }?;
            }
            Response::Done => self.has_position = true,
            Response::Skipped { title } => {
                self.has_title = true;
                self.tell(&format!("note: line {number}: skipped as a title or header: {title}"));
            }
            Response::Failed { cause } => {
                self.has_failure = true;
                self.tell(&format!("error: line {number}: {cause}"));
            }
        }
        self.progress.reach(number);
        Ok(())
    }

    /// Whether all went well. A title with nothing beneath it was more likely a bad position.
    pub fn finish(self) -> bool {
        let is_only_text = self.has_title && !self.has_position && !self.has_failure;
        if is_only_text {
            self.tell("error: no line holds a position, such as 4453 or - for the empty grid");
        }
        !self.has_failure && !is_only_text
    }

    /// Losing standard error is no reason to stop answering.
    fn tell(&self, message: &str) {
        self.progress.step_aside(|| io::stderr().write_all(format!("{message}\n").as_bytes())).ok();
    }
}
