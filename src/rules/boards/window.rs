//! The next few lines of a text, each known for what it may be.

use std::collections::VecDeque;

use super::{
    Symbol,
    flat::Flat,
    frame::Frame,
    row::{Likeness, Row},
    words::{self, depth},
};
use crate::rules::{MAX_POSITION_BYTES, text};

/// Where lines come from, and what they mean when they are no part of a board.
pub trait Feed {
    /// `None` is the end of the text, or of the wait.
    fn next_line(&mut self, wait: Wait) -> Option<Result<String, Overlong>>;
    /// Whether the line says nothing, as a comment does.
    fn is_blank(&self, line: &str) -> bool;
    /// Whether the line is legal moves, with nothing after them but a score.
    fn is_moves(&self, line: &str) -> bool;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    /// Nothing can be answered without another line.
    Forever,
    /// The writer may be waiting for an answer to what it has sent.
    Briefly,
}

/// A line longer than [`MAX_POSITION_BYTES`], which was dropped as it was read.
#[derive(Debug, PartialEq, Eq)]
pub struct Overlong;

pub struct Seen {
    pub number: u64,
    pub text: Result<String, Overlong>,
    pub kind: Kind,
    /// Whether a blank line or a comment is directly above it.
    pub follows_gap: bool,
}

pub enum Kind {
    Row(Row),
    Flat(Flat),
    Frame(Frame),
    Other,
}

pub struct Window<F> {
    pub feed: F,
    opener: Option<Symbol>,
    seen: VecDeque<Seen>,
    /// A line that was read in the hope that it went on a list, and did not.
    unread: Option<Result<String, Overlong>>,
    lines_read: u64,
    is_at_gap: bool,
    /// Whether the writer has been waited for in vain since the last line came.
    is_paused: bool,
}

impl<F: Feed> Window<F> {
    pub fn new(feed: F, opener: Option<Symbol>) -> Self {
        let seen = VecDeque::new();
        Self { feed, opener, seen, unread: None, lines_read: 0, is_at_gap: false, is_paused: false }
    }

    /// The line `index` lines ahead, not counting blank ones. A blank line ends a long wait, unless
    /// there is nothing to answer.
    pub fn peek(&mut self, index: usize, wait: Wait) -> Option<&Seen> {
        while self.seen.len() <= index {
            let text = self.read(if self.is_at_gap && index > 0 { Wait::Briefly } else { wait })?;
            if text.as_ref().is_ok_and(|text| self.feed.is_blank(text)) {
                self.is_at_gap = true;
                continue;
            }
            let number = self.lines_read;
            let text = text.and_then(|text| self.close_brackets(text));
            let kind = text.as_ref().map_or(Kind::Other, |text| self.kind(number, text));
            let follows_gap = std::mem::take(&mut self.is_at_gap);
            self.seen.push_back(Seen { number, text, kind, follows_gap });
        }
        self.seen.get(index)
    }

    /// Like [`peek`](Self::peek), but only if no blank line comes first.
    pub fn peek_adjacent(&mut self, index: usize, wait: Wait) -> Option<&Seen> {
        if self.is_at_gap && self.seen.len() <= index {
            return None;
        }
        self.peek(index, wait).filter(|seen| !seen.follows_gap)
    }

    pub fn pop(&mut self) -> Option<Seen> {
        self.seen.pop_front()
    }

    pub fn skip(&mut self, lines: usize) {
        self.seen.drain(..lines);
    }

    fn read(&mut self, wait: Wait) -> Option<Result<String, Overlong>> {
        let line = match self.unread.take() {
            None if self.is_paused && wait == Wait::Briefly => None,
            None => self.feed.next_line(wait),
            unread => unread,
        };
        self.is_paused = line.is_none();
        self.lines_read += u64::from(line.is_some());
        line
    }

    /// Joins the lines of a list or an object that is printed with a value to a line.
    fn close_brackets(&mut self, mut text: String) -> Result<String, Overlong> {
        let start = words::without_code(text.trim_start_matches('\u{feff}')).trim_start();
        let is_object = start.trim_start_matches(['[', ' ']).starts_with('{');
        let mut open = if is_object || start.starts_with('[') { depth(&text) } else { 0 };
        let mut is_overlong = false;
        while open > 0
            && let Some(next) = self.read(Wait::Forever)
        {
            match next {
                Ok(line) if goes_on(&line, is_object) => {
                    open += depth(&line);
                    is_overlong |= text.len() + line.trim().len() >= MAX_POSITION_BYTES;
                    if !is_overlong {
                        text = format!("{text} {}", line.trim());
                    }
                }
                other => {
                    self.unread = Some(other);
                    self.lines_read -= 1;
                    break;
                }
            }
        }
        if is_overlong { Err(Overlong) } else { Ok(text) }
    }

    fn kind(&self, number: u64, written: &str) -> Kind {
        let text = text::plain(written);
        if is_plainly_moves(&text) && self.opener.is_none_or(|opener| opener.digit() <= Some(2)) {
            return Kind::Other;
        }
        let is_moves = || self.feed.is_moves(written);
        if let Some(frame) = Frame::new(written, &text, is_moves) {
            return Kind::Frame(frame);
        }
        let row = Row::new(number, &text).map(|row| row.judged(&text, self.opener, is_moves));
        let is_one_row = |row: &Row| row.likeness > Likeness::Faint && row.cells.len() < 10;
        let flat = || Flat::new(&text, self.opener, is_moves).map(Kind::Flat);
        match row {
            Some(row) if is_one_row(&row) => Kind::Row(row),
            row => flat().or(row.map(Kind::Row)).unwrap_or(Kind::Other),
        }
    }
}

/// A quick answer for the commonest line: a long run of digits, many of them above 2.
fn is_plainly_moves(text: &str) -> bool {
    let digits = || text.bytes().take_while(u8::is_ascii_digit);
    digits().count() >= 10 && digits().filter(|&digit| digit > b'2').count() > 4
}

/// Whether `line` goes on with an open list of cells, or an open object.
fn goes_on(line: &str, is_object: bool) -> bool {
    let trimmed = line.trim_start();
    let listed = line.split(']').next().unwrap_or_default();
    let is_cells = words::words(listed).all(|word| word.cell().is_some());
    let is_member = line.starts_with([' ', '\t', '[']) || trimmed.starts_with(text::QUOTES);
    trimmed.is_empty()
        || trimmed.starts_with([']', '}'])
        || is_object && is_member
        || is_cells && !trimmed.starts_with(['[', '{', '#'])
}
