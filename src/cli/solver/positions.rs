//! A file of positions, one a line.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytes;

use super::{
    entry::Entry,
    files,
    lines::{Lines, TooLong},
    progress::Progress,
};
use crate::{
    cli::Error,
    rules::{Game, MAX_POSITION_BYTES, MoveError, MoveFault, NotationError},
};

/// Where positions come from, and how they are written.
#[derive(clap::Args)]
pub struct Source {
    /// Positions, one a line, such as 4453; - is the empty grid [default: standard input]
    file: Option<PathBuf>,
    /// Digits count the columns from 0 to 6, in the input and the output
    #[arg(long)]
    zero_based: bool,
}

/// One line that asks for a response.
pub enum Line {
    Position {
        game: Game,
        score: Option<i32>,
    },
    /// Text above the first position, made safe to print.
    Title(String),
    Bad(Fault),
}

/// Why a line has no answer.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("the game is already over")]
    Finished,
    #[error("the line is longer than {MAX_POSITION_BYTES} bytes")]
    TooLong,
    #[error("the first field, where the position belongs, is empty")]
    NoPosition,
    #[error(
        "the second field looks like moves too (put the position first, with its digits ungrouped)"
    )]
    Split,
    #[error(
        "this is not UTF-8 text (a UTF-16 file needs its byte-order mark, and must be named, not piped)"
    )]
    NotUtf8,
    #[error("move {0}: with --zero-based the columns are 0 to 6")]
    PastColumnSix(usize),
    #[error("move {0}: column {1} is full")]
    FullFromZero(usize, usize),
}

type Reader = Box<dyn BufRead + Send>;

impl Source {
    /// Each line's number and meaning, without the blank lines and comments.
    pub fn read(&self) -> Result<impl Iterator<Item = Result<(u64, Line), Error>> + Send, Error> {
        let name = self.path().unwrap_or(Path::new("standard input"));
        let lines = Lines::new(self.open().map_err(|error| files::blame(name, error))?);
        let mut is_at_top = true;
        Ok((1..).zip(lines).filter_map(move |(number, text)| match text {
            Ok(text) => {
                let line = self.interpret(text, is_at_top)?;
                is_at_top &= !matches!(line, Line::Position { .. });
                Some(Ok((number, line)))
            }
            Err(error) => Some(Err(files::blame(name, error))),
        }))
    }

    /// A bar that counts lines. Only a plain file can be read twice, to count them first.
    pub fn progress(&self) -> Progress {
        Progress::of_lines(self.path().is_none(), || {
            self.path().filter(|path| path.is_file())?;
            Some(Lines::new(self.open().ok()?).map_while(Result::ok).count() as u64)
        })
    }

    /// `digits`, which count columns from 1, as this source counts them.
    pub fn spell(&self, digits: &impl ToString) -> String {
        if self.zero_based { shift(&digits.to_string(), -1) } else { digits.to_string() }
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// The decoder waits for three bytes, which would stall a conversation on standard input.
    fn open(&self) -> io::Result<Reader> {
        Ok(match self.path() {
            Some(path) => Box::new(BufReader::new(DecodeReaderBytes::new(File::open(path)?))),
            None => Box::new(BufReader::new(io::stdin())),
        })
    }

    fn interpret(&self, text: Result<String, TooLong>, is_at_top: bool) -> Option<Line> {
        let Ok(text) = text else { return Some(Line::Bad(Fault::TooLong)) };
        let entry = Entry::new(&text)?;
        Some(if text.contains('\0') {
            Line::Bad(Fault::NotUtf8)
        } else if is_at_top && entry.is_prose() {
            Line::Title(files::printable(
                &text.trim_start_matches('\u{feff}').chars().take(60).collect::<String>(),
            ))
        } else if entry.lacks_position() {
            Line::Bad(Fault::NoPosition)
        } else if entry.is_split() {
            Line::Bad(Fault::Split)
        } else {
            match self.parse(&entry.position()) {
                Ok(game) if game.outcome().is_some() => Line::Bad(Fault::Finished),
                Ok(game) => Line::Position { game, score: entry.score() },
                Err(fault) => Line::Bad(fault),
            }
        })
    }

    /// Letters, cells and links mean the same either way.
    fn parse(&self, text: &str) -> Result<Game, Fault> {
        if !self.zero_based || !text.chars().all(|c| c.is_ascii_digit() || c == ',') {
            return Ok(text.parse()?);
        }
        shift(text, 1).parse().map_err(|error| match error {
            NotationError::BadMove { number, fault: MoveFault::NotAColumn(_) } => {
                Fault::PastColumnSix(number)
            }
            NotationError::BadMove {
                number,
                fault: MoveFault::Refused(MoveError::ColumnFull(column)),
            } => Fault::FullFromZero(number, column.index()),
            error => error.into(),
        })
    }
}

/// Adds `by` to every digit.
fn shift(text: &str, by: i8) -> String {
    let shifted = |c: char| char::from((c as u8).wrapping_add_signed(by));
    text.chars().map(|c| if c.is_ascii_digit() { shifted(c) } else { c }).collect()
}
