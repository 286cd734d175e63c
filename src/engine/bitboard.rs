//! A game as the search sees it: two sets of cells.

use super::geometry::{Bits, Geometry};
use crate::rules::{Action, Disc, Game, Grid, Player};

/// The discs on a board, from the side of the player to move.
///
/// A move is one bit: for a drop the cell where it lands, and for a pop its column's spare bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bitboard<G: Geometry> {
    pub board: G,
    /// Both players' discs.
    pub filled: G::Cells,
    /// The discs of the player to move.
    pub mover: G::Cells,
}

impl<G: Geometry> Bitboard<G> {
    pub fn of(board: G, game: &Game) -> Self {
        Self::of_grid(board, game.grid(), game.to_move())
    }

    pub fn of_grid(board: G, grid: &Grid, to_move: Player) -> Self {
        let mut discs = [G::Cells::NONE; 2];
        for Disc { player, cell } in grid.discs() {
            discs[player.index()] = discs[player.index()] | board.cell(cell);
        }
        Self { board, filled: discs[0] | discs[1], mover: discs[to_move.index()] }
    }

    /// The discs of the player who has just moved.
    #[inline(always)]
    pub fn waiter(self) -> G::Cells {
        self.filled ^ self.mover
    }

    #[inline(always)]
    pub fn discs(self) -> u32 {
        self.filled.count()
    }

    /// 1 if the mover would get the board's last disc, and 0 if not.
    #[inline(always)]
    pub fn side(self) -> usize {
        (self.board.cell_count() ^ self.discs()) as usize % 2
    }

    #[inline(always)]
    pub fn playable(self) -> G::Cells {
        self.board.playable(self.filled)
    }

    /// The mover's pops, if the game is PopOut.
    #[inline(always)]
    pub fn pops(self) -> G::Cells {
        (self.mover & self.board.bottom_row()) << self.board.height()
    }

    /// The bit of a legal drop or pop.
    pub fn move_for(self, action: Action) -> Option<G::Cells> {
        let column = self.board.column(action.column()?.index());
        let is_pop = matches!(action, Action::Pop(_));
        Some(if is_pop { self.pops() & column << 1 } else { self.playable() & column })
    }

    /// The position after a disc lands on `cell`, which must be playable.
    #[inline(always)]
    pub fn after(self, cell: G::Cells) -> Self {
        Self { mover: self.waiter(), filled: self.filled | cell, ..self }
    }

    #[inline(always)]
    pub fn after_drop_or_pop(self, bit: G::Cells) -> Self {
        if (bit & self.board.all_cells()).any() {
            return self.after(bit);
        }
        let column = self.board.column(self.board.column_of(bit));
        let fall = |cells: G::Cells| cells & !column | cells >> 1 & column;
        Self { mover: fall(self.waiter()), filled: fall(self.filled), ..self }
    }

    #[inline(always)]
    pub fn mover_threats(self) -> G::Cells {
        self.board.threats(self.mover, self.filled)
    }

    #[inline(always)]
    pub fn waiter_threats(self) -> G::Cells {
        self.board.threats(self.waiter(), self.filled)
    }

    /// The drops that win at once.
    #[inline(always)]
    pub fn winning_moves(self) -> G::Cells {
        self.mover_threats() & self.playable()
    }

    /// Whether one of the mover's drops or pops makes a line of theirs.
    ///
    /// A pop moves one column, so it can only complete a row or a diagonal: by letting one of the
    /// mover's discs fall into its gap.
    #[inline(always)]
    pub fn wins_by_drop_or_pop(self) -> bool {
        let poppable = self.pops().minus(self.mover & self.board.bottom_row());
        (self.winning_moves() | self.board.gaps(self.mover) & self.mover >> 1 & poppable).any()
    }

    /// The drops after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(self) -> G::Cells {
        self.board.safe_moves(self.filled, self.waiter_threats())
    }

    /// The position after each drop, from left to right.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.playable().each().map(move |cell| self.after(cell))
    }

    pub fn mirrored(self) -> Self {
        let Self { board, filled, mover } = self;
        Self { board, filled: board.mirror(filled), mover: board.mirror(mover) }
    }

    /// Whether the player who has just moved has a line.
    #[inline(always)]
    pub fn is_lost(self) -> bool {
        self.board.has_line(self.waiter())
    }

    /// A number that no other position has: in each column the mover's discs, under a bit that
    /// marks the column's height.
    #[inline(always)]
    pub fn key(self) -> G::Cells {
        self.mover | self.filled.plus(self.board.bottom_row())
    }
}
