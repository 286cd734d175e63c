//! Words about boards and the editor.

use super::say;
use crate::rules::{BoardFault, MoveError, MoveFault, NotationError, Unreachable, text};

/// Why some typed or pasted text, or a link, is no position.
pub fn position_fault(error: &NotationError) -> String {
    match *error {
        NotationError::BadMove { number, fault } => move_fault(number, fault),
        NotationError::Blank => say!("position-blank"),
        NotationError::TooLong => say!("position-too-long"),
        NotationError::LinkWithoutPosition => say!("position-not-in-link"),
        NotationError::BadFirstPlayer => say!("position-link-first"),
        NotationError::BadSetup => say!("position-link-setup"),
        NotationError::Number => say!("position-number"),
        NotationError::BadBoard { line, fault } => board_fault(line, fault),
    }
}

fn move_fault(number: usize, fault: MoveFault) -> String {
    match fault {
        MoveFault::Refused(MoveError::ColumnFull(column)) | MoveFault::FullFromZero(column) => {
            say!("position-column-full", number = number, column = column.number())
        }
        MoveFault::Refused(MoveError::GameOver) => say!("position-game-over", number = number),
        MoveFault::Zero => say!("position-zero", number = number),
        MoveFault::PastSix => say!("position-past-six", number = number),
        MoveFault::NotAColumn(written) => {
            let written = text::printable(&written.to_string());
            say!("position-not-a-column", number = number, written = written)
        }
        MoveFault::WrongRow { written, lands } => {
            let row = lands.row.number();
            say!("position-wrong-row", number = number, written = written, row = row)
        }
    }
}

fn board_fault(line: u64, fault: BoardFault) -> String {
    match fault {
        BoardFault::RowLength(cells) => say!("board-row-length", line = line, cells = cells),
        BoardFault::RowCount(rows) => say!("board-row-count", rows = rows),
        BoardFault::MissingRow => say!("board-missing-row"),
        BoardFault::CellCount(cells) => say!("board-cell-count", cells = cells),
        BoardFault::ThirdSymbol(symbol) => {
            say!("board-third-symbol", line = line, symbol = symbol.to_string())
        }
        BoardFault::Floating(cell) => {
            say!("board-floating", row = cell.row.number(), column = cell.column.number())
        }
        BoardFault::OpenerUnknown(one, other) => {
            say!("board-opener-unknown", one = one.to_string(), other = other.to_string())
        }
        BoardFault::OpenerAbsent(symbol) => {
            say!("board-opener-absent", symbol = symbol.to_string())
        }
        BoardFault::Several => say!("board-several", line = line),
        BoardFault::Unreachable(Unreachable::Count { opener, other }) => {
            say!("board-count", opener = opener, other = other)
        }
        BoardFault::Unreachable(Unreachable::PlayedOn) => say!("board-played-on"),
        BoardFault::Unreachable(Unreachable::NoOrder) => say!("board-no-order"),
    }
}
