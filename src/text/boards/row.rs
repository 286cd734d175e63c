//! A line that may be one row of a board, or part of the frame round it.

use super::{
    Symbol, json,
    symbol::strays,
    words::{BARS, cells, is_gap, separator, words},
};
use crate::text::Conventions;

#[derive(Clone, Default)]
pub struct Row {
    /// Its line, or 0 if the whole board is on one line.
    pub line: u64,
    pub cells: Vec<Symbol>,
    /// Its number in the margin.
    pub label: Option<u32>,
    /// What parts its cells, if anything does.
    pub separator: Option<char>,
    /// Whether nothing sets a label apart from the cells: all are digits, and parted alike.
    pub is_uniform: bool,
}

impl Row {
    pub fn new(line: u64, text: &str, width: usize) -> Self {
        let text = text.split(" #").next().unwrap_or(text);
        let number = |field: &str| field.trim().parse().ok();
        let is_margin = |field| cells(field).is_empty() || number(field).is_some();
        let cell = |field: &&str| Symbol::read(field).map_or_else(|| cells(field), |it| vec![it]);
        let barred = |fields: &[&str]| fields.iter().flat_map(cell).collect();
        let fields: Vec<&str> = text.split(BARS).collect();
        let (mut label, mut cells, separator) = match (json::parse(text), &fields[..]) {
            (Some((list, _)), _) if list.get(1).is_some() => (None, json::cells(&list), Some('[')),
            // `x | o |  |  |  |  | x` has no outer bars.
            (_, [first, ..]) if fields.len() == width && !first.is_empty() => {
                (None, barred(&fields), Some('|'))
            }
            (_, [left, inner @ .., right]) if is_margin(left) && is_margin(right) => {
                (number(left).or(number(right)), barred(inner), Some('|'))
            }
            _ => (None, cells(text), separator(text)),
        };
        let is_uniform = separator != Some('|')
            && [1, cells.len()].contains(&words(text).count())
            && cells.iter().all(|cell| cell.digit().is_some() || *cell == Symbol::MINUS_ONE);
        if cells.len() == width + 2 && cells[0] == cells[width + 1] && cells[0].digit().is_some() {
            cells.pop();
        }
        if (width + 1..=width + 2).contains(&cells.len()) {
            let end = [0, cells.len() - 1].into_iter().find(|&end| cells[end].digit().is_some());
            label = end.and_then(|end| cells.remove(end).digit());
        }
        Self { line, cells, label, separator, is_uniform }
    }

    /// How many cells it has too many, too few, or of a third kind.
    pub fn flaws(&self, Conventions { opener, variant, .. }: Conventions) -> usize {
        strays(&self.cells, opener) + self.cells.len().abs_diff(variant.width())
    }

    pub fn holes(&self) -> impl Iterator<Item = Symbol> {
        self.cells.iter().copied().filter(|cell| cell.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.holes().count() == self.cells.len()
    }
}

/// Whether `line` is a border, or the fence of a block of code.
pub fn is_border(line: &str) -> bool {
    let is_stroke = |c: char| {
        // Seven underscores are a row, and many more are a line.
        "-=+~*‾¯".contains(c)
            || matches!(c, '\u{2500}'..='\u{259f}') && !BARS.contains(&c)
            || c == '_' && line.contains("___________")
    };
    let is_corner = |c: char| is_gap(c) || "/\\".contains(c);
    let is_fence =
        line.trim().strip_prefix("```").is_some_and(|it| it.chars().all(char::is_alphabetic));
    is_fence
        || line.chars().filter(|&c| is_stroke(c)).count() >= 3
            && line.chars().all(|c| is_stroke(c) || is_corner(c))
}

/// Whether `line` numbers or letters the columns.
pub fn is_ruler(line: &str, width: usize) -> bool {
    let marks: String = line.replace("10", "0").chars().filter(|&c| !is_gap(c)).collect();
    let starts = |all: &str| all[..width].eq_ignore_ascii_case(&marks);
    let chat = ":one::two::three::four:";
    ["1234567890", "0123456789", "abcdefghij"].into_iter().any(starts)
        || line.replace(' ', "").starts_with(chat)
}
