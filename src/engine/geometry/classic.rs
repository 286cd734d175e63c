//! Four in a row on 7×6, where everything is a constant. Two spare bits make each column a byte.

use super::{Bits, Geometry};

const BOTTOM_ROW: u64 = 0x01_01_01_01_01_01_01;
const ALL_CELLS: u64 = BOTTOM_ROW * 0b11_1111;

/// The lines through each cell. A line's bit is that of its leftmost cell, which is in the first
/// four columns, plus 32 for a diagonal. Rising diagonals start in the lower three rows and falling
/// ones in the upper, so none collide.
const LINES_THROUGH: [u64; 64] = {
    let mut through = [0; 64];
    let mut index = 0;
    while index < 4 * 32 {
        let (start, along) = (index / 4, index % 4);
        if start % 8 < 6 {
            through[start + 8 * along] |= 1 << start;
            through[start + along * if start % 8 < 3 { 9 } else { 7 }] |= 1 << (32 + start);
        }
        index += 1;
    }
    through
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Classic;

impl Classic {
    pub const ALL_LINES: u64 = ALL_CELLS & 0xffff_ffff | ALL_CELLS << 32;
}

impl Geometry for Classic {
    type Cells = u64;
    type Lines = u64;
    type Lanes<T: Copy + Default> = [T; 8];

    const IS_CLASSIC: bool = true;
    const LINE: u32 = 4;
    const LANES: usize = 8;

    #[inline(always)]
    fn width(self) -> u32 {
        7
    }

    #[inline(always)]
    fn height(self) -> u32 {
        6
    }

    #[inline(always)]
    fn stride(self) -> u32 {
        8
    }

    #[inline(always)]
    fn all_cells(self) -> u64 {
        ALL_CELLS
    }

    #[inline(always)]
    fn bottom_row(self) -> u64 {
        BOTTOM_ROW
    }

    #[inline(always)]
    fn last_player_rows(self) -> u64 {
        BOTTOM_ROW * 0b10_1010
    }

    #[inline(always)]
    fn left_half(self) -> u64 {
        ALL_CELLS & 0xff_ff_ff_ff
    }

    #[inline(always)]
    fn column(self, index: usize) -> u64 {
        ALL_CELLS & (0xff << (8 * index))
    }

    #[inline(always)]
    fn column_of(self, cell: u64) -> usize {
        cell.index() / 8
    }

    #[inline(always)]
    fn mirror(self, cells: u64) -> u64 {
        cells.swap_bytes() >> 8
    }

    #[inline(always)]
    fn lines_through(self, cell: u64) -> u64 {
        LINES_THROUGH[cell.index()]
    }
}
