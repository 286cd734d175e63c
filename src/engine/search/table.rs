//! The transposition table: what earlier searches have proved.
//!
//! An entry is one atomic word, so threads share the table without locks and never see half of one:
//!
//! ```text
//! 63          19 18    14 13     7 6      0
//! |    check    |  work  | lower  | upper  |
//! ```
//!
//! A [`Hash`] loses nothing of its key. Its top bits pick the bucket and the check holds the rest,
//! so an entry is never taken for another position's. A bucket has two entries.
//!
//! A wide hash has a second word. Its bucket is a cache line: three entries, their second words,
//! and a count of writes that is odd during one. A reader that sees the count change finds nothing.

use std::sync::atomic::{
    AtomicU64,
    Ordering::{Acquire, Relaxed, Release},
    fence,
};

use super::memory::{self, Words};
use crate::engine::{
    geometry::{Bits, Geometry},
    node::Hash,
    score::Bounds,
};

const BOUND_BITS: u32 = 7;
const BOUND: u64 = (1 << BOUND_BITS) - 1;
const MAX_WORK: u64 = 31;
const PAYLOAD_BITS: u32 = 19;

/// Each bound is stored as its distance from [`Bounds::UNKNOWN`], so a word of zeros says nothing.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    #[inline(always)]
    fn new(check: u64, bounds: Bounds, work: u64) -> Self {
        let lower = (bounds.lower - Bounds::UNKNOWN.lower) as u64;
        let upper = (Bounds::UNKNOWN.upper - bounds.upper) as u64;
        Self(check | work << (2 * BOUND_BITS) | lower << BOUND_BITS | upper)
    }

    /// The logarithm of the number of nodes that the proof took.
    #[inline(always)]
    fn work(self) -> u64 {
        self.0 >> (2 * BOUND_BITS) & MAX_WORK
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        Bounds {
            lower: Bounds::UNKNOWN.lower + (self.0 >> BOUND_BITS & BOUND) as i32,
            upper: Bounds::UNKNOWN.upper - (self.0 & BOUND) as i32,
        }
    }
}

/// The table for one geometry.
pub struct Table {
    words: Words,
    index_bits: u32,
    /// The top bits of a hash that the check has no room for. The index must hold them.
    unchecked_bits: u32,
}

impl Table {
    /// The largest table that fits in `bytes`, but at least 32 KiB, and up to 8 MiB on some boards.
    pub fn new<G: Geometry>(board: G, bytes: usize) -> Self {
        let unchecked_bits = Hash::<G::Cells>::bits(board) + PAYLOAD_BITS - 64;
        let bucket_words = Bucket::<G::Cells>::WORDS;
        let index_bits = (bytes / (8 * bucket_words)).max(1 << unchecked_bits).ilog2();
        Self { words: Words::zeroed(bucket_words << index_bits), index_bits, unchecked_bits }
    }

    pub fn clear(&self) {
        self.words.iter().for_each(|word| word.store(0, Relaxed));
    }

    #[inline(always)]
    pub fn bucket<Cells: Bits>(&self, Hash(hash): Hash<Cells>) -> Bucket<'_, Cells> {
        let index = (hash.low_word() >> (64 - self.index_bits)) as usize;
        let words = if Cells::IS_WIDE {
            &self.words.as_chunks::<8>().0[index][..]
        } else {
            &self.words.as_chunks::<2>().0[index][..]
        };
        let check = Cells::from_words(hash.high_word(), hash.low_word() << self.unchecked_bits);
        Bucket { words, check }
    }
}

/// The few entries where one position may be kept.
#[derive(Clone, Copy)]
pub struct Bucket<'a, Cells> {
    words: &'a [AtomicU64],
    check: Cells,
}

impl<Cells: Bits> Bucket<'_, Cells> {
    const ENTRIES: usize = if Cells::IS_WIDE { 3 } else { 2 };
    const WORDS: usize = if Cells::IS_WIDE { 8 } else { 2 };
    /// Where a wide bucket counts its writes.
    const WRITES: usize = 6;

    #[inline(always)]
    pub fn prefetch(self) {
        memory::prefetch(&self.words[0]);
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        let writes = if Cells::IS_WIDE { self.words[Self::WRITES].load(Acquire) } else { 0 };
        let mut found = Entry(0);
        for slot in 0..Self::ENTRIES {
            let (entry, is_ours) = self.entry(slot);
            found = std::hint::select_unpredictable(is_ours, entry, found);
        }
        if Cells::IS_WIDE {
            fence(Acquire);
            if self.words[Self::WRITES].load(Relaxed) != writes & !1 {
                return Bounds::UNKNOWN;
            }
        }
        found.bounds()
    }

    /// Keeps the `result` of a search for `target`, unless another thread is writing here.
    #[inline(always)]
    pub fn record(self, result: i32, target: i32, nodes: u64) {
        if !Cells::IS_WIDE {
            return self.write(result, target, nodes);
        }
        let writes = &self.words[Self::WRITES];
        let before = writes.load(Relaxed) & !1;
        if writes.compare_exchange(before, before + 1, Acquire, Relaxed).is_ok() {
            fence(Release);
            self.write(result, target, nodes);
            writes.store(before + 2, Release);
        }
    }

    /// Adds to the position's entry, or else replaces the one that is cheapest to prove again.
    #[inline(always)]
    fn write(self, result: i32, target: i32, nodes: u64) {
        let slots = Self::ENTRIES.next_power_of_two();
        let mut cheapest = usize::MAX;
        for slot in 0..Self::ENTRIES {
            let (entry, is_ours) = self.entry(slot);
            let cost = if is_ours { 0 } else { entry.work() as usize + 1 };
            cheapest = cheapest.min(cost * slots + slot);
        }
        let slot = cheapest % slots;
        let (old, is_ours) = self.entry(slot);
        let old = if is_ours { old } else { Entry(0) };
        let work = old.work().max(u64::from((2 * nodes + 1).ilog2())).min(MAX_WORK);
        let new = Entry::new(self.check.low_word(), old.bounds().with_result(result, target), work);
        self.words[slot].store(new.0, Relaxed);
        if Cells::IS_WIDE {
            self.words[Self::ENTRIES + slot].store(self.check.high_word(), Relaxed);
        }
    }

    /// The entry in `slot`, and whether it is this position's.
    #[inline(always)]
    fn entry(self, slot: usize) -> (Entry, bool) {
        let first = self.words[slot].load(Relaxed);
        let second =
            if Cells::IS_WIDE { self.words[Self::ENTRIES + slot].load(Relaxed) } else { 0 };
        let differences =
            (first ^ self.check.low_word()) >> PAYLOAD_BITS | second ^ self.check.high_word();
        (Entry(first), differences == 0)
    }
}
