//! Where the solver's commands get their positions.

use std::{
    fs::File,
    io, iter,
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytes;

use super::{files, lines::Lines, progress::ProgressDisplay};
use crate::{
    cli::{Error, position::ConventionArguments},
    text::{
        Counting,
        file::{Entry, Prefer, Reader, TwoDigits},
    },
};

/// Where positions come from, and how they are written.
#[derive(clap::Args, Clone)]
pub struct Source {
    /// Moves such as 4453, one position a line, or boards; - is the empty grid [default: standard
    /// input]
    file: Option<PathBuf>,
    #[command(flatten)]
    written: ConventionArguments,
    /// What a line such as 1122121 is, when it could be either [default: refuse it]
    #[arg(long, value_name = "moves|boards")]
    prefer: Option<Prefer>,
    #[arg(skip)]
    has_scores: bool,
}

impl Source {
    /// The same, for a command that needs a score after each position.
    pub fn with_scores(&self) -> Self {
        Self { prefer: self.prefer.or(Some(Prefer::Moves)), has_scores: true, ..self.clone() }
    }

    /// Each line's or board's number and meaning, without the blank lines and comments.
    pub fn read(&self) -> Result<impl Iterator<Item = Result<(u64, Entry), Error>> + Send, Error> {
        let name = self.path().unwrap_or(Path::new("standard input"));
        let mut lines = Some(self.open().map_err(|error| files::blame(name, error))?);
        let mut reader = Reader::new(self.written.conventions(), self.prefer);
        reader.is_conversation = self.path().is_none();
        if self.has_scores {
            reader.two_digits = TwoDigits::MoveAndScore;
        }
        Ok(iter::from_fn(move || {
            while reader.entries.is_empty() {
                match lines.as_mut()?.read() {
                    Ok(Some(line)) if !reader.has_given_up() => reader.push(&line),
                    Ok(_) => {
                        lines = None;
                        reader.finish();
                    }
                    Err(error) => return Some(Err(files::blame(name, error))),
                }
            }
            reader.entries.pop_front().map(Ok)
        }))
    }

    /// A bar that counts lines. Only a plain file can be read twice, to count them first.
    pub fn progress(&self) -> ProgressDisplay {
        ProgressDisplay::of_lines(self.path().is_none(), || {
            self.path().filter(|path| path.is_file())?;
            let mut lines = self.open().ok()?;
            Some(iter::from_fn(|| lines.read().ok()?).count() as u64)
        })
    }

    pub fn counting(&self) -> Counting {
        self.written.counting()
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// The decoder waits for three bytes, which would stall a conversation on standard input.
    fn open(&self) -> io::Result<Lines> {
        Ok(Lines::new(match self.path() {
            Some(path) => Box::new(DecodeReaderBytes::new(File::open(path)?)),
            None => Box::new(io::stdin()),
        }))
    }
}
