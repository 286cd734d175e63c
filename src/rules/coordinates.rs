//! Columns, rows and cells that cannot lie outside the grid.

use std::{fmt, num::IntErrorKind, str::FromStr};

use serde::{Deserialize, Serialize};

/// The grid's width.
pub const COLUMNS: usize = 7;
/// The grid's height.
pub const ROWS: usize = 6;

/// One of the seven columns. People number them 1 to 7 from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// Every column, from left to right.
    pub const ALL: [Self; COLUMNS] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// Column 4.
    pub const CENTRE: Self = Self(3);

    /// The column at `index`, counting from 0.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The column that people call `number`, counting from 1.
    pub fn from_number(number: usize) -> Option<Self> {
        Self::from_index(number.checked_sub(1)?)
    }

    /// 0 to 6, from the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 1 to 7, from the left.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The column `steps` to the right, or to the left if negative.
    pub fn offset(self, steps: isize) -> Option<Self> {
        Self::from_index(self.index().checked_add_signed(steps)?)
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
    /// The text is a whole number, of any size, outside 1 to 7.
    #[error("not a column from 1 to 7")]
    OutOfRange,
}

/// Reads a column's number, ignoring white space round it.
impl FromStr for Column {
    type Err = ColumnError;

    fn from_str(text: &str) -> Result<Self, ColumnError> {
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

/// One of the six rows. People number them 1 to 6 from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(u8);

impl Row {
    /// Every row, from the bottom up.
    pub const ALL: [Self; ROWS] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The row with `height` rows beneath it.
    pub fn from_height(height: usize) -> Option<Self> {
        Self::ALL.get(height).copied()
    }

    /// 0 to 5, from the bottom.
    pub const fn height(self) -> usize {
        self.0 as usize
    }

    /// 1 to 6, from the bottom.
    pub const fn number(self) -> usize {
        self.height() + 1
    }

    /// The row `steps` higher, or lower if negative.
    pub fn offset(self, steps: isize) -> Option<Self> {
        Self::from_height(self.height().checked_add_signed(steps)?)
    }

    /// Where the grid's array keeps this row: its row 0 is the top.
    pub(super) const fn array_index(self) -> usize {
        ROWS - self.number()
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One hole of the grid. It prints as `a1` (bottom left) to `g6`, and sorts in that order.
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
