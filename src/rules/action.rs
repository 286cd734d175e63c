//! What a player can do on their turn, and how it is written.

use std::{fmt, str::FromStr};

use super::Column;

/// What a player does on their turn. The classic game has only drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// Drops a disc into a column. Written `1` to `9`, and `0` for the tenth, as on a keyboard.
    Drop(Column),
    /// In PopOut, pulls the player's own disc out of the bottom of a column. Written `p4`.
    Pop(Column),
    /// With a fair start, takes the first disc as the second player's first move. Written `s`.
    Swap,
    /// In PopOut, takes the draw on a full board. Written `=`.
    Draw,
}

impl Action {
    /// The column of a drop or a pop.
    pub const fn column(self) -> Option<Column> {
        match self {
            Self::Drop(column) | Self::Pop(column) => Some(column),
            Self::Swap | Self::Draw => None,
        }
    }

    /// Whether it adds a disc.
    pub const fn is_drop(self) -> bool {
        matches!(self, Self::Drop(_))
    }

    /// The action that `text` starts with, and the rest of the text.
    pub(super) fn split_first(text: &str) -> Option<(Self, &str)> {
        let column = |digit: char| Column::from_index((digit.to_digit(10)? as usize + 9) % 10);
        let mut characters = text.chars();
        let action = match characters.next()? {
            'p' => Self::Pop(column(characters.next()?)?),
            's' => Self::Swap,
            '=' => Self::Draw,
            digit => Self::Drop(column(digit)?),
        };
        Some((action, characters.as_str()))
    }
}

impl From<Column> for Action {
    fn from(column: Column) -> Self {
        Self::Drop(column)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drop(column) => f.pad(&format!("{}", column.number() % 10)),
            Self::Pop(column) => f.pad(&format!("p{}", column.number() % 10)),
            Self::Swap => f.pad("s"),
            Self::Draw => f.pad("="),
        }
    }
}

/// Some text is not an [`Action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a move (write a column's digit, p and a digit, s or =)")]
pub struct NotAnAction;

/// Reads exactly what an action prints as.
impl FromStr for Action {
    type Err = NotAnAction;

    fn from_str(text: &str) -> Result<Self, NotAnAction> {
        match Self::split_first(text) {
            Some((action, "")) => Ok(action),
            _ => Err(NotAnAction),
        }
    }
}
