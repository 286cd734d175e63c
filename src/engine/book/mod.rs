//! The opening book: exact scores, computed by this solver, of the positions that are slow to solve.
//!
//! A book is a sorted list of five-byte records with no header. Each is a big-endian number: the
//! position's [code](code::encode) in the top 34 bits, and its score plus 32 in the low 6.

mod code;
mod draft;
#[cfg(test)]
mod tests;

pub use draft::{BadNote, Draft, Note};

use super::position::Position;

const RECORD_BYTES: usize = 5;
const SCORE_BITS: u32 = 6;
const SCORE_OFFSET: i32 = 32;

type Record = [u8; RECORD_BYTES];

/// A book, read in place. It may lack any position: the solver then searches.
#[derive(Clone, Copy)]
pub struct Book<'a>(&'a [Record]);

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
    pub fn score(self, position: Position) -> Option<i32> {
        if position.discs() > code::MAX_DISCS { None } else { self.find(code::encode(position)) }
    }

    fn find(self, code: u64) -> Option<i32> {
        let index = self.0.binary_search_by_key(&code, |record| unpack(record).0).ok()?;
        Some(unpack(&self.0[index]).1)
    }
}

fn pack(code: u64, score: i32) -> Record {
    let [_, _, _, record @ ..] = (code << SCORE_BITS | (score + SCORE_OFFSET) as u64).to_be_bytes();
    record
}

fn unpack(record: &Record) -> (u64, i32) {
    let number = record.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
    (number >> SCORE_BITS, (number % (1 << SCORE_BITS)) as i32 - SCORE_OFFSET)
}
