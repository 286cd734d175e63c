//! A whole board on one line: its cells in a run, or a list of its rows or columns.

use super::{
    Symbol,
    board::Board,
    json,
    symbol::strays,
    words::{cells, separator, words},
};
use crate::{rules::Variant, text::Conventions};

/// The board in `line`, unless it looks like something else.
pub fn read(line: &str, Conventions { variant, opener, .. }: Conventions) -> Option<Board> {
    let (width, size) = (variant.width(), variant.cell_count());
    // More cells than a game in three columns has moves, and than a numbered row has.
    let many = (3 * variant.height() + 2).max(width + 3).min(size);
    let is_like_board = |cells: &[Symbol]| {
        let rest: Vec<Symbol> = cells.iter().copied().filter(|cell| cell.0 != 'b').collect();
        let is_dotted_line = cells.len() != size && cells.iter().all(|cell| "._".contains(cell.0));
        cells.len() >= many && !is_dotted_line && strays(&rest, opener) <= cells.len() / 10
    };
    let (cells, note) = if let Some((list, note)) = json::parse(line) {
        let parts =
            json::parts(&list).filter(|it| list[0].is_array() || is_like_board(&it.concat()));
        if let Some(parts) = parts {
            return Some(Board { score: score(note), ..of_lists(parts, variant) });
        }
        (json::cells(&list), note)
    } else {
        let line = json::start(line).unwrap_or(line).split(" #").next()?;
        let is_row = |row: &&Vec<Symbol>| row.len().abs_diff(width) <= 2;
        let marked = line.split(['/', ';']).map(cells).filter(|row| !row.is_empty()).collect();
        let spaced: Vec<_> = words(line).map(cells).collect();
        if let Some(rows) =
            [marked, spaced].into_iter().find(|it| it.iter().filter(is_row).count() > 1)
        {
            return is_like_board(&rows.concat()).then(|| Board::of_rows(rows));
        }
        run(line, size)?
    };
    let (mut board, order) =
        match is_like_board(&cells).then(|| is_uci(&cells) && line.contains(','))? {
            true => (by_columns(&cells, variant), "column by column from the bottom left"),
            false => {
                (Board::of_rows(cells.chunks(width).map(Vec::from)), "row by row from the top left")
            }
        };
    board.assumptions.push(format!("{size} cells are read {order}"));
    Some(Board { is_run: true, score: score(note), ..board })
}

/// Seven lists of six cells are columns, and any others are rows.
fn of_lists(lists: Vec<Vec<Symbol>>, variant: Variant) -> Board {
    let (width, height) = (variant.width(), variant.height());
    if width == height || lists.len() != width || lists.iter().any(|list| list.len() != height) {
        return Board::of_rows(lists);
    }
    let assumptions = vec!["each inner list is read as a column, from the left".into()];
    Board { assumptions, ..by_columns(&lists.concat(), variant) }
}

/// The board whose cells run column by column from the bottom left.
pub fn by_columns(cells: &[Symbol], variant: Variant) -> Board {
    let has_blanks = is_uci(cells);
    let cell = |&cell: &Symbol| if has_blanks && cell.0 == 'b' { Symbol::BLANK } else { cell };
    let row = |height| cells.iter().skip(height).step_by(variant.height()).map(cell).collect();
    Board::of_rows((0..variant.height()).rev().map(row))
}

/// Whether the cells are `x`, `o` and `b` for blank, as in the UCI Connect-4 data set.
fn is_uci(cells: &[Symbol]) -> bool {
    let usual = cells.iter().filter(|cell| "xob".contains(cell.0)).count();
    usual > cells.len() * 3 / 4 && !cells.iter().any(|cell| cell.is_empty())
}

/// The cells that `line` starts with, and the note after them.
fn run(line: &str, size: usize) -> Option<(Vec<Symbol>, &str)> {
    let first = words(line).next()?;
    if Symbol::read(first).is_none() {
        return Some((cells(first), words(line).nth(1).unwrap_or_default()));
    }
    // A note is parted from the cells differently, or is no cell, or is the UCI data set's class.
    let fields = line.split(separator(line)?).map(|field| words(field).count());
    let count = fields
        .filter(|&count| count > 0)
        .position(|count| count > 1)
        .map_or(usize::MAX, |at| at + 1);
    let cell = |word| Symbol::read(word).unwrap_or(Symbol::JUNK);
    let mut cells: Vec<Symbol> = words(line).take(count).map(cell).collect();
    let is_note = |it: &Symbol| *it == Symbol::JUNK || is_uci(&cells) && !"xob".contains(it.0);
    if cells.get(size).is_some_and(is_note) {
        cells.truncate(size);
    }
    let note = words(line).nth(cells.len()).unwrap_or_default();
    Some((cells, note))
}

fn score(notes: &str) -> Option<i32> {
    words(notes).next()?.parse().ok()
}
