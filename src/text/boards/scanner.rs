//! Telling boards from the other lines of a text. It takes a line at a time and never looks ahead,
//! so what it finds cannot depend on how fast the lines come.

use std::{collections::VecDeque, mem};

use super::{
    Reading,
    board::Board,
    json,
    kind::{Certainty, Kind},
    row::Row,
    symbol::kinds,
};
use crate::text::{Conventions, MAX_POSITION_BYTES, NotationError, characters::plain};

/// How to read a line such as `1122121`, which is both moves and a row.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Prefer {
    Moves,
    Boards,
}

pub enum Found {
    Position(Result<Reading, NotationError>),
    /// A line that is no part of a board.
    Line(String),
    /// This line is moves or part of a board, and the next must tell which.
    Undecided,
    /// These lines are lists of moves, and a legal board too.
    Ambiguous,
}

/// What may be a board.
#[derive(Default)]
struct Block {
    board: Board,
    /// Its lines that would mean something else if it were none.
    lines: Vec<(u64, String)>,
    /// Whether some row can be nothing else.
    is_sure: bool,
    /// Whether the frame beneath it has begun.
    has_ended: bool,
}

#[derive(Default)]
pub struct Scanner {
    /// Each board and each other line, with the number of its first line.
    pub found: VecDeque<(u64, Found)>,
    conventions: Conventions,
    prefer: Option<Prefer>,
    /// Whether a line is legal moves. A file allows notes after them, and pasted text does not.
    is_moves: Option<fn(&str, Conventions) -> bool>,
    block: Block,
    /// A list or object whose brackets are still open: its line, text and depth.
    list: Option<(u64, String, isize)>,
    /// The latest line that was no part of a board, or the place of the latest caption.
    above: (u64, String),
}

impl Scanner {
    pub fn new(
        conventions: Conventions,
        prefer: Option<Prefer>,
        is_moves: fn(&str, Conventions) -> bool,
    ) -> Self {
        Self { conventions, prefer, is_moves: Some(is_moves), ..Self::default() }
    }

    /// Takes a line that is not blank.
    pub fn push(&mut self, number: u64, line: &str) {
        let (start, text, depth) = match self.list.take() {
            Some((start, text, _)) if !goes_on_list(line) => {
                self.take(start, &text);
                return self.push(number, line);
            }
            Some((start, text, depth)) if text.len() > MAX_POSITION_BYTES => (start, text, depth),
            Some((start, text, depth)) => (start, text + " " + line.trim(), depth),
            None if json::start(&plain(line)).is_some() => (number, line.into(), 0),
            None => return self.take(number, line),
        };
        match depth + json::depth(line) {
            depth @ 1.. => self.list = Some((start, text, depth)),
            _ => self.take(start, &text),
        }
    }

    /// Takes a blank line. It ends a board, unless an empty top row shows that more rows must come.
    pub fn push_blank(&mut self) {
        if self.list.is_none() && !self.lacks_rows() {
            self.end_block(false);
        }
    }

    pub fn finish(&mut self) {
        if let Some((start, text, _)) = self.list.take() {
            self.take(start, &text);
        }
        self.end_block(false);
    }

    pub fn kind(&self, number: u64, line: &str) -> Kind {
        Kind::of(number, line, self.conventions, || self.is_moves(line))
    }

    fn is_moves(&self, line: &str) -> bool {
        self.is_moves.is_some_and(|is_moves| is_moves(&plain(line), self.conventions))
    }

    fn take(&mut self, number: u64, line: &str) {
        let (mut kind, variant) = (self.kind(number, line), self.conventions.variant);
        let (width, height) = (variant.width(), variant.height());
        // However damaged a row is, the rows beneath it must not pass for a board of their own.
        if matches!(kind, Kind::Other) && self.lacks_rows() && !self.is_moves(line) {
            let row = Row::new(number, &plain(line), width);
            if row.cells.len().abs_diff(width) <= 2 {
                kind = Kind::Row(row, Certainty::Damaged);
            }
        }
        let Block { board, lines, is_sure, .. } = &self.block;
        let is_joined = match &kind {
            _ if lines.len() > 4 * height => false,
            Kind::Row(row, certainty) if !board.rows.is_empty() => self.goes_on(row, *certainty),
            Kind::Row(_, Certainty::Moves) => self.prefer == Some(Prefer::Boards),
            Kind::TextMeasurer => *is_sure && lines.last().is_some_and(|last| last.1 != line),
            Kind::Position(_) | Kind::Other => false,
            Kind::Row(..) | Kind::Frame | Kind::Caption(_) => true,
        };
        if !is_joined {
            self.end_block(!self.block.lines.is_empty() && self.is_moves(line));
        }
        let is_either =
            matches!(kind, Kind::TextMeasurer | Kind::Row(_, Certainty::Either | Certainty::Moves));
        if is_either && self.block.lines.is_empty() && self.prefer != Some(Prefer::Boards) {
            // Column numbers with spaces between them head a board, even beneath moves.
            let is_spaced = matches!(kind, Kind::TextMeasurer) && line.trim().contains(' ');
            let is_among_moves = self.above.0 + 1 == number && self.is_moves(&self.above.1);
            if self.prefer.is_some()
                || is_among_moves && !is_spaced
                || matches!(kind, Kind::Row(_, Certainty::Moves))
            {
                return self.add_line(number, line.into());
            }
            self.found.push_back((number, Found::Undecided));
        }

        let Block { board, lines, is_sure, has_ended } = &mut self.block;
        let last_row = board.rows.last().map(|row| row.separator);
        match kind {
            Kind::Other => return self.add_line(number, line.into()),
            Kind::Position(position) => {
                return self.found.push_back((number, Found::Position(position)));
            }
            // A table may have a rule between its rows.
            Kind::Frame => {
                return *has_ended |=
                    last_row.is_some_and(|it| it != Some('|') || line.contains('1'));
            }
            Kind::Caption(turn) if last_row.is_some() => {
                (board.turn, *is_sure) = (turn.or(board.turn), true);
                self.above = (number, String::new());
                return self.end_block(false);
            }
            // `play` prints the result beneath the last move's caption.
            Kind::Caption(None) if self.above == (number - 1, String::new()) && number > 1 => {
                return;
            }
            Kind::Caption(None) => {
                self.end_block(false);
                return self.add_line(number, line.into());
            }
            Kind::Caption(turn) => board.turn = turn,
            Kind::TextMeasurer => *has_ended = last_row.is_some(),
            Kind::Row(row, certainty) => {
                *is_sure |= certainty == Certainty::Sure;
                board.rows.push(row);
            }
        }
        lines.push((number, line.into()));
        // Twice the rows are two boards.
        if *is_sure && board.rows.len() == 2 * height {
            let (rows, lines) = (board.rows.split_off(height), vec![(number, line.into())]);
            self.end_block(false);
            let board = Board { rows, ..Board::default() };
            self.block = Block { board, lines, is_sure: true, has_ended: false };
        }
    }

    /// Only a board with all of its rows starts with an empty one.
    fn lacks_rows(&self) -> bool {
        let Block { board: Board { rows, .. }, is_sure, has_ended, .. } = &self.block;
        *is_sure
            && !has_ended
            && rows[0].is_empty()
            && rows.len() < self.conventions.variant.height()
    }

    /// Whether `row` is written like the rows above it.
    fn goes_on(&self, row: &Row, certainty: Certainty) -> bool {
        let rows = &self.block.board.rows;
        let (last, has_room) =
            (&rows[rows.len() - 1], rows.len() < self.conventions.variant.height());
        if self.lacks_rows() {
            // An empty row beneath discs starts the next board.
            return row.line == last.line + 1 || last.is_empty() || !row.is_empty();
        }
        let holes = rows.iter().flat_map(Row::holes).last().zip(row.holes().last());
        let cells = rows.iter().chain([row]).flat_map(|row| &row.cells);
        let discs = kinds(cells.copied().filter(|cell| !cell.is_empty()));
        !self.block.has_ended
            && row.separator == last.separator
            && holes.is_none_or(|(above, own)| above.is_same_emptiness(own))
            && (discs.len() <= 3 || has_room && certainty == Certainty::Sure)
            && (has_room || certainty != Certainty::Moves)
    }

    fn end_block(&mut self, is_above_moves: bool) {
        let Block { board, lines, is_sure, .. } = mem::take(&mut self.block);
        // Alone, `.......` is a decoration.
        if let Some(top) = board.rows.first().filter(|top| !top.is_empty() || board.rows.len() > 1)
        {
            let (start, rows) = (top.line, board.rows.len());
            let position = board.read(start, self.conventions);
            let may_be_moves = !is_sure && lines.iter().any(|(_, line)| self.is_moves(line));
            let is_board = match self.prefer {
                _ if !may_be_moves => is_sure || rows > 1,
                Some(Prefer::Boards) => rows > 1 || position.is_ok(),
                _ => rows == self.conventions.variant.height() && !is_above_moves,
            };
            if is_board {
                return self.found.push_back((start, Found::Position(position)));
            } else if may_be_moves && position.is_ok() && !is_above_moves {
                return self.found.push_back((start, Found::Ambiguous));
            }
        }
        lines.into_iter().for_each(|(number, line)| self.add_line(number, line));
    }

    fn add_line(&mut self, number: u64, line: String) {
        self.above = (number, line.clone());
        self.found.push_back((number, Found::Line(line)));
    }
}

/// Whether `line` goes on with a list or object. One that is cut short must cost only itself.
fn goes_on_list(line: &str) -> bool {
    let is_part = line.starts_with([' ', '\t', '[', ']', '}', '"', '\''])
        || line.trim_end().ends_with([',', ']', '}', ')']);
    is_part && !line.starts_with('{') && !line.starts_with("[[")
}
