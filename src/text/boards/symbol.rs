//! What stands in one cell of a board.

use std::{cmp::Reverse, fmt, str::FromStr};

use super::printed::LANGUAGES;
use crate::text::characters::{plain, printable};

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

/// A disc, and those that it opens against by custom.
const CUSTOMS: [(char, &str); 4] = [('1', "2−"), ('0', "1"), ('x', "o"), ('r', "ybgopw🟤🟫")];

impl Symbol {
    /// Plain text has no minus sign left, so it is free to stand for `-1`.
    pub(super) const MINUS_ONE: Self = Self('−');
    pub(super) const BLANK: Self = Self(' ');
    /// A word, such as `NaN`, where one symbol belongs.
    pub(super) const JUNK: Self = Self(char::REPLACEMENT_CHARACTER);

    pub(super) fn new(c: char) -> Self {
        Self(c.to_lowercase().next().unwrap_or(c))
    }

    /// The cell that `word` is: a character, a number such as `1.0`, or a name such as `None`.
    pub(super) fn read(word: &str) -> Option<Self> {
        let word = plain(word.trim());
        let mut characters = word.chars();
        match (characters.next(), characters.next()) {
            (None, _) => Some(Self::BLANK),
            (Some(only), None) => Some(Self::new(only)),
            _ => Self::of_number(&word).or_else(|| Self::of_name(&word.to_lowercase())),
        }
    }

    fn of_number(word: &str) -> Option<Self> {
        // Bare digits, such as `0000001`, are a row.
        let number: f64 = word.parse().ok().filter(|_| word.contains(['.', '-', '+']))?;
        let digit = char::from_digit(number as u32, 10).filter(|_| number == number.abs().trunc());
        if number == -1.0 { Some(Self::MINUS_ONE) } else { digit.map(Self) }
    }

    /// A chat's names for emoji count too: `red_circle`, `white_large_square`.
    fn of_name(name: &str) -> Option<Self> {
        let parts = || name.trim_matches(':').split('_');
        let colour = COLOURS.iter().find(|(colour, _)| parts().any(|part| part == *colour));
        match name {
            "none" | "null" | "nil" | "empty" => Some(Self::BLANK),
            "false" => Some(Self('0')),
            "true" => Some(Self('1')),
            _ if name.contains("white_") || name.contains("black_") => Some(Self::BLANK),
            _ => colour?.0.chars().next().map(Self),
        }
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

    /// Whether it is player 1's by custom, when the other disc is `other`.
    pub(super) fn opens_against(self, other: Self) -> bool {
        customs().any(|pair| pair == [self.letter(), other.letter()])
    }

    /// Whether it is player 2's by custom, whatever the other disc is.
    pub(super) fn is_second(self) -> bool {
        let is_at = |place: usize| customs().any(|pair| pair[place] == self.letter());
        is_at(1) && !is_at(0)
    }
}

/// Player 1's and player 2's letters: the common pairs, and this game's own in every language.
fn customs() -> impl Iterator<Item = [char; 2]> {
    let common =
        CUSTOMS.iter().flat_map(|&(one, others)| others.chars().map(move |two| [one, two]));
    let own = LANGUAGES.iter().map(|language| language.red_blue_green);
    common.chain(own.flat_map(|[red, blue, green]| [[red, blue], [blue, green]]))
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MINUS_ONE => f.write_str("-1"),
            Self(c) => f.write_str(&printable(&c.to_string())),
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
        // `0` is a disc on a board that has `-1` for an empty cell.
        Self::read(text).filter(|symbol| symbol.0 == '0' || !symbol.is_empty()).ok_or(NotASymbol)
    }
}

/// The kinds among `discs` with their counts, the likeliest first.
pub(super) fn kinds(discs: impl IntoIterator<Item = Symbol>) -> Vec<(Symbol, usize)> {
    let mut kinds: Vec<(Symbol, usize)> = Vec::new();
    for disc in discs {
        match kinds.iter_mut().find(|(kind, _)| *kind == disc) {
            Some((_, count)) => *count += 1,
            None => kinds.push((disc, 1)),
        }
    }
    kinds.sort_by_key(|&(kind, count)| Reverse((count, "12−xorybg".contains(kind.letter()))));
    kinds
}

/// How many of `cells` no board of two kinds of disc would hold. Digits from 3 up are columns,
/// unless the `opener` is one.
pub(super) fn strays(cells: &[Symbol], opener: Option<Symbol>) -> usize {
    let is_high = |symbol: Symbol| symbol.digit() > Some(2);
    let is_foreign =
        |cell: Symbol| is_high(cell) && !opener.is_some_and(is_high) || cell == Symbol::JUNK;
    let discs = || cells.iter().copied().filter(|cell| !cell.is_empty());
    let kinds = kinds(discs().filter(|&disc| !is_foreign(disc)));
    discs().count() - kinds.iter().take(2).map(|(_, count)| count).sum::<usize>()
}
