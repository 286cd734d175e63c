//! Columns, rows and cells that cannot lie outside the largest grid.

use std::{fmt, num::IntErrorKind, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Variant;

/// The most columns or rows that a board can have.
pub const MAX_SIDE: usize = 10;
/// The classic grid's width.
pub const COLUMNS: usize = 7;
/// The classic grid's height.
pub const ROWS: usize = 6;

/// A column. People number them from 1, at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub(super) u8);

impl Column {
    /// Every column of the classic grid, from left to right.
    pub const ALL: [Self; COLUMNS] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// Column 4, the centre of the classic grid.
    pub const CENTRE: Self = Self(3);

    /// The column at `index`, counting from 0.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < MAX_SIDE).then_some(Self(index as u8))
    }

    /// The column that people call `number`, counting from 1.
    pub fn from_number(number: usize) -> Option<Self> {
        Self::from_index(number.checked_sub(1)?)
    }

    /// From 0, at the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 1, at the left.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The column `steps` to the right, or to the left if negative.
    pub fn offset(self, steps: isize) -> Option<Self> {
        Self::ALL.get(self.index().checked_add_signed(steps)?).copied()
    }

    /// The same column as seen from behind the board.
    pub const fn mirrored(self) -> Self {
        Self::ALL[COLUMNS - 1 - self.index()]
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Why some text does not name a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ColumnError {
    /// The text is not a whole number.
    #[error("not a number")]
    NotANumber,
    /// The text is a whole number, of any size, that no column of the board has.
    #[error("no such column")]
    OutOfRange,
}

/// Reads the number of a column of the classic grid, ignoring white space round it.
impl FromStr for Column {
    type Err = ColumnError;

    fn from_str(text: &str) -> Result<Self, ColumnError> {
        Variant::CLASSIC.parse_column(text)
    }
}

impl Column {
    /// Reads the number of a column of any board, ignoring white space round it.
    pub fn parse(text: &str) -> Result<Self, ColumnError> {
        let text = text.trim();
        let number = text.parse::<isize>().map_err(|error| {
            // Parsing reports an overflow before it has looked at the rest of the text.
            let overflowed =
                matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow);
            if overflowed && text.bytes().skip(1).all(|byte| byte.is_ascii_digit()) {
                ColumnError::OutOfRange
            } else {
                ColumnError::NotANumber
            }
        })?;
        usize::try_from(number).ok().and_then(Self::from_number).ok_or(ColumnError::OutOfRange)
    }
}

/// A row. People number them from 1, at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(pub(super) u8);

impl Row {
    /// Row 1.
    pub const BOTTOM: Self = Self(0);
    /// Every row of the classic grid, from the bottom up.
    pub const ALL: [Self; ROWS] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The row with `height` rows beneath it.
    pub fn from_height(height: usize) -> Option<Self> {
        (height < MAX_SIDE).then_some(Self(height as u8))
    }

    /// From 0, at the bottom.
    pub const fn height(self) -> usize {
        self.0 as usize
    }

    /// From 1, at the bottom.
    pub const fn number(self) -> usize {
        self.height() + 1
    }

    /// The row `steps` higher, or lower if negative.
    pub fn offset(self, steps: isize) -> Option<Self> {
        Self::ALL.get(self.height().checked_add_signed(steps)?).copied()
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One hole of the grid. It prints as `a1` at the bottom left, and sorts column by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// The cell's column.
    pub column: Column,
    /// The cell's row.
    pub row: Row,
}

impl Cell {
    /// All 42 cells, column by column.
    pub fn all() -> impl Iterator<Item = Self> {
        Column::ALL.into_iter().flat_map(|column| Row::ALL.map(|row| Self { column, row }))
    }

    /// The cell `right` columns across and `up` rows higher, if the grid has one there.
    pub fn offset(self, right: isize, up: isize) -> Option<Self> {
        Some(Self { column: self.column.offset(right)?, row: self.row.offset(up)? })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column.0), self.row)
    }
}
