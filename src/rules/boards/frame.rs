//! The lines round a board: borders, column numbers and captions.

use super::{
    Symbol,
    words::{self, BARS, cells, is_gap},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frame {
    /// Only brackets, or the fence of a block of code.
    Bracket,
    Border,
    /// Column numbers that nobody would write as moves.
    Ruler,
    /// Column numbers that are moves too, such as `1234567`.
    BareRuler {
        is_compact: bool,
    },
    /// What `show` and `play` print beneath the grid.
    Caption(Option<Turn>),
}

/// What a caption says of the turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Next(Symbol),
    Last(Symbol),
}

impl Frame {
    /// `written` is the line as it came, and `text` the same made plain.
    pub fn new(written: &str, text: &str, is_moves: impl Fn() -> bool) -> Option<Self> {
        let trimmed = text.trim();
        let code = words::without_code(trimmed);
        if trimmed.starts_with("```") && !trimmed.contains(['.', '0', ' '])
            || code.contains(['[', ']']) && code.chars().all(is_gap) && words::depth(code) != 0
        {
            return Some(Self::Bracket);
        }
        if is_border(trimmed) {
            return Some(Self::Border);
        }
        let marks: String = cells(text).iter().take(8).map(|cell| cell.0).collect();
        if ["1234567", "0123456", "abcdefg"].contains(&marks.as_str()) {
            let is_compact = words::words(text).count() == 1;
            let is_drawn = written.contains('\u{20e3}') || text.starts_with("  ") && !is_compact;
            let is_bare = !is_drawn && !text.contains(BARS) && is_moves();
            return Some(if is_bare { Self::BareRuler { is_compact } } else { Self::Ruler });
        }
        caption(trimmed).map(Self::Caption)
    }
}

fn is_border(text: &str) -> bool {
    let is_stroke = |c: char| {
        "-=+~*‾¯".contains(c) || matches!(c, '\u{2500}'..='\u{259f}') && !BARS.contains(&c)
    };
    // Seven underscores are a row, and more are a line.
    let is_underline = |c: char| c == '_' && text.contains("________");
    let strokes = text.chars().filter(|&c| is_stroke(c) || is_underline(c)).count();
    let is_other = |c: char| is_gap(c) || "/\\".contains(c);
    strokes >= 3 && text.chars().all(|c| is_stroke(c) || is_underline(c) || is_other(c))
}

/// `show` always gives player 1 blue discs, and player 2 green ones.
fn caption(text: &str) -> Option<Option<Turn>> {
    let disc = |name: &str| match name {
        "Player 1" => Some(Symbol('b')),
        "Player 2" => Some(Symbol('g')),
        _ => None,
    };
    if let Some(name) = text.strip_suffix(" is to move.") {
        Some(disc(name).map(Turn::Next))
    } else if let Some((_, placed)) = text.split_once(" has placed a") {
        let colour = placed.split(' ').nth(1)?.chars().next()?;
        Some(Some(Turn::Last(Symbol(colour))))
    } else if let Some(name) = text.strip_suffix(" wins!") {
        Some(disc(name).map(Turn::Last))
    } else {
        (text == "It's a draw!").then_some(None)
    }
}
