//! Why some text is not a position.

use super::BoardFault;
use crate::rules::{Cell, Column, MoveError, VariantError};

/// Longer text is refused unread. The longest game, in PopOut, takes under 2,000 bytes.
pub const MAX_POSITION_BYTES: usize = 4096;

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// One move is at fault.
    #[error("move {number}: {fault}")]
    BadMove {
        /// Which move, counting from 1.
        number: usize,
        /// What is wrong with it.
        fault: MoveFault,
    },
    /// There are no moves at all.
    #[error("there are no moves (write - for the empty grid)")]
    Blank,
    /// The text is longer than [`MAX_POSITION_BYTES`].
    #[error("the position is longer than {MAX_POSITION_BYTES} bytes")]
    TooLong,
    /// A link carries no `pos` parameter.
    #[error("the link has no pos=MOVES in it")]
    LinkWithoutPosition,
    /// A link ends where its moves should begin.
    #[error("the link is cut off before its moves (the empty grid is pos=-)")]
    LinkCutOff,
    /// A link's `board` parameter names no board.
    #[error("the link's board= is wrong: {0}")]
    BadVariant(VariantError),
    /// A link's `first` parameter names no player.
    #[error("the link's first= must be 1 or 2")]
    BadFirstPlayer,
    /// A link's `setup` parameter is no number of its moves.
    #[error("the link's setup= must be a number of its moves")]
    BadSetup,
    /// The text is a number such as `1.234` or `5.55E+24`, which may have lost moves.
    #[error("a spreadsheet has turned the moves into a number (format their column as text)")]
    Number,
    /// The text is a board, and the board is at fault.
    #[error("line {line}: {fault}")]
    BadBoard {
        /// Which line of the text, counting from 1.
        line: u64,
        /// What is wrong with it.
        fault: BoardFault,
    },
}

/// What is wrong with one move of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    /// The rules refuse it.
    #[error(transparent)]
    Refused(#[from] MoveError),
    /// It is a `0`.
    #[error("there is no column 0 (columns count from 1)")]
    Zero,
    /// It is some other character that names no column.
    #[error("{0:?} is not a column (use 1 to 7, or a to g)")]
    NotAColumn(char),
    /// It is no move on a board that is not the classic one.
    #[error("{0:?} is not a move on this board")]
    NotAMove(char),
    /// It names a cell other than the one where its disc lands.
    #[error("wrong row: the disc lands on {lands}, not in row {written}")]
    WrongRow {
        /// The row as written.
        written: u32,
        /// Where the disc lands.
        lands: Cell,
    },
    /// It is a 7, an 8 or a 9, and columns count from 0.
    #[error("with --zero-based the columns are 0 to 6")]
    PastSix,
    /// Its column is full, and columns count from 0.
    #[error("column {} is full", .0.index())]
    FullFromZero(Column),
}
