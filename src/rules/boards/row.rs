//! A line that may be one row of a board.

use super::{
    Symbol,
    symbol::{census, strays},
    words::{self, BARS, Word, cells, words},
};
use crate::rules::{COLUMNS, ROWS};

/// A longer line is no row, however damaged.
const MAX_CELLS: usize = 2 * COLUMNS;

#[derive(Clone)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Symbol>,
    /// Its number, where that stands apart from the cells.
    pub label: Option<u32>,
    pub layout: Layout,
    pub likeness: Likeness,
    /// Whether its first and last cells have no bar outside them, as in `x | o |  |  |  |  | x`.
    pub is_unwalled: bool,
    /// Whether it starts a list of rows.
    pub opens: bool,
    /// Whether it ends one.
    pub closes: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Compact,
    Separated(char),
    Barred,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It is a row only as the damaged part of a board that has begun.
    Faint,
    /// It is a row if its neighbours are: `1122121` is moves too.
    Doubtful,
    Sure,
}

impl Row {
    pub fn new(line: u64, text: &str) -> Option<Self> {
        let text = words::without_code(text.split(" #").next()?);
        // NumPy and PyTorch end with notes such as `, dtype=int8)`.
        let text = match text.rfind(']') {
            Some(end) if text[end..].contains('=') => &text[..=end],
            _ => text,
        };
        let fields: Vec<&str> = text.split(BARS).collect();
        let is_margin = |field: &str| cells(field).is_empty() || label(field).is_some();
        let is_unwalled = fields.len() == COLUMNS;
        let (label, (layout, cells)) = match fields[..] {
            _ if is_unwalled => (None, barred(&fields)),
            [left, middle] if label(left).is_some() => (label(left), unbarred(middle)?.1),
            [left, ref inner @ .., right] if is_margin(left) && is_margin(right) => {
                let row = if let [middle] = inner { unbarred(middle)?.1 } else { barred(inner) };
                (label(left).or(label(right)), row)
            }
            _ => unbarred(text)?,
        };
        let (likeness, depth) = (Likeness::Faint, words::depth(text));
        let is_whole_list = depth == 0 && text.contains("[[");
        let (opens, closes) = (depth > 0 || is_whole_list, depth < 0 || is_whole_list);
        let row = Self { line, cells, label, layout, likeness, is_unwalled, opens, closes };
        (1..=MAX_CELLS).contains(&row.cells.len()).then_some(row)
    }

    /// One of the rows of a board that is written on one line.
    pub fn of_cells(line: u64, cells: Vec<Symbol>) -> Self {
        let (layout, likeness) = (Layout::Compact, Likeness::Sure);
        Self {
            line,
            cells,
            label: None,
            layout,
            likeness,
            is_unwalled: false,
            opens: false,
            closes: false,
        }
    }

    /// Judges the row by itself. `text` is its line.
    pub fn judged(self, text: &str, opener: Option<Symbol>, is_moves: impl Fn() -> bool) -> Self {
        let core = self.core();
        let strays = strays(core, opener);
        let has_empty = core.iter().any(|cell| cell.is_empty());
        let likeness = if strays + core.len().abs_diff(COLUMNS) > 1 {
            let is_fragment = strays == 0 && has_empty && core.len() > 1 && !is_moves();
            if is_fragment { Likeness::Doubtful } else { Likeness::Faint }
        } else {
            // A bad list of moves has no empty cell, or has one 0 by a slip.
            let is_column = |cell: &Symbol| matches!(cell.0, '0'..='9' | 'a'..='h');
            let zeros = core.iter().filter(|cell| cell.0 == '0').count();
            let is_flawless = strays == 0 && core.len() == COLUMNS;
            let is_bad_moves = core.iter().all(is_column)
                && zeros < if is_flawless { 1 } else { 2 }
                && !text.contains(BARS)
                && !text.contains('[');
            // `1212 0 1 2` is moves and their notes.
            let is_ragged = matches!(self.layout, Layout::Separated(_))
                && words(words::without_code(text)).take(COLUMNS).any(|word| word.cell().is_none());
            if is_bad_moves || is_ragged || self.layout != Layout::Barred && is_moves() {
                Likeness::Doubtful
            } else {
                Likeness::Sure
            }
        };
        Self { likeness, ..self }
    }

    /// The cells, less any digit at either end that may be the row's number.
    fn core(&self) -> &[Symbol] {
        let is_digit = |cell: &Symbol| cell.digit().is_some();
        match &self.cells[..] {
            _ if self.cells.len() <= COLUMNS => &self.cells,
            [first, core @ .., last]
                if core.len() == COLUMNS && first == last && is_digit(last) =>
            {
                core
            }
            [first, .., last] if is_digit(last) && last.digit() > first.digit().max(Some(2)) => {
                &self.cells[..self.cells.len() - 1]
            }
            [first, core @ ..] if is_digit(first) => core,
            [core @ .., last] if is_digit(last) => core,
            cells => cells,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.core().iter().all(|cell| cell.is_empty())
    }

    /// Whether this row belongs with the rows directly `above` it.
    pub fn continues(&self, above: &[Self]) -> bool {
        let (Some(top), Some(last)) = (above.first(), above.last()) else { return false };
        if self.layout != last.layout || self.opens || last.closes {
            return false;
        }
        let misfit = self.core().len().abs_diff(COLUMNS);
        if top.is_empty() && top.likeness == Likeness::Sure && above.len() < ROWS && misfit <= 2 {
            // Only a board of six rows starts with an empty one.
            return true;
        }
        let cells_above = || above.iter().flat_map(Self::core).copied();
        let empty_above = cells_above().find(|cell| cell.is_empty());
        let mut empties = self.core().iter().filter(|cell| cell.is_empty()).peekable();
        let is_empty_alike = empties.peek().is_none()
            || empty_above.is_none_or(|empty| empties.any(|cell| cell.is_same_emptiness(empty)));
        let kinds = census(cells_above().chain(self.core().iter().copied())).len();
        let is_whole = |row: &Self| row.core().len().abs_diff(COLUMNS) <= 1;
        let is_among_rows = above.iter().any(|row| row.likeness == Likeness::Sure);
        is_empty_alike
            && match self.likeness {
                Likeness::Faint => is_among_rows && kinds <= 2 && strays(self.core(), None) == 0,
                _ => kinds <= if is_whole(self) && is_whole(last) { 3 } else { 2 },
            }
    }
}

fn label(field: &str) -> Option<u32> {
    if let [cell] = cells(field)[..] { cell.digit() } else { None }
}

fn barred(fields: &[&str]) -> (Layout, Vec<Symbol>) {
    let field = |field: &&str| Some(cells(field)).filter(|cells| !cells.is_empty());
    let cells = fields.iter().flat_map(|text| field(text).unwrap_or(vec![Symbol::BLANK]));
    (Layout::Barred, cells.collect())
}

fn unbarred(text: &str) -> Option<(Option<u32>, (Layout, Vec<Symbol>))> {
    let words: Vec<Word> = words(text).take(MAX_CELLS + 1).collect();
    let number = |word: &Word| word.cell()?.digit();
    let compact = |label, word: &Word| (label, (Layout::Compact, cells(word.text)));
    Some(match &words[..] {
        [] => return None,
        [only] => compact(None, only),
        [label, row, again @ ..]
            if number(label).is_some()
                && row.cell().is_none()
                && again.len() < 2
                && again.iter().all(|again| again.text == label.text) =>
        {
            compact(number(label), row)
        }
        [row, label] if number(label).is_some() && row.cell().is_none() => {
            compact(number(label), row)
        }
        [.., last] => (None, (Layout::Separated(last.separator), cells(text))),
    })
}
