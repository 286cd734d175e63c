//! What one line may be, judged by itself.

use super::{
    Reading,
    caption::{self, Turn},
    flat, json, record,
    row::{self, Row},
    symbol::strays,
    words::{BARS, separator},
};
use crate::text::{
    Conventions, MAX_POSITION_BYTES, NotationError,
    characters::{KEYCAP, plain},
};

pub enum Kind {
    /// A border, or column numbers that nobody would write as moves.
    Frame,
    /// Column numbers that are moves too, such as `1234567`.
    TextMeasurer,
    Caption(Option<Turn>),
    Row(Row, Certainty),
    Position(Result<Reading, NotationError>),
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    Sure,
    /// It is a damaged row, or damaged moves.
    Damaged,
    /// It is a flawless row, and legal moves.
    Either,
    /// It is legal moves, and a row only as the damaged part of a board that has begun.
    Moves,
}

impl Kind {
    pub fn of(
        number: u64,
        written: &str,
        conventions: Conventions,
        is_moves: impl Fn() -> bool,
    ) -> Self {
        let (line, width) = (&*plain(written), conventions.variant.width());
        let record = || {
            let record = record::of_json(&json::parse(line)?.0, conventions.variant);
            record::read(&record, number, conventions)
        };
        if row::is_ruler(line, width) {
            let is_drawn =
                written.contains(KEYCAP) || line.starts_with("  ") && separator(line).is_some();
            return if is_drawn || !is_moves() { Self::Frame } else { Self::TextMeasurer };
        } else if line.len() > MAX_POSITION_BYTES || is_plainly_moves(line, conventions) {
            return Self::Other;
        } else if row::is_border(line) {
            return Self::Frame;
        } else if let Some(turn) =
            caption::read(written).filter(|it| it.is_some() || !line.starts_with(char::is_numeric))
        {
            return Self::Caption(turn);
        } else if let Some(position) = record() {
            return Self::Position(position);
        } else if let Some(board) = flat::read(line, conventions).filter(|_| !is_moves()) {
            return Self::Position(board.read(number, conventions));
        }
        let row = Row::new(number, line, width);
        let (cells, flaws, holes) = (&row.cells, row.flaws(conventions), row.holes().count());
        let is_fragment = holes > 0 && cells.len() > 1 && strays(cells, conventions.opener) == 0;
        // Moves with a slip have only columns, and one 0 at the most.
        let is_column = |c: char| matches!(c, '0'..='9' | 'a'..='h');
        let is_like_moves = cells.iter().all(|cell| is_column(cell.0)) && holes <= flaws.min(1);
        let certainty = match flaws {
            2.. if !is_fragment => return Self::Other,
            0 if is_moves() && row.is_uniform => Certainty::Either,
            _ if is_moves() => Certainty::Moves,
            0 | 1 if !is_like_moves || line.contains(BARS) => Certainty::Sure,
            _ => Certainty::Damaged,
        };
        Self::Row(row, certainty)
    }
}

/// A quick answer for the commonest line: a run of digits, many of them above 2.
fn is_plainly_moves(line: &str, conventions: Conventions) -> bool {
    let high = line.bytes().take_while(u8::is_ascii_digit).filter(|&digit| digit > b'2').count();
    high > 4 && conventions.opener.is_none_or(|opener| opener.digit() <= Some(2))
}
