//! Boards as text: finding them among other lines, and turning them into positions.
//!
//! `scanner` decides which lines make a board, `row` and `flat` cut lines into cells, and
//! `picture` gives the cells their meaning.

mod flat;
mod frame;
mod picture;
mod row;
// Files of boards are the command line's, and a browser has none.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod scanner;
mod symbol;
mod window;
mod words;

pub use scanner::{Found, Scanner};
pub use symbol::{NotASymbol, Symbol};
pub use window::{Feed, Overlong, Wait};

use super::{Cell, Conventions, NotationError, Position, Unreachable};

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
    /// One position was wanted, and there is more.
    #[error("there is more here than one board")]
    Several,
    /// No game reaches it.
    #[error(transparent)]
    Unreachable(#[from] Unreachable),
}

/// A fault, and the number of the line that has it.
pub type Faulty = (u64, BoardFault);

/// The one board in `text`, if it has any. Sentences round it, as in a chat, are ignored.
pub(super) fn read_one(
    text: &str,
    conventions: Conventions,
) -> Option<Result<Position, NotationError>> {
    let text = text.replace("\r\n", "\n");
    let pasted = Pasted { lines: text.split(['\n', '\r']), conventions };
    let (mut board, mut extra) = (None, None);
    for (line, found) in Scanner::new(pasted, conventions) {
        match found {
            Found::Board { position: Err((line, fault)), .. } => {
                return Some(Err(NotationError::BadBoard { line, fault }));
            }
            Found::Board { position: Ok(position), .. } if board.is_none() => {
                board = Some(position);
            }
            Found::Line(Ok(text)) if is_sentence(&text, conventions) => {}
            _ => extra = extra.or(Some(line)),
        }
    }
    let several = |line| NotationError::BadBoard { line, fault: BoardFault::Several };
    board.map(|board| extra.map_or(Ok(board), |line| Err(several(line))))
}

fn is_sentence(text: &str, conventions: Conventions) -> bool {
    let mut letters: Vec<char> = text.chars().filter(|c| c.is_alphabetic()).collect();
    letters.sort_unstable();
    letters.dedup();
    letters.len() > 3 && conventions.read_moves(text).is_err()
}

struct Pasted<I> {
    lines: I,
    conventions: Conventions,
}

impl<'a, I: Iterator<Item = &'a str>> Feed for Pasted<I> {
    fn next_line(&mut self, _: Wait) -> Option<Result<String, Overlong>> {
        self.lines.next().map(|line| Ok(line.to_owned()))
    }

    fn is_blank(&self, line: &str) -> bool {
        line.chars().find(|c| !c.is_whitespace() && *c != '\u{feff}').is_none_or(|c| c == '#')
    }

    fn is_moves(&self, line: &str) -> bool {
        self.conventions.read_moves(line).is_ok()
    }
}
