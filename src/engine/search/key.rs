//! One key for positions that must have the same score.

use crate::engine::{
    bitboard::{self, BOARD, BOTTOM_ROW, Cells},
    position::Position,
};

/// The table's key for `position`: in each column the mover's discs, under a bit that marks the
/// column's height. Discs whose colour no longer matters count as the waiter's.
///
/// Sound because the rest of a game depends only on the columns' heights and on which lines each
/// player can still complete, and recolouring changes neither. A disc in one of the mover's open
/// lines is kept, so none of them closes. So is any disc in a line that the waiter would gain if
/// all the others were recoloured, so none opens.
#[inline(always)]
pub fn key(position: Position) -> u64 {
    let Position { filled, mover } = position;
    let building = mover & in_unfinished_lines(BOARD & !position.waiter(), filled);
    let blocking = mover & in_unfinished_lines(BOARD & !building, filled);
    building | blocking | filled.wrapping_add(BOTTOM_ROW)
}

/// The cells of the lines that lie within `room` and still have an empty cell.
#[inline(always)]
fn in_unfinished_lines(room: Cells, filled: Cells) -> Cells {
    bitboard::in_any_direction(
        #[inline(always)]
        |step| {
            let starts = bitboard::line_starts(room, step) & !bitboard::line_starts(filled, step);
            bitboard::line_cells(starts, step)
        },
    )
}
