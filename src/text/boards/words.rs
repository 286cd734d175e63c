//! Cutting a line into words, and a word into cells.

use super::Symbol;
use crate::text::characters::QUOTES;

pub const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;:[](){}`".contains(c) || QUOTES.contains(&c) || BARS.contains(&c)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// What parts the first two words: a comma, a semicolon, a tab, or else a space.
pub fn separator(text: &str) -> Option<char> {
    let rest = text.trim_matches(is_gap).trim_start_matches(|c| !is_gap(c));
    let gap = &rest[..rest.find(|c| !is_gap(c))?];
    gap.chars().find(|c| ",;\t".contains(*c)).or(Some(' '))
}

/// The cells of every word in `text`. Where nearly every word is one cell, a longer one is junk.
pub fn cells(text: &str) -> Vec<Symbol> {
    let is_separated = words(text).filter_map(Symbol::read).nth(3).is_some();
    let cells = |word| match Symbol::read(word) {
        Some(cell) => vec![cell],
        None if is_separated => vec![Symbol::JUNK],
        None => word.replace("-1", "−").chars().map(Symbol::new).collect(),
    };
    words(text).flat_map(cells).collect()
}
