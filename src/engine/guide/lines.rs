//! How far each player has got with each row and diagonal of four.

use crate::engine::bitboard::{self, BOARD, Cells, FALLING, RIGHT, RISING};

/// A set of the 24 rows and 24 diagonals of four, each as the bit of its leftmost cell. That cell
/// is in the first four columns, so the rows fit in the low half and the diagonals in the high.
pub type Lines = u64;

/// Rising diagonals start in the lower three rows and falling ones in the upper, so none collide.
const fn pack(rows: Cells, rising: Cells, falling: Cells) -> Lines {
    rows | (rising | falling) << 32
}

/// The lines through each cell, by its bit.
const THROUGH: [Lines; 64] = {
    const fn starts(cell: Cells, step: u32) -> Cells {
        bitboard::lines_holding(cell, step)[0] & bitboard::line_starts(BOARD, step)
    }
    let mut through = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        let cell = 1 << bit;
        through[bit] = pack(starts(cell, RIGHT), starts(cell, RISING), starts(cell, FALLING));
        bit += 1;
    }
    through
};

const ALL: Lines = BOARD & 0xffff_ffff | BOARD << 32;

#[inline(always)]
pub fn through(cell: Cells) -> Lines {
    THROUGH[bitboard::bit(cell)]
}

/// The lines that hold at least one, two and three of a player's discs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress([Lines; 3]);

impl Progress {
    pub fn of(discs: Cells) -> Self {
        bitboard::each(discs).fold(Self::default(), Self::with)
    }

    /// The progress after one more disc.
    #[inline(always)]
    pub fn with(self, cell: Cells) -> Self {
        let ([one, two, three], lines) = (self.0, through(cell));
        Self([one | lines, two | one & lines, three | two & lines])
    }

    /// The lines that hold none of the player's discs, and so are open to the opponent.
    #[inline(always)]
    pub fn untouched(self) -> Lines {
        ALL & !self.0[0]
    }

    /// The lines that hold exactly `discs` of the player's, 1 or 2, and none of the opponent's.
    #[inline(always)]
    pub fn open_with(self, discs: usize, opponent: Self) -> Lines {
        self.0[discs - 1] & !self.0[discs] & opponent.untouched()
    }
}
