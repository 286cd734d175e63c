//! How far a player has got with each row and diagonal.

use crate::engine::geometry::{Bits, Geometry};

/// The lines that hold at least one, two and three of a player's discs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineCounts<Lines>([Lines; 3]);

impl<Lines: Bits> LineCounts<Lines> {
    pub fn of<G: Geometry<Lines = Lines>>(board: G, discs: G::Cells) -> Self {
        discs.each().map(|disc| board.lines_through(disc)).fold(Self::default(), Self::with)
    }

    /// The counts after one more disc, which lies on `lines`.
    #[inline(always)]
    pub fn with(self, lines: Lines) -> Self {
        let [one, two, three] = self.0;
        Self([one | lines, two | one & lines, three | two & lines])
    }

    /// The lines that hold none of the player's discs, and so are open to the opponent. The bits
    /// that stand for no line are set too.
    #[inline(always)]
    pub fn untouched(self) -> Lines {
        !self.0[0]
    }

    /// The lines that hold exactly `discs` of the player's, 1 or 2, and none of the opponent's.
    #[inline(always)]
    pub fn open_with(self, discs: usize, opponent: Self) -> Lines {
        self.0[discs - 1] & !self.0[discs] & opponent.untouched()
    }
}
