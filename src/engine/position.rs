//! A game as the search sees it: two sets of cells.

use super::bitboard::{self, Cells};
use crate::rules::{COLUMNS, Column, Game, ROWS};

/// How many discs fill the board.
pub const CELLS: u32 = (COLUMNS * ROWS) as u32;

/// The discs on the board, from the side of the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Both players' discs.
    pub filled: Cells,
    /// The discs of the player to move.
    pub mover: Cells,
}

impl Position {
    /// The discs of the player who has just moved.
    #[inline(always)]
    pub fn waiter(self) -> Cells {
        self.filled ^ self.mover
    }

    #[inline(always)]
    pub fn discs(self) -> u32 {
        self.filled.count_ones()
    }

    #[inline(always)]
    pub fn playable(self) -> Cells {
        bitboard::playable(self.filled)
    }

    /// Where a disc lands in `column`: no cell if it is full.
    pub fn landing(self, column: Column) -> Cells {
        self.playable() & bitboard::column(column.index())
    }

    /// The position after a disc lands on `cell`, which must be playable.
    #[inline(always)]
    pub fn after(self, cell: Cells) -> Self {
        Self { mover: self.waiter(), filled: self.filled | cell }
    }

    #[inline(always)]
    pub fn mover_threats(self) -> Cells {
        bitboard::threats(self.mover, self.filled)
    }

    #[inline(always)]
    pub fn waiter_threats(self) -> Cells {
        bitboard::threats(self.waiter(), self.filled)
    }

    /// The moves that win at once.
    pub fn winning_moves(self) -> Cells {
        self.mover_threats() & self.playable()
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(self) -> Cells {
        bitboard::safe_moves(self.filled, self.waiter_threats())
    }

    /// The position after each legal move, from left to right.
    pub fn children(self) -> impl Iterator<Item = Self> {
        bitboard::each(self.playable()).map(move |cell| self.after(cell))
    }

    pub fn mirrored(self) -> Self {
        Self { filled: bitboard::mirror(self.filled), mover: bitboard::mirror(self.mover) }
    }

    /// Whether the last disc made a line.
    pub fn is_lost(self) -> bool {
        bitboard::has_line(self.waiter())
    }

    pub fn is_over(self) -> bool {
        self.is_lost() || self.discs() == CELLS
    }
}

impl From<&Game> for Position {
    fn from(game: &Game) -> Self {
        let cells = game.moves().iter().map(|played| bitboard::cell(played.cell));
        cells.fold(Self::default(), Self::after)
    }
}
