//! The opening book of 7×6: exact scores, computed by this solver, of the positions that are slow to solve.
//!
//! A book is a sorted list of five-byte records with no header. Each is a big-endian number: the
//! position's [code](code::encode) in the top 34 bits, and its score plus 32 in the low 6.

pub mod code;

use super::{
    bitboard::Bitboard,
    geometry::{Bits, Classic, Geometry},
};

pub const RECORD_BYTES: usize = 5;
const SCORE_BITS: u32 = 6;
const SCORE_OFFSET: i32 = 32;

type Record = [u8; RECORD_BYTES];

/// A book, read in place. It may lack any position: the solver then searches.
#[derive(Clone, Copy)]
pub struct Book<'a>(pub &'a [Record]);

impl<'a> Book<'a> {
    pub const EMPTY: Self = Self(&[]);

    /// The book that comes with the program, made by `connect4 book`.
    pub fn embedded() -> Self {
        static BYTES: &[u8] = include_bytes!("../../../assets/book.bin");
        Self::new(BYTES)
    }

    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    #[inline(always)]
    pub fn score<G: Geometry>(self, position: Bitboard<G>) -> Option<i32> {
        if !G::IS_CLASSIC || position.discs() > code::MAX_DISCS || self.0.is_empty() {
            return None;
        }
        let [filled, mover] = [position.filled, position.mover].map(Bits::low_word);
        self.find(code::encode(Bitboard { board: Classic, filled, mover }))
    }

    fn find(self, code: u64) -> Option<i32> {
        let index = self.0.binary_search_by_key(&code, |record| unpack(record).0).ok()?;
        Some(unpack(&self.0[index]).1)
    }
}

pub fn pack(code: u64, score: i32) -> Record {
    let [_, _, _, record @ ..] = (code << SCORE_BITS | (score + SCORE_OFFSET) as u64).to_be_bytes();
    record
}

pub fn unpack(record: &Record) -> (u64, i32) {
    let number = record.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
    (number >> SCORE_BITS, (number % (1 << SCORE_BITS)) as i32 - SCORE_OFFSET)
}
