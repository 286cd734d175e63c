//! A board whose size is chosen at run time.

use std::array;

use super::{Bits, Geometry};
use crate::rules::MAX_SIDE;

const LANES: usize = MAX_SIDE.next_multiple_of(4);

/// The masks and tables of one size, for lines of `LINE` discs.
#[derive(Debug, PartialEq)]
pub struct AnySize<Cells, const LINE: u32> {
    width: u32,
    height: u32,
    all_cells: Cells,
    bottom_row: Cells,
    last_player_rows: Cells,
    left_half: Cells,
    columns: [Cells; LANES],
    /// Mirroring swaps the halves, then each half's halves, and so on. Each swap has the mask of
    /// its left parts, and their distance from the right ones.
    swaps: [(Cells, u32); 3],
    column_of_bit: [u8; 128],
    /// Lines only order moves, so if there are more than bits, the outermost are left out.
    lines_through: [Cells; 128],
}

impl<Cells: Bits, const LINE: u32> AnySize<Cells, LINE> {
    pub fn new(width: usize, height: usize) -> Self {
        let stride = height + 1;
        let first_columns = |count: usize| (1_u128 << (count * stride)) - 1;
        let bottom_row = first_columns(width) / first_columns(1);
        let column = (1_u128 << height) - 1;
        let all_cells = bottom_row * column;

        let mut part_starts = 1_u128;
        let swaps = [width, width / 2, width / 4].map(|part| {
            let distance = part.div_ceil(2) * stride;
            let left_parts = part_starts * first_columns(part / 2);
            part_starts |= part_starts << distance;
            (Bits::from_number(left_parts), distance as u32)
        });

        let off_centre = |bit: usize| {
            (2 * (bit / stride) + 1).abs_diff(width) + (2 * (bit % stride) + 1).abs_diff(height)
        };
        let line_from =
            |start: usize, step: usize| (0..LINE as usize).map(move |n| start + n * step);
        let mut lines: Vec<_> = (0..width * stride)
            .flat_map(|start| [stride, stride + 1, stride - 1].map(|step| line_from(start, step)))
            .filter(|line| line.clone().all(|bit| bit < 128 && all_cells >> bit & 1 == 1))
            .collect();
        lines.sort_by_cached_key(|line| line.clone().map(off_centre).sum::<usize>());
        let mut lines_through = [Cells::NONE; 128];
        for (number, line) in (0..128).zip(lines) {
            for bit in line {
                lines_through[bit] = lines_through[bit] | Cells::from_number(1 << number);
            }
        }

        Self {
            width: width as u32,
            height: height as u32,
            all_cells: Bits::from_number(all_cells),
            bottom_row: Bits::from_number(bottom_row),
            last_player_rows: Bits::from_number(bottom_row * (0xaaa >> (12 - height))),
            left_half: Bits::from_number(all_cells & first_columns(width.div_ceil(2))),
            columns: array::from_fn(|index| {
                Bits::from_number(all_cells & column << (index * stride))
            }),
            swaps,
            column_of_bit: array::from_fn(|bit| (bit / stride) as u8),
            lines_through,
        }
    }
}

impl<Cells: Bits, const LINE: u32> Geometry for &AnySize<Cells, LINE> {
    type Cells = Cells;
    type Lines = Cells;
    type Lanes<T: Copy + Default> = [T; LANES];

    const IS_CLASSIC: bool = false;
    const LINE: u32 = LINE;
    const LANES: usize = LANES;

    #[inline(always)]
    fn width(self) -> u32 {
        self.width
    }

    /// The clamp changes nothing, but shows the compiler that no shift can overflow.
    #[inline(always)]
    fn height(self) -> u32 {
        self.height.clamp(4, MAX_SIDE as u32)
    }

    #[inline(always)]
    fn stride(self) -> u32 {
        self.height() + 1
    }

    #[inline(always)]
    fn all_cells(self) -> Cells {
        self.all_cells
    }

    #[inline(always)]
    fn bottom_row(self) -> Cells {
        self.bottom_row
    }

    #[inline(always)]
    fn last_player_rows(self) -> Cells {
        self.last_player_rows
    }

    #[inline(always)]
    fn left_half(self) -> Cells {
        self.left_half
    }

    #[inline(always)]
    fn column(self, index: usize) -> Cells {
        self.columns[index]
    }

    #[inline(always)]
    fn column_of(self, cell: Cells) -> usize {
        self.column_of_bit[cell.index()].into()
    }

    #[inline(always)]
    fn mirror(self, mut cells: Cells) -> Cells {
        for (left_parts, distance) in self.swaps {
            let distance = distance.clamp(1, 63);
            let differences = (cells ^ cells >> distance) & left_parts;
            cells = cells ^ differences ^ differences << distance;
        }
        cells
    }

    #[inline(always)]
    fn lines_through(self, cell: Cells) -> Cells {
        self.lines_through[cell.index()]
    }
}
