//! Where a board's cells lie among the bits of a number. Each column runs from the bottom up, and
//! has a spare bit on top, so that no line runs from one column into the next. This is 5×4:
//!
//! ```text
//! spare   4  9 14 19 24
//! row 4   3  8 13 18 23
//! row 3   2  7 12 17 22
//! row 2   1  6 11 16 21
//! row 1   0  5 10 15 20
//! ```
//!
//! These functions have no branches and are always inlined, so that the compiler can run them on
//! several moves of a position at once, in vector registers.

mod any_size;
mod bits;
mod classic;

use std::{fmt::Debug, ops::IndexMut};

pub use any_size::AnySize;
pub use bits::{Bits, Wide};
pub use classic::Classic;

use crate::rules::{Cell, Column};

/// Runs `$body` with `$board` as the geometry of `$variant`. The body is compiled five times,
/// whatever the number of sizes.
macro_rules! with_geometry {
    ($variant:expr, |$board:ident| $body:expr) => {{
        use $crate::engine::geometry::{AnySize, Classic, Wide, with_geometry};
        let (width, height) = ($variant.width(), $variant.height());
        match (width, height, $variant.connect()) {
            (7, 6, 4) => with_geometry!($board = Classic, $body),
            (_, _, 4) if width * (height + 1) <= 64 => {
                with_geometry!($board = &AnySize::<u64, 4>::new(width, height), $body)
            }
            (_, _, 4) => with_geometry!($board = &AnySize::<Wide, 4>::new(width, height), $body),
            (_, _, 3) => with_geometry!($board = &AnySize::<Wide, 3>::new(width, height), $body),
            _ => with_geometry!($board = &AnySize::<Wide, 5>::new(width, height), $body),
        }
    }};
    ($board:ident = $geometry:expr, $body:expr) => {{
        let $board = $geometry;
        $body
    }};
}
pub(super) use with_geometry;

/// A board's size and the length of its lines.
pub trait Geometry: Copy + Debug + PartialEq + Send + Sync {
    type Cells: Bits;
    /// A set of the rows and diagonals that could win.
    type Lines: Bits;
    /// One `T` for each column, padded to fill vector registers. An index in it is a *lane*.
    type Lanes<T: Copy + Default>: Copy + Default + AsRef<[T]> + IndexMut<usize, Output = T>;

    const IS_CLASSIC: bool;
    /// The discs in a winning line.
    const LINE: u32;
    const LANES: usize;

    fn width(self) -> u32;
    fn height(self) -> u32;
    /// The distance in bits from a column to the next.
    fn stride(self) -> u32;
    fn all_cells(self) -> Self::Cells;
    fn bottom_row(self) -> Self::Cells;
    /// The top row, and every second one beneath it. If the players keep answering in the same
    /// column, these go to whoever gets the board's last disc.
    fn last_player_rows(self) -> Self::Cells;
    /// The columns up to the middle, the middle one included.
    fn left_half(self) -> Self::Cells;
    /// The cells of a column, or none for one beyond the board.
    fn column(self, index: usize) -> Self::Cells;
    /// The index of the column that holds `cell`, or has it as its spare bit.
    fn column_of(self, cell: Self::Cells) -> usize;
    /// The same bits, seen from behind the board.
    fn mirror(self, cells: Self::Cells) -> Self::Cells;
    fn lines_through(self, cell: Self::Cells) -> Self::Lines;

    #[inline(always)]
    fn cell_count(self) -> u32 {
        self.width() * self.height()
    }

    /// The score of a win with the board's `disc`th disc, or 0 if the board is full before that.
    #[inline(always)]
    fn win_with(self, disc: u32) -> i32 {
        super::score::win_with(self.cell_count(), disc)
    }

    fn cell(self, cell: Cell) -> Self::Cells {
        let bit = self.stride() as usize * cell.column.index() + cell.row.height();
        Bits::from_number(1 << bit)
    }

    /// The column of each of `cells`, from left to right.
    fn columns_of(self, cells: Self::Cells) -> impl Iterator<Item = Column> {
        cells.each().filter_map(move |cell| Column::from_index(self.column_of(cell)))
    }

    /// How far a column is from the middle of the board, in halves of a column.
    #[inline(always)]
    fn off_centre(self, index: usize) -> usize {
        (2 * index + 1).abs_diff(self.width() as usize)
    }

    /// The distance in bits to the next cell of a column, a row, a rising and a falling diagonal.
    #[inline(always)]
    fn steps(self) -> [u32; 4] {
        [1, self.stride(), self.stride() + 1, self.stride() - 1]
    }

    #[inline(always)]
    fn spare_row(self) -> Self::Cells {
        self.bottom_row() << self.height()
    }

    /// The cells where a disc can land.
    #[inline(always)]
    fn playable(self, filled: Self::Cells) -> Self::Cells {
        filled.plus(self.bottom_row()) & self.all_cells()
    }

    /// In each column, the cells from the bottom up to the lowest of `ceilings`, or all if it has none.
    #[inline(always)]
    fn up_to(self, ceilings: Self::Cells) -> Self::Cells {
        // The spare bit stops the borrow at the end of each column.
        let stops = ceilings | self.spare_row();
        (stops ^ stops.minus(self.bottom_row())) & self.all_cells()
    }

    /// The whole of each column that holds any of `cells`.
    #[inline(always)]
    fn whole_columns(self, cells: Self::Cells) -> Self::Cells {
        let carries = cells.plus(self.all_cells()) & self.spare_row();
        carries.minus(carries >> self.height())
    }

    /// The first cell of every line, in direction `step`, that lies within `cells`.
    #[inline(always)]
    fn line_starts(self, cells: Self::Cells, step: u32) -> Self::Cells {
        let pairs = cells & cells >> step;
        let ends = pairs & pairs >> ((Self::LINE - 2) * step);
        if Self::LINE == 5 { ends & pairs >> step } else { ends }
    }

    /// All the cells of the lines that begin at `starts`.
    #[inline(always)]
    fn line_cells(self, starts: Self::Cells, step: u32) -> Self::Cells {
        let pairs = starts | starts << step;
        let ends = pairs | pairs << ((Self::LINE - 2) * step);
        if Self::LINE == 5 { ends | pairs << step } else { ends }
    }

    /// The union of what `along` finds in each of the four directions.
    #[inline(always)]
    fn in_any_direction(self, along: impl Fn(u32) -> Self::Cells) -> Self::Cells {
        let [up, right, rising, falling] = self.steps();
        along(up) | along(right) | along(rising) | along(falling)
    }

    #[inline(always)]
    fn has_line(self, cells: Self::Cells) -> bool {
        self.in_any_direction(
            #[inline(always)]
            |step| self.line_starts(cells, step),
        )
        .any()
    }

    /// The cells that would complete a line of `discs` in direction `step`, whatever is in them now.
    #[inline(always)]
    fn gaps_along(self, discs: Self::Cells, step: u32) -> Self::Cells {
        // The cells with all but two of a line just before them, and just after.
        let (mut before, mut after, mut between) = (discs << step, discs >> step, Bits::NONE);
        if Self::LINE >= 4 {
            (before, after) = (before & discs << (2 * step), after & discs >> (2 * step));
        }
        if Self::LINE == 5 {
            between = before & after;
            (before, after) = (before & discs << (3 * step), after & discs >> (3 * step));
        }
        let far = (Self::LINE - 1) * step;
        before & (discs << far | discs >> step) | after & (discs >> far | discs << step) | between
    }

    /// The gaps in rows and diagonals. Some may be off the board.
    #[inline(always)]
    fn gaps(self, discs: Self::Cells) -> Self::Cells {
        let [_, right, rising, falling] = self.steps();
        self.gaps_along(discs, right)
            | self.gaps_along(discs, rising)
            | self.gaps_along(discs, falling)
    }

    /// The empty cells that would give `discs` a line, whether or not a disc can land there yet.
    #[inline(always)]
    fn threats(self, discs: Self::Cells, filled: Self::Cells) -> Self::Cells {
        let pairs = discs << 1 & discs << 2;
        let on_top = if Self::LINE == 3 { pairs } else { pairs & pairs << (Self::LINE - 3) };
        (on_top | self.gaps(discs)) & self.all_cells() & !filled
    }

    /// The drops after which an opponent with these `threats` cannot win at once.
    #[inline(always)]
    fn safe_moves(self, filled: Self::Cells, threats: Self::Cells) -> Self::Cells {
        let playable = self.playable(filled);
        let to_block = playable & threats;
        let candidates = if to_block.any() { to_block } else { playable };
        // One disc cannot block two threats, and a disc beneath a threat makes it playable.
        if (to_block ^ to_block.first()).any() { Bits::NONE } else { candidates & !(threats >> 1) }
    }
}
