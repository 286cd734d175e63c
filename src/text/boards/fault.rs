//! Why a board is refused.

use super::Symbol;
use crate::rules::{Cell, Unreachable, Variant};

/// What is wrong with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardFault {
    /// A row has this many cells.
    #[error("a row of a board has 7 cells, and this one has {0}")]
    RowLength(usize),
    /// The board has this many rows: too many, or too few for one with an empty row.
    #[error("a board has 6 rows, or only those that hold discs, and this one has {0}")]
    RowCount(usize),
    /// The rows are numbered, and a number is missing.
    #[error("the numbers of the board's rows show that one is missing")]
    MissingRow,
    /// A board on one line has this many cells.
    #[error("a board has 42 cells, and this one has {0}")]
    CellCount(usize),
    /// Any of those faults, where the board is not to have the classic size.
    #[error("this does not fit a board of {} columns and {} rows", .0.width(), .0.height())]
    Size(Variant),
    /// A symbol is neither the empty cell nor one of the two discs.
    #[error("'{0}' is a third symbol (a board has one for an empty cell, and two for discs)")]
    ThirdSymbol(Symbol),
    /// A cell holds a word or a number, such as `NaN`, or is not text.
    #[error("a cell of the board holds something other than one symbol")]
    Junk,
    /// The disc in this cell has a hole beneath it.
    #[error("the disc in row {}, column {} is floating", .0.row, .0.column)]
    Floating(Cell),
    /// The counts are equal, and neither symbol opens by custom.
    #[error("'{0}' and '{1}' have as many discs each, so say which opened with --opener")]
    OpenerUnknown(Symbol, Symbol),
    /// The counts are equal, and the given opener is neither symbol.
    #[error("the opener '{0}' is neither of this board's discs")]
    OpenerAbsent(Symbol),
    /// The text says who is to move, and that is neither symbol.
    #[error("'{0}' is said to move next, but is neither of this board's discs")]
    MoverAbsent(Symbol),
    /// One position was wanted, and there is more.
    #[error("there is more here than one board")]
    Several,
    /// No game reaches it.
    #[error(transparent)]
    Unreachable(#[from] Unreachable),
}
