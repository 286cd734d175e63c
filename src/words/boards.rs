//! Words about boards and the editor.

use super::{Status, say};
use crate::{
    rules::{Cell, Disc, MoveError, Outcome, Unreachable},
    session::{
        Seats,
        editor::{BoardStatus, Edit, Editor, Tool},
    },
    text::{self, BoardFault, MoveFault, NotationError},
};

/// Why some typed or pasted text, or a link, is no position.
pub fn position_fault(error: &NotationError) -> String {
    match *error {
        NotationError::BadMove { number, fault } => move_fault(number, fault),
        NotationError::Blank => say!("position-blank"),
        NotationError::TooLong => say!("position-too-long"),
        NotationError::LinkWithoutPosition => say!("position-not-in-link"),
        NotationError::LinkCutOff => say!("position-link-cut-off"),
        NotationError::BadVariant(_) => say!("position-link-board"),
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
        MoveFault::Refused(_) | MoveFault::NotAMove(_) => {
            say!("position-not-allowed", number = number)
        }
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
        BoardFault::Size(variant) => say!(
            "board-wrong-size",
            line = line,
            width = variant.width(),
            height = variant.height()
        ),
        BoardFault::Junk => say!("board-junk", line = line),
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
        BoardFault::MoverAbsent(symbol) => say!("board-mover-absent", symbol = symbol.to_string()),
        BoardFault::Several => say!("board-several", line = line),
        BoardFault::Unreachable(Unreachable::Count { opener, other }) => {
            say!("board-count", opener = opener, other = other)
        }
        BoardFault::Unreachable(Unreachable::PlayedOn) => say!("board-played-on"),
        BoardFault::Unreachable(Unreachable::NoOrder) => say!("board-no-order"),
        BoardFault::Unreachable(Unreachable::TooManyOrders) => say!("board-too-many-orders"),
    }
}

/// What is right or wrong with the editor's board.
pub fn standing(editor: &Editor, seats: &Seats) -> String {
    let colour = |player| seats.colour(player).name();
    match editor.standing() {
        BoardStatus::ToMove(player) => say!("editor-to-move", colour = colour(player)),
        BoardStatus::EitherToMove(player) => {
            say!("editor-who-is-next", discs = editor.grid().count(player))
        }
        BoardStatus::Over(Outcome::Win(winner)) => say!("editor-won", colour = colour(winner)),
        BoardStatus::Over(Outcome::Draw) => say!("editor-drawn"),
        BoardStatus::TooFew(player, discs) => {
            say!("editor-too-few", colour = colour(player), discs = discs)
        }
        BoardStatus::PlayedOn => say!("editor-played-on"),
        BoardStatus::NoOrder => say!("editor-no-order"),
        BoardStatus::TooManyOrders => say!("editor-too-many-orders"),
    }
}

/// How to use the tool in hand.
pub fn guidance(editor: &Editor) -> String {
    match editor.tool() {
        Tool::Eraser => say!("editor-tap-to-remove"),
        Tool::Disc(_) if editor.grid().discs().next().is_none() => say!("editor-tap-to-add"),
        Tool::Disc(_) => say!("editor-tap-to-add-or-change"),
    }
}

/// Why the latest try changed nothing.
pub fn refusal(editor: &Editor) -> Option<String> {
    match editor.last_edit()? {
        Edit::ColumnFull(column) => Some(say!("editor-column-full", column = column.number())),
        Edit::PasteRefused(error) => Some(position_fault(error)),
        _ => None,
    }
}

/// What pressing `cell` would do.
pub fn cell_action(editor: &Editor, seats: &Seats, cell: Cell) -> String {
    let (row, column) = (cell.row.number(), cell.column.number());
    let colour = |player| seats.colour(player).name();
    match (editor.grid()[cell], editor.tool()) {
        (None, Tool::Disc(player)) => {
            say!("editor-add", colour = colour(player), row = row, column = column)
        }
        (None, Tool::Eraser) => say!("editor-remove-top", column = column),
        (Some(owner), Tool::Disc(_)) => {
            say!("editor-change", colour = colour(owner), row = row, column = column)
        }
        (Some(owner), Tool::Eraser) => {
            say!("editor-remove", colour = colour(owner), row = row, column = column)
        }
    }
}

pub(super) fn status(editor: &Editor, seats: &Seats) -> Status {
    let (headline, detail) = (title(), standing(editor, seats));
    let prompt = refusal(editor).unwrap_or_else(|| guidance(editor));
    let place = |cell: Cell| (cell.row.number(), cell.column.number());
    let edit = match editor.last_edit() {
        Some(&Edit::Added(Disc { player, cell }) | &Edit::Changed(Disc { player, cell })) => {
            let (colour, (row, column)) = (seats.colour(player).name(), place(cell));
            say!("editor-disc-is", colour = colour, row = row, column = column)
        }
        Some(&Edit::Removed(cell)) => {
            let (row, column) = place(cell);
            say!("editor-removed", row = row, column = column)
        }
        Some(Edit::Pasted) => say!("editor-pasted"),
        Some(Edit::Cleared) => say!("editor-cleared"),
        Some(Edit::Undone) => say!("editor-undone"),
        Some(Edit::ColumnFull(_) | Edit::PasteRefused(_)) => {
            return Status {
                spoken: prompt.clone(),
                headline,
                prompt,
                detail,
                ..Status::default()
            };
        }
        None => prompt.clone(),
    };
    Status {
        spoken: super::sentences([&edit, &detail]),
        headline,
        prompt,
        detail,
        ..Status::default()
    }
}

pub fn title() -> String {
    say!("editor-title")
}
