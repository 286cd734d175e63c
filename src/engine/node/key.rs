//! One key for positions that must have the same score.

use crate::engine::{
    bitboard::Bitboard,
    geometry::{Bits, Geometry},
};

/// 2^64 divided by the golden ratio.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
/// A wide key is split after this many bits, and a shorter key is padded to it.
const WORD_BITS: u32 = 56;

/// The [key](Bitboard::key) of `position`, when discs whose colour no longer matters count as the
/// waiter's.
///
/// Sound because the rest of a game depends only on the columns' heights and on which lines each
/// player can still complete, and recolouring changes neither. A disc in one of the mover's open
/// lines is kept, so none of them closes. So is any disc in a line that the waiter would gain if
/// all the others were recoloured, so none opens.
#[inline(always)]
pub fn without_dead_discs<G: Geometry>(position: Bitboard<G>) -> G::Cells {
    let Bitboard { board, filled, mover } = position;
    let building = mover & in_unfinished_lines(board, !position.waiter(), filled);
    let blocking = mover & in_unfinished_lines(board, !building, filled);
    Bitboard { mover: building | blocking, ..position }.key()
}

/// The cells of the lines that lie within `room` and still have an empty cell.
#[inline(always)]
fn in_unfinished_lines<G: Geometry>(board: G, room: G::Cells, filled: G::Cells) -> G::Cells {
    let room = room & board.all_cells();
    board.in_any_direction(
        #[inline(always)]
        |step| {
            let starts = board.line_starts(room, step) & !board.line_starts(filled, step);
            board.line_cells(starts, step)
        },
    )
}

/// A key, scrambled without loss. The low word's top [`Self::bits`] are well mixed. The high word
/// holds the rest of a wide key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hash<Cells>(pub Cells);

impl<Cells: Bits> Hash<Cells> {
    #[inline(always)]
    pub fn bits(board: impl Geometry) -> u32 {
        if Cells::IS_WIDE {
            WORD_BITS
        } else {
            (board.width() * board.stride()).clamp(WORD_BITS, 64)
        }
    }

    #[inline(always)]
    pub fn of(board: impl Geometry, key: Cells) -> Self {
        let unused = 64 - Self::bits(board);
        let rest = if Cells::IS_WIDE { (key >> WORD_BITS).low_word() } else { 0 };
        // An odd factor loses nothing.
        let factor = (GOLDEN >> unused | 1) << unused;
        let mixed = (key.low_word() ^ rest.wrapping_mul(GOLDEN)).wrapping_mul(factor);
        Self(Cells::from_words(rest, mixed))
    }
}
