//! What stands in one cell of a board.

use std::{fmt, str::FromStr};

use super::words;
use crate::rules::text;

/// One cell of a board as it is written, in either letter case: `x`, `1`, `-1`, `.` or `🔴`.
///
/// It also parses from a colour's name, which stands for its initial and for its emoji.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbol(pub(super) char);

/// Each colour's name and emoji. The name's initial is its letter.
const COLOURS: [(&str, &str); 7] = [
    ("red", "🔴🟥❤"),
    ("yellow", "🟡🟨💛"),
    ("blue", "🔵🟦💙"),
    ("green", "🟢🟩💚"),
    ("orange", "🟠🟧🧡"),
    ("purple", "🟣🟪💜"),
    ("white", ""),
];

impl Symbol {
    /// Plain text has no minus sign left, so it is free to stand for `-1`.
    pub(super) const MINUS_ONE: Self = Self('−');
    pub(super) const BLANK: Self = Self(' ');
    /// A word, such as `NaN`, where one symbol belongs.
    pub(super) const JUNK: Self = Self(char::REPLACEMENT_CHARACTER);

    pub(super) fn new(c: char) -> Self {
        Self(c.to_lowercase().next().unwrap_or(c))
    }

    pub(super) fn is_empty(self) -> bool {
        ".0_ -·⚪⚫⬜⬛◻◼◽◾▫▪🤍🖤".contains(self.0)
    }

    /// Whether both may stand for an empty cell in one board. Otherwise one might be a disc.
    pub(super) fn is_same_emptiness(self, other: Self) -> bool {
        self == other || [self, other].iter().all(|symbol| " _".contains(symbol.0))
    }

    pub(super) fn digit(self) -> Option<u32> {
        self.0.to_digit(10)
    }

    /// The letter that an emoji stands for, or else the symbol itself.
    pub(super) fn letter(self) -> char {
        let colour = COLOURS.iter().find(|(_, emoji)| emoji.contains(self.0));
        match self.0 {
            '❌' | '✖' | '×' => 'x',
            '⭕' => 'o',
            _ => colour.and_then(|(name, _)| name.chars().next()).unwrap_or(self.0),
        }
    }

    /// Whether boards commonly use it for a disc.
    pub(super) fn is_usual(self) -> bool {
        "12−xorybgpw".contains(self.letter())
    }

    /// Whether it opens against `other` by custom.
    pub(super) fn opens_against(self, other: Self) -> bool {
        matches!(
            (self.letter(), other.letter()),
            ('1', '2' | '−')
                | ('x', 'o')
                | ('b', 'g')
                | ('r', 'y' | 'b' | 'g' | 'o' | 'p' | 'w' | '🟤' | '🟫')
        )
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MINUS_ONE => f.write_str("-1"),
            Self(c) => f.write_str(&text::printable(&c.to_string())),
        }
    }
}

/// Some text is not the symbol of a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give one disc as the board writes it, such as x, 2, -1 or yellow")]
pub struct NotASymbol;

impl FromStr for Symbol {
    type Err = NotASymbol;

    fn from_str(text: &str) -> Result<Self, NotASymbol> {
        let text = text::plain(text.trim());
        let is_colour = COLOURS.iter().any(|(name, _)| name.eq_ignore_ascii_case(&text));
        match words::cells(if is_colour { &text[..1] } else { &text })[..] {
            [symbol] if !symbol.is_empty() => Ok(symbol),
            _ => Err(NotASymbol),
        }
    }
}

/// The kinds of disc among `cells` with their counts, the likeliest first.
pub(super) fn census(cells: impl IntoIterator<Item = Symbol>) -> Vec<(Symbol, usize)> {
    let mut kinds: Vec<(Symbol, usize)> = Vec::new();
    for disc in cells.into_iter().filter(|cell| !cell.is_empty()) {
        match kinds.iter_mut().find(|(kind, _)| *kind == disc) {
            Some((_, count)) => *count += 1,
            None => kinds.push((disc, 1)),
        }
    }
    kinds.sort_by_key(|&(kind, count)| std::cmp::Reverse((count, kind.is_usual())));
    kinds
}

/// How many of `cells` no board of two kinds of disc would hold. Digits from 3 up are columns,
/// unless the `opener` is one.
pub(super) fn strays(cells: &[Symbol], opener: Option<Symbol>) -> usize {
    let is_high = |symbol: Symbol| symbol.digit() > Some(2);
    let is_foreign =
        |cell: Symbol| is_high(cell) && !opener.is_some_and(is_high) || cell == Symbol::JUNK;
    let kinds = census(cells.iter().copied().filter(|&cell| !is_foreign(cell)));
    let foreign = cells.iter().filter(|&&cell| is_foreign(cell)).count();
    foreign + kinds.iter().skip(2).map(|(_, count)| count).sum::<usize>()
}
