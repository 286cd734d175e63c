//! A file of positions: lines of moves, and boards.

use std::{
    fs::File,
    io, iter,
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytes;

use super::{
    doubt::{Doubt, Look},
    entry::{self, Entry},
    files,
    lines::{Lines, Supply},
    notes,
    progress::Progress,
};
use crate::{
    cli::{Error, position::ConventionArguments},
    rules::{
        BoardFault, Conventions, Counting, Game, MAX_POSITION_BYTES, MoveFault, NotationError,
        boards::{Feed, Found, Overlong, Scanner, Wait},
        text,
    },
};

/// Where positions come from, and how they are written.
#[derive(clap::Args)]
pub struct Source {
    /// Moves such as 4453, one position a line, or boards; - is the empty grid [default: standard
    /// input]
    file: Option<PathBuf>,
    #[command(flatten)]
    written: ConventionArguments,
}

/// A line, or a board, that asks for a response.
pub enum Line {
    Position { game: Game, score: Option<i32> },
    Note(String),
    Bad(Fault),
}

/// Why a line has no answer.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Board(#[from] BoardFault),
    #[error("the game is already over")]
    Finished,
    #[error("the line is longer than {MAX_POSITION_BYTES} bytes")]
    TooLong,
    #[error("the first field, where the position belongs, is empty")]
    NoPosition,
    #[error("the first field, where the position belongs, holds a spreadsheet's error")]
    ErrorValue,
    #[error(
        "the second field looks like moves too (put the position first, with its digits ungrouped)"
    )]
    Split,
    #[error(
        "this is not UTF-8 text (a UTF-16 file needs its byte-order mark, and must be named, not piped)"
    )]
    NotUtf8,
    #[error("{0}. Nor is there a position in {1} of the other lines: is this the right file?")]
    AndOthers(Box<Self>, u64),
}

impl Source {
    /// Each line's or board's number and meaning, without the blank lines and comments.
    pub fn read(&self) -> Result<impl Iterator<Item = Result<(u64, Line), Error>> + Send, Error> {
        let name = self.path().unwrap_or(Path::new("standard input"));
        let lines = self.open().map_err(|error| files::blame(name, error))?;
        let conventions = self.written.conventions();
        let mut reader = Reader {
            scanner: Scanner::new(Input { lines, conventions, error: None }, conventions),
            conventions,
            doubt: Doubt::default(),
            is_at_top: true,
            has_ended: false,
        };
        Ok(iter::from_fn(move || {
            let failure = |reader: &mut Reader| reader.scanner.feed().error.take();
            reader.next().map(Ok).or_else(|| Some(Err(files::blame(name, failure(&mut reader)?))))
        }))
    }

    /// A bar that counts lines. Only a plain file can be read twice, to count them first.
    pub fn progress(&self) -> Progress {
        Progress::of_lines(self.path().is_none(), || {
            self.path().filter(|path| path.is_file())?;
            let mut lines = self.open().ok()?;
            Some(iter::from_fn(|| lines.read(Wait::Forever).ok()?).count() as u64)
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
        let Some(path) = self.path() else { return Lines::new(io::stdin(), Supply::Stream) };
        let supply = if path.is_file() { Supply::File } else { Supply::Stream };
        Lines::new(DecodeReaderBytes::new(File::open(path)?), supply)
    }
}

struct Input {
    lines: Lines,
    conventions: Conventions,
    error: Option<io::Error>,
}

impl Feed for Input {
    fn next_line(&mut self, wait: Wait) -> Option<Result<String, Overlong>> {
        self.lines.read(wait).map_err(|error| self.error = Some(error)).ok()?
    }

    fn is_blank(&self, line: &str) -> bool {
        entry::is_blank(line) && !notes::starts_with_error(line)
    }

    fn is_moves(&self, line: &str) -> bool {
        Entry::new(&text::plain(line)).is_some_and(|entry| {
            notes::are_no_cells(&entry) && read_entry(&entry, self.conventions).is_ok()
        })
    }
}

struct Reader {
    scanner: Scanner<Input>,
    conventions: Conventions,
    doubt: Doubt,
    is_at_top: bool,
    has_ended: bool,
}

impl Reader {
    fn next(&mut self) -> Option<(u64, Line)> {
        while self.doubt.passed.is_empty() && !self.has_ended {
            let found = if self.doubt.has_given_up() { None } else { self.scanner.next() };
            match found {
                Some((number, found)) => self.take(number, found),
                None => {
                    self.doubt.finish();
                    self.has_ended = true;
                }
            }
        }
        self.doubt.passed.pop_front()
    }

    fn take(&mut self, number: u64, found: Found) {
        let (number, (line, look)) = match found {
            Found::Board { position: Ok(position), score, is_doubtful } => {
                if is_doubtful {
                    let note = "read as a board (part lists of moves such as these by blank lines)";
                    self.doubt.consider(number, Line::Note(note.into()), Look::Position);
                }
                (number, (answerable(position.into_game(), score), Look::Position))
            }
            Found::Board { position: Err((number, fault)), .. } => {
                (number, (Line::Bad(fault.into()), Look::Mistake))
            }
            Found::Line(Err(Overlong)) => (number, (Line::Bad(Fault::TooLong), Look::Odd)),
            Found::Line(Ok(text)) => match self.interpret(&text) {
                Some(meaning) => (number, meaning),
                None => return,
            },
        };
        self.is_at_top &= !matches!(line, Line::Position { .. });
        self.doubt.consider(number, line, look);
    }

    fn interpret(&self, written: &str) -> Option<(Line, Look)> {
        if notes::starts_with_error(written) {
            return Some((Line::Bad(Fault::ErrorValue), Look::Mistake));
        }
        let text = text::plain(written);
        let entry = Entry::new(&text)?;
        let is_words = entry.is_prose() || entry.names_every_cell();
        if text.contains('\0') {
            return Some((Line::Bad(Fault::NotUtf8), Look::Binary));
        } else if is_words && self.is_at_top {
            let start: String = written.trim_start_matches('\u{feff}').chars().take(60).collect();
            let note = format!("skipped as a title or header: {}", text::printable(&start));
            return Some((Line::Note(note), Look::Words));
        }
        let read = read_entry(&entry, self.conventions);
        let look = match &read {
            Ok(_) if entry.may_be_sentence() => Look::Either,
            Ok(_) => Look::Position,
            Err(_) if is_words => Look::Words,
            Err(_) if entry.may_be_sentence() => Look::Odd,
            Err(Fault::Notation(NotationError::BadMove {
                fault: MoveFault::NotAColumn(c),
                ..
            })) if !c.is_ascii_alphanumeric() => Look::Odd,
            Err(Fault::Notation(NotationError::LinkWithoutPosition)) => Look::Odd,
            Err(_) => Look::Mistake,
        };
        Some((read.map_or_else(Line::Bad, |game| answerable(game, entry.score())), look))
    }
}

fn read_entry(entry: &Entry, conventions: Conventions) -> Result<Game, Fault> {
    if notes::lacks_position(entry) {
        Err(Fault::NoPosition)
    } else if notes::is_number(entry) {
        Err(NotationError::Number.into())
    } else {
        let game = conventions.read_moves(&entry.position())?.into_game();
        if notes::hide_moves(entry, conventions.counting) { Err(Fault::Split) } else { Ok(game) }
    }
}

fn answerable(game: Game, score: Option<i32>) -> Line {
    match game.outcome() {
        Some(_) => Line::Bad(Fault::Finished),
        None => Line::Position { game, score },
    }
}
