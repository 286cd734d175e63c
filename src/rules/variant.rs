//! Which board, and which rules.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Cell, Column, ColumnError, MAX_SIDE, Row};

/// The board's size and the rules that hold on it. A [`Game`](super::Game) carries its own.
///
/// It prints as its size, width first, and then whatever differs from the classic rules. It parses
/// from that, or from the name of a [`Preset`].
///
/// ```
/// use connect4::rules::Variant;
///
/// let variant = Variant::new(9, 6, 5)?.with_swap(true);
/// assert_eq!(variant.to_string(), "9x6-connect5-swap");
/// assert_eq!("five-swap".parse(), Ok(variant));
/// # Ok::<(), connect4::rules::VariantError>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Variant {
    width: u8,
    height: u8,
    connect: u8,
    popout: bool,
    swap: bool,
}

/// Why there is no such variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VariantError {
    /// There are too few columns, or too many.
    #[error("a board is 4 to 10 columns wide, not {0}")]
    Width(usize),
    /// There are too few rows, or too many.
    #[error("a board is 4 to 10 rows high, not {0}")]
    Height(usize),
    /// The winning line is too short, or too long.
    #[error("a line is 3, 4 or 5 discs long, not {0}")]
    Connect(usize),
    /// The winning line is longer than both sides.
    #[error("a line of 5 does not fit on a 4x4 board")]
    LineTooLong,
    /// The text names no variant.
    #[error("write a board as WIDTHxHEIGHT, or as little, classic, popout, big, wide or five")]
    Unknown,
}

impl Variant {
    /// Seven columns, six rows, and four in a line.
    pub const CLASSIC: Self = Self::plain(7, 6, 4);
    /// The fewest columns or rows. The most is [`MAX_SIDE`].
    pub const MIN_SIDE: usize = 4;

    const fn plain(width: u8, height: u8, connect: u8) -> Self {
        Self { width, height, connect, popout: false, swap: false }
    }

    /// A board of `width` columns and `height` rows, on which `connect` discs in a line win.
    pub fn new(width: usize, height: usize, connect: usize) -> Result<Self, VariantError> {
        let sides = Self::MIN_SIDE..=MAX_SIDE;
        if !sides.contains(&width) {
            Err(VariantError::Width(width))
        } else if !sides.contains(&height) {
            Err(VariantError::Height(height))
        } else if !(3..=5).contains(&connect) {
            Err(VariantError::Connect(connect))
        } else if connect > width.max(height) {
            Err(VariantError::LineTooLong)
        } else {
            Ok(Self::plain(width as u8, height as u8, connect as u8))
        }
    }

    /// The same rules on a board of another size.
    pub fn with_size(self, width: usize, height: usize) -> Result<Self, VariantError> {
        let Self { width, height, .. } = Self::new(width, height, self.connect())?;
        Ok(Self { width, height, ..self })
    }

    /// The same board, on which `connect` discs in a line win.
    pub fn with_connect(self, connect: usize) -> Result<Self, VariantError> {
        Ok(Self { connect: Self::new(self.width(), self.height(), connect)?.connect, ..self })
    }

    /// The same board, with or without [PopOut](Self::has_popout).
    pub const fn with_popout(self, popout: bool) -> Self {
        Self { popout, ..self }
    }

    /// The same board, with or without [the fair start](Self::has_swap).
    pub const fn with_swap(self, swap: bool) -> Self {
        Self { swap, ..self }
    }

    /// How many columns there are.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// How many rows there are.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many discs in a line win.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// Whether a player may pull a disc of their own out of the bottom row.
    pub const fn has_popout(self) -> bool {
        self.popout
    }

    /// Whether the second player may take the first disc.
    pub const fn has_swap(self) -> bool {
        self.swap
    }

    /// Whether this is [the classic game](Self::CLASSIC).
    pub fn is_classic(self) -> bool {
        self == Self::CLASSIC
    }

    /// How many discs fill the board.
    pub const fn cell_count(self) -> usize {
        self.width() * self.height()
    }

    /// Every column, from left to right.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone {
        (0..self.width).map(Column)
    }

    /// Every row, from the bottom up.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = Row> + ExactSizeIterator + Clone {
        (0..self.height).map(Row)
    }

    /// Every cell, column by column.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.columns().flat_map(move |column| self.rows().map(move |row| Cell { column, row }))
    }

    /// The column at `index`, counting from 0, if the board has one there.
    pub fn column(self, index: usize) -> Option<Column> {
        self.columns().nth(index)
    }

    /// The column whose number is `text`, if the board has it.
    pub fn parse_column(self, text: &str) -> Result<Column, ColumnError> {
        let column = Column::parse(text)?;
        self.has_column(column).then_some(column).ok_or(ColumnError::OutOfRange)
    }

    /// The middle column, or the left one of the middle two.
    pub const fn centre(self) -> Column {
        Column((self.width - 1) / 2)
    }

    /// One of the board's columns, as seen from behind.
    pub const fn mirror(self, column: Column) -> Column {
        Column(self.width.saturating_sub(column.0 + 1))
    }

    /// Whether `column` is on the board.
    pub const fn has_column(self, column: Column) -> bool {
        column.0 < self.width
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        self.has_column(cell.column) && cell.row.0 < self.height
    }

    /// The cell `right` columns across and `up` rows higher, if the board has one there.
    pub fn offset(self, cell: Cell, right: isize, up: isize) -> Option<Cell> {
        let (x, y) = (cell.column.0 as isize + right, cell.row.0 as isize + up);
        let is_inside = x >= 0 && x < self.width as isize && y >= 0 && y < self.height as isize;
        is_inside.then_some(Cell { column: Column(x as u8), row: Row(y as u8) })
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)?;
        if self.connect != Self::CLASSIC.connect {
            write!(f, "-connect{}", self.connect)?;
        }
        f.write_str(if self.popout { "-popout" } else { "" })?;
        f.write_str(if self.swap { "-swap" } else { "" })
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        let number = |digits: &str| digits.parse().map_err(|_| VariantError::Unknown);
        let mut parts = text.trim().split('-');
        let board = parts.next().unwrap_or_default();
        let board = match board.split_once(['x', 'X', '×']) {
            Some((width, height)) => Self::CLASSIC.with_size(number(width)?, number(height)?)?,
            None => board.parse().map(Preset::variant).map_err(|_| VariantError::Unknown)?,
        };
        parts.try_fold(board, |variant, rule| match (rule, rule.strip_prefix("connect")) {
            ("popout", _) => Ok(variant.with_popout(true)),
            ("swap", _) => Ok(variant.with_swap(true)),
            (_, Some(length)) => variant.with_connect(number(length)?),
            _ => Err(VariantError::Unknown),
        })
    }
}

/// A variant with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Preset {
    /// 5×4, and three in a line.
    Little,
    /// 7×6.
    Classic,
    /// 7×6, with PopOut.
    PopOut,
    /// 8×8.
    Big,
    /// 9×7.
    Wide,
    /// 9×6, and five in a line.
    Five,
}

impl Preset {
    /// Every preset, in the order in which they are offered.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its board and its rules.
    pub const fn variant(self) -> Variant {
        match self {
            Self::Little => Variant::plain(5, 4, 3),
            Self::Classic => Variant::CLASSIC,
            Self::PopOut => Variant::CLASSIC.with_popout(true),
            Self::Big => Variant::plain(8, 8, 4),
            Self::Wide => Variant::plain(9, 7, 4),
            Self::Five => Variant::plain(9, 6, 5),
        }
    }

    /// The preset that `variant` is, with or without a fair start.
    pub fn of(variant: Variant) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.variant() == variant.with_swap(false))
    }
}
