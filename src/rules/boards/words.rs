//! Cutting a line into words, and a word into cells.

use super::Symbol;
use crate::rules::text::QUOTES;

pub const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

pub struct Word<'a> {
    pub text: &'a str,
    /// The comma, semicolon or tab before it, or else a space.
    pub separator: char,
}

impl Word<'_> {
    /// The cell that this word is, if it is just one.
    pub fn cell(&self) -> Option<Symbol> {
        let mut characters = self.text.chars();
        let first = characters.next().filter(|_| characters.next().is_none());
        first.map(Symbol::new).or_else(|| number(self.text))
    }
}

pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;:[](){}`".contains(c) || QUOTES.contains(&c) || BARS.contains(&c)
}

pub fn words(mut rest: &str) -> impl Iterator<Item = Word<'_>> {
    std::iter::from_fn(move || {
        let (gap, tail) = rest.split_at(rest.find(|c| !is_gap(c))?);
        let (text, tail) = tail.split_at(tail.find(is_gap).unwrap_or(tail.len()));
        rest = tail;
        Some(Word { text, separator: gap.chars().find(|c| ",;\t".contains(*c)).unwrap_or(' ') })
    })
}

/// The cells of every word in `text`. Where nearly every word is one cell, a longer one is junk.
pub fn cells(text: &str) -> Vec<Symbol> {
    let is_separated = || words(text).filter_map(|word| word.cell()).nth(4).is_some();
    let mut cells = Vec::new();
    for word in words(text) {
        match word.cell() {
            Some(cell) => cells.push(cell),
            None if is_separated() => cells.push(Symbol::JUNK),
            None => cells.extend(word.text.replace("-1", "−").chars().map(Symbol::new)),
        }
    }
    cells
}

/// A small whole number as programs print it: `-1`, `2.`, `1.0` or `1.000e+00`.
fn number(word: &str) -> Option<Symbol> {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    let digit = unsigned.chars().next().filter(char::is_ascii_digit)?;
    let mantissa = unsigned.strip_suffix("+00").and_then(|rest| rest.strip_suffix(['e', 'E']));
    let fraction = mantissa.unwrap_or(unsigned).get(1..)?;
    match (word.starts_with('-'), digit) {
        _ if !fraction.is_empty() && fraction.trim_end_matches('0') != "." => None,
        (true, '1') => Some(Symbol::MINUS_ONE),
        (true, '2'..) => None,
        _ => Some(Symbol(digit)),
    }
}

/// `line` from its first bracket on, if only code such as `board = array(` comes before that.
pub fn without_code(line: &str) -> &str {
    let Some(at) = line.find(['[', '{']) else { return line };
    let code = line[..at].trim();
    let is_code = code.starts_with(char::is_alphabetic) && code.ends_with(['(', '=', ':']);
    if is_code { &line[at..] } else { line }
}

/// How many more brackets `text` opens than it closes.
pub fn depth(text: &str) -> isize {
    text.matches(['[', '{']).count() as isize - text.matches([']', '}']).count() as isize
}
