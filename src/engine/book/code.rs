//! An early position as a short number.

use crate::engine::{
    bitboard::Bitboard,
    geometry::{Bits, Classic, Geometry},
};

/// The most discs whose code fits in a record.
pub const MAX_DISCS: u32 = 13;

/// The number that stands for `position` and its mirror image: the smaller of their spellings.
pub fn encode(position: Bitboard<Classic>) -> u64 {
    spell(position).min(spell(position.mirrored()))
}

/// A leading 1, then each column from the left: for every disc from the bottom up, `11` if it is
/// the mover's and `10` if not, and a `0` to end the column. That makes `2 * discs + 8` bits.
fn spell(position: Bitboard<Classic>) -> u64 {
    (0..7).fold(1, |code, index| {
        let discs = (position.filled & Classic.column(index)).each();
        discs.fold(code, |code, disc| code << 2 | 0b10 | u64::from(position.mover & disc != 0)) << 1
    })
}

/// How many discs are in the position that `code` stands for.
pub fn discs(code: u64) -> u32 {
    (code.ilog2() - 7) / 2
}

/// One of the two positions that `code` stands for, if any does.
pub fn decode(code: u64) -> Option<Bitboard<Classic>> {
    let mut bits = (0..code.checked_ilog2()?).rev().map(|bit| code >> bit & 1);
    let mut position = Bitboard::<Classic>::default();
    for index in 0..7 {
        while bits.next()? == 1 {
            let disc = position.playable() & Classic.column(index);
            position.filled |= disc;
            position.mover |= disc * bits.next()?;
        }
    }
    (encode(position) == code).then_some(position)
}
