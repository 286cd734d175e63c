//! Sets of cells as the bits of a `u64`, one byte a column:
//!
//! ```text
//!         7 15 23 31 39 47 55     two spare rows, so that no line
//!         6 14 22 30 38 46 54     runs from one column into the next
//! row 6   5 13 21 29 37 45 53
//! row 5   4 12 20 28 36 44 52
//! row 4   3 11 19 27 35 43 51
//! row 3   2 10 18 26 34 42 50
//! row 2   1  9 17 25 33 41 49
//! row 1   0  8 16 24 32 40 48
//! ```
//!
//! These functions have no branches and are always inlined, so that the compiler can run them on
//! all the moves of a position at once, in vector registers.

use std::iter;

use crate::rules::{Cell, Column};

/// A set of cells.
pub type Cells = u64;

pub const BOTTOM_ROW: Cells = 0x01_01_01_01_01_01_01;
pub const BOARD: Cells = BOTTOM_ROW * 0b11_1111;
/// Rows 1, 3 and 5.
pub const ODD_ROWS: Cells = BOTTOM_ROW * 0b01_0101;
/// Rows 2, 4 and 6.
pub const EVEN_ROWS: Cells = BOTTOM_ROW * 0b10_1010;
/// Columns 1 to 4.
pub const LEFT_HALF: Cells = BOARD & 0xff_ff_ff_ff;

/// The distance in bits from a cell to the next one along a line.
pub const UP: u32 = 1;
pub const RIGHT: u32 = 8;
pub const RISING: u32 = RIGHT + UP;
pub const FALLING: u32 = RIGHT - UP;
pub const DIRECTIONS: [u32; 4] = [UP, RIGHT, RISING, FALLING];

/// The six cells of the column at `index`, or none for index 7.
#[inline(always)]
pub const fn column(index: usize) -> Cells {
    BOARD & (0xff << (8 * index))
}

pub fn cell(cell: Cell) -> Cells {
    1 << (8 * cell.column.index() + cell.row.height())
}

/// The columns that hold any of `cells`, from left to right.
pub fn columns_of(cells: Cells) -> impl Iterator<Item = Column> {
    Column::ALL.into_iter().filter(move |each| cells & column(each.index()) != 0)
}

/// Each of `cells` alone, from `a1` to `g6`.
#[inline(always)]
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    iter::from_fn(move || {
        let cell = first(cells);
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// The number of the bit of the [`first`] of `cells`, or 63 if there are none.
#[inline(always)]
pub const fn bit(cells: Cells) -> usize {
    (cells | 1 << 63).trailing_zeros() as usize
}

/// The index of the column that holds `cell`, which is its lane in a vector of moves.
#[inline(always)]
pub const fn lane(cell: Cells) -> usize {
    bit(cell) / 8
}

/// The [`lane`] of each of `cells`.
#[inline(always)]
pub fn lanes(cells: Cells) -> impl Iterator<Item = usize> {
    each(cells).map(lane)
}

/// The lowest cell in the leftmost column of `cells`, or none.
#[inline(always)]
pub const fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// The same cells, seen from behind the board.
#[inline(always)]
pub const fn mirror(cells: Cells) -> Cells {
    cells.swap_bytes() >> 8
}

/// The cells where a disc can land.
#[inline(always)]
pub const fn playable(filled: Cells) -> Cells {
    filled.wrapping_add(BOTTOM_ROW) & BOARD
}

/// In each column, the cells from the bottom up to the lowest of `ceilings`, or all if it has none.
#[inline(always)]
pub const fn up_to(ceilings: Cells) -> Cells {
    // The bit in the spare row stops the borrow at the end of each column.
    let stops = ceilings | BOTTOM_ROW << 6;
    (stops ^ stops.wrapping_sub(BOTTOM_ROW)) & BOARD
}

/// The first cell of every line of four, in direction `step`, that lies within `cells`.
#[inline(always)]
pub const fn line_starts(cells: Cells, step: u32) -> Cells {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// All four cells of the lines that begin at `starts`.
#[inline(always)]
pub const fn line_cells(starts: Cells, step: u32) -> Cells {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

/// The union of what `along` finds in each of the four directions.
#[inline(always)]
pub fn in_any_direction(along: impl Fn(u32) -> Cells) -> Cells {
    along(UP) | along(RIGHT) | along(RISING) | along(FALLING)
}

#[inline(always)]
pub fn has_line(cells: Cells) -> bool {
    in_any_direction(|step| line_starts(cells, step)) != 0
}

/// The empty cells that would give `discs` a line, whether or not a disc can land there yet.
#[inline(always)]
pub fn threats(discs: Cells, filled: Cells) -> Cells {
    let on_top = discs << UP & discs << (2 * UP) & discs << (3 * UP);
    let along = |step: u32| {
        let two_before = discs << step & discs << (2 * step);
        let two_after = discs >> step & discs >> (2 * step);
        two_before & (discs << (3 * step) | discs >> step)
            | two_after & (discs >> (3 * step) | discs << step)
    };
    (on_top | along(RIGHT) | along(RISING) | along(FALLING)) & BOARD & !filled
}

/// The moves after which an opponent with these `threats` cannot win at once.
#[inline(always)]
pub const fn safe_moves(filled: Cells, threats: Cells) -> Cells {
    let playable = playable(filled);
    let to_block = playable & threats;
    let candidates = if to_block == 0 { playable } else { to_block };
    // One disc cannot block two threats, and a disc beneath a threat makes it playable.
    if to_block == first(to_block) { candidates & !(threats >> UP) } else { 0 }
}

/// The first cells of the lines in direction `step` with at least one, two and three of `discs`.
/// Some may run off the board.
#[inline(always)]
pub const fn lines_holding(discs: Cells, step: u32) -> [Cells; 3] {
    let (near_either, near_both) = (discs | discs >> step, discs & discs >> step);
    let (far_either, far_both) = (near_either >> (2 * step), near_both >> (2 * step));
    [
        near_either | far_either,
        near_both | far_both | near_either & far_either,
        near_both & far_either | near_either & far_both,
    ]
}
