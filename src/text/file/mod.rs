//! A file of positions: lines of moves, boards, and tables with a header.

mod line;
mod table;

use std::collections::VecDeque;

use line::PositionLine;
pub use line::TwoDigits;
use table::Header;

pub use super::boards::scanner::Prefer;
use super::{
    BoardFault, Conventions, MAX_POSITION_BYTES, NotationError,
    boards::{
        Reading,
        scanner::{Found, Scanner},
    },
    characters::{plain, printable},
};
use crate::rules::{Game, Variant};

/// How many lines above the first position are shown as they are skipped.
const MAX_TITLES: usize = 3;
/// An endless stream of words has to end somewhere.
const MAX_WITHOUT_POSITION: usize = 100_000;

const WAITING: &str = "this is moves or part of a board, so it waits for the next line (--prefer moves answers it at once)";

/// A line or a board that asks for a response.
pub enum Entry {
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
    Board(BoardFault),
    #[error("the game is already over")]
    Finished,
    #[error("the link is to another board (give --board {0})")]
    OtherVariant(Variant),
    #[error("the line is longer than {MAX_POSITION_BYTES} bytes")]
    TooLong,
    #[error("the first field, where the position belongs, is empty")]
    NoPosition,
    #[error("the first field, where the position belongs, holds a spreadsheet's error")]
    ErrorValue,
    #[error("a quoted field is never closed")]
    OpenQuote,
    #[error("the header has {header} fields, and this line has {line}")]
    FieldCount { header: usize, line: usize },
    #[error(
        "the second field looks like moves too (put the position first with its digits ungrouped, or head its column \"moves\")"
    )]
    Split,
    #[error("this is two moves, or a move and its score (write 41 or 4;1, or give --prefer moves)")]
    TwoDigits,
    #[error("this is moves, or the rows of a board (give --prefer moves or --prefer boards)")]
    MovesOrRows,
    #[error(
        "this is not UTF-8 text (a UTF-16 file needs its byte-order mark, and must be named, not piped)"
    )]
    NotUtf8,
    #[error("there are only comments: each line starts with #")]
    OnlyComments,
    #[error("no line holds a position, such as 4453 or - for the empty grid")]
    OnlyWords,
    #[error("{0}. Nor is there a position in {1} of the other lines: is this the right file?")]
    AndOthers(Box<Self>, usize),
}

/// What comes above the first position. It may turn out to be a file of something else, which gets
/// one error and not one a line.
#[derive(Default)]
struct Preamble {
    /// The numbers of the lines that were skipped as titles.
    titles: Vec<u64>,
    /// The bad lines beneath the first title, held until a position turns up.
    faults: Vec<(u64, Fault)>,
}

/// Takes a file line by line, and gives each entry as soon as no later line can change it.
#[derive(Default)]
pub struct Reader {
    /// The entries so far, each with the number of its line.
    pub entries: VecDeque<(u64, Entry)>,
    /// How to read `4 1`, unless the position before it had a score.
    pub two_digits: TwoDigits,
    /// Whether the writer may be waiting for an answer.
    pub is_conversation: bool,
    conventions: Conventions,
    scanner: Scanner,
    header: Option<Header>,
    /// A row of the table whose quoted field goes on in the next line.
    open_row: Option<(u64, String)>,
    preamble: Option<Preamble>,
    has_score: bool,
    notes_given: Vec<String>,
    lines: u64,
    /// How many of them are comments, and how many are neither those nor blank.
    comments: u64,
    others: u64,
}

impl Reader {
    pub fn new(conventions: Conventions, prefer: Option<Prefer>) -> Self {
        let scanner =
            Scanner::new(conventions, prefer, |line, it| PositionLine::new(line, it).is_moves());
        let two_digits =
            if prefer == Some(Prefer::Moves) { TwoDigits::Moves } else { TwoDigits::Refuse };
        let preamble = Some(Preamble::default());
        Self { conventions, scanner, two_digits, preamble, ..Self::default() }
    }

    /// Takes the next line, which may be cut short once it is too long.
    pub fn push(&mut self, written: &str) {
        self.lines += 1;
        let (number, row) = self.open_row.take().unwrap_or((self.lines, String::new()));
        let row = row + written;
        if self.header.is_some() && row.len() <= MAX_POSITION_BYTES && table::ends_in_quotes(&row) {
            self.open_row = Some((number, row + " "));
        } else {
            self.take(number, &row);
        }
    }

    fn take(&mut self, number: u64, written: &str) {
        let (text, header) = (plain(written), self.header.as_ref());
        let start = text.chars().find(|&c| !c.is_whitespace() && !",;\"'".contains(c));
        self.others += u64::from(start.is_some_and(|c| c != '#'));
        let is_first = header.is_none_or(Header::starts_with_position);
        let reading = match start {
            _ if written.len() > MAX_POSITION_BYTES => Err(Fault::TooLong),
            _ if written.contains('\0') => Err(Fault::NotUtf8),
            _ if is_first && table::starts_with_error(&text) => Err(Fault::ErrorValue),
            Some('`') if header.is_some() && text.trim() == "```" => {
                return self.scan(Scanner::push_blank);
            }
            None | Some('#') => {
                self.comments += u64::from(start.is_some());
                return self.scan(Scanner::push_blank);
            }
            _ => match header.and_then(|header| header.read(number, &text, self.conventions)) {
                Some(reading) => reading,
                None => return self.scan(|scanner| scanner.push(number, written)),
            },
        };
        self.scan(Scanner::finish);
        self.add(number, reading);
    }

    /// Whether so much has come without a position that the rest need not be read.
    pub fn has_given_up(&self) -> bool {
        let lines = |it: &Preamble| it.titles.len() + it.faults.len();
        self.preamble.as_ref().map_or(0, lines) >= MAX_WITHOUT_POSITION
    }

    /// Takes the end of the file.
    pub fn finish(&mut self) {
        if let Some((number, _)) = self.open_row.take() {
            self.add(number, Err(Fault::OpenQuote));
        }
        self.scan(Scanner::finish);
        let Some(Preamble { titles, mut faults }) = self.preamble.take() else { return };
        let is_binary = matches!(faults.first(), Some((_, Fault::NotUtf8)));
        let others = (titles.len() + faults.len()).saturating_sub(1);
        if faults.is_empty() {
            let comments =
                (self.comments > 0 && self.others == 0).then_some((1, Fault::OnlyComments));
            faults.extend(titles.first().map(|&number| (number, Fault::OnlyWords)).or(comments));
        } else if others > 0 && (is_binary || titles.len() >= MAX_TITLES) {
            let (number, first) = faults.swap_remove(0);
            faults = vec![(number, Fault::AndOthers(Box::new(first), others))];
        }
        self.entries.extend(faults.into_iter().map(|(number, fault)| (number, Entry::Bad(fault))));
    }

    fn scan(&mut self, step: impl FnOnce(&mut Scanner)) {
        step(&mut self.scanner);
        while let Some((number, found)) = self.scanner.found.pop_front() {
            match found {
                Found::Position(reading) => self.add(number, reading.map_err(Fault::from)),
                Found::Line(text) => self.take_line(number, &text),
                Found::Ambiguous => self.add(number, Err(Fault::MovesOrRows)),
                Found::Undecided if self.is_conversation => self.note_once(number, WAITING.into()),
                Found::Undecided => {}
            }
        }
    }

    fn take_line(&mut self, number: u64, written: &str) {
        let text = plain(written);
        let line = PositionLine::new(&text, self.conventions);
        let start =
            || printable(&String::from_iter(written.chars().take(60)).replace('\u{feff}', ""));
        if written.len() > MAX_POSITION_BYTES {
            self.add(number, Err(Fault::TooLong));
        } else if let Some(header) = Header::new(&text, self.conventions.variant) {
            (self.has_score, self.header) = (header.has_scores(), Some(header));
            self.note_once(number, format!("read as a header: {}", start()));
        } else if let Some(Preamble { titles, .. }) = &mut self.preamble
            && (line.is_prose() || titles.len() >= MAX_TITLES && line.may_be_sentence())
        {
            titles.push(number);
            let note = || Entry::Note(format!("skipped as a title or header: {}", start()));
            self.entries.extend((titles.len() <= MAX_TITLES).then(|| (number, note())));
        } else {
            let two_digits = if self.has_score { TwoDigits::MoveAndScore } else { self.two_digits };
            self.add(number, line.read(two_digits));
        }
    }

    fn add(&mut self, mut number: u64, reading: Result<Reading, Fault>) {
        let fault = match reading {
            Ok(Reading { position, score, assumptions }) => {
                self.end_preamble();
                self.has_score = score.is_some();
                assumptions.into_iter().for_each(|note| self.note_once(number, note));
                match position.into_game() {
                    game if game.variant() != self.conventions.variant => {
                        Fault::OtherVariant(game.variant())
                    }
                    game if game.outcome().is_some() => Fault::Finished,
                    game => {
                        return self.entries.push_back((number, Entry::Position { game, score }));
                    }
                }
            }
            Err(Fault::Notation(NotationError::BadBoard { line, fault })) => {
                number = line;
                Fault::Board(fault)
            }
            Err(fault) => fault,
        };
        match &mut self.preamble {
            Some(Preamble { titles, faults })
                if titles.len() + faults.len() > 0 || matches!(fault, Fault::NotUtf8) =>
            {
                faults.push((number, fault));
            }
            _ => self.entries.push_back((number, Entry::Bad(fault))),
        }
    }

    fn end_preamble(&mut self) {
        let Some(Preamble { titles, faults }) = self.preamble.take() else { return };
        if let Some(unsaid @ [number, ..]) = titles.get(MAX_TITLES..) {
            let note = format!("skipped more text from here on ({} of the lines)", unsaid.len());
            self.note_once(*number, note);
        }
        self.entries.extend(faults.into_iter().map(|(number, fault)| (number, Entry::Bad(fault))));
    }

    fn note_once(&mut self, number: u64, note: String) {
        if !self.notes_given.contains(&note) {
            self.notes_given.push(note.clone());
            self.entries.push_back((number, Entry::Note(note)));
        }
    }
}
