//! The transposition table: what earlier searches have proved.
//!
//! An entry is one atomic word, so threads share the table without locks and never see half of one:
//!
//! ```text
//! 63          18 17    12 11     6 5      0
//! |    check    |  work  | lower  | upper  |
//! ```
//!
//! The hash is a bijection on 56-bit keys. Its top bits pick the bucket and the check holds the
//! rest, so an entry is never taken for another position's.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::memory::{self, Words};
use crate::engine::score::Bounds;

const BUCKET_ENTRIES: usize = 2;
const FIELD_BITS: u32 = 6;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const PAYLOAD_BITS: u32 = 3 * FIELD_BITS;
/// The bucket's index must hold the bits of the hash that the check has no room for.
const MIN_INDEX_BITS: u32 = 56 + PAYLOAD_BITS - 64;

/// A position's key, scrambled, in the top 56 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hash(pub u64);

impl Hash {
    #[inline(always)]
    pub fn of(key: u64) -> Self {
        // An odd factor loses nothing. This one is 2^56 divided by the golden ratio.
        Self(key.wrapping_mul(0x9e_3779_b97f_4a7d << 8))
    }

    #[inline(always)]
    fn check(self) -> u64 {
        self.0 << MIN_INDEX_BITS
    }
}

/// Each bound is stored as its distance from [`Bounds::UNKNOWN`], so a word of zeros says nothing.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    #[inline(always)]
    fn new(hash: Hash, bounds: Bounds, work: u64) -> Self {
        let lower = (bounds.lower - Bounds::UNKNOWN.lower) as u64;
        let upper = (Bounds::UNKNOWN.upper - bounds.upper) as u64;
        Self(hash.check() | work << (2 * FIELD_BITS) | lower << FIELD_BITS | upper)
    }

    #[inline(always)]
    fn is_for(self, hash: Hash) -> bool {
        (self.0 ^ hash.check()) >> PAYLOAD_BITS == 0
    }

    /// The logarithm of the number of nodes that the proof took.
    #[inline(always)]
    fn work(self) -> u64 {
        self.0 >> (2 * FIELD_BITS) & FIELD
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        Bounds {
            lower: Bounds::UNKNOWN.lower + (self.0 >> FIELD_BITS & FIELD) as i32,
            upper: Bounds::UNKNOWN.upper - (self.0 & FIELD) as i32,
        }
    }
}

pub struct Table {
    words: Words,
    index_bits: u32,
}

impl Table {
    /// The largest table that fits in `bytes`, but at least 16 KiB.
    pub fn new(bytes: usize) -> Self {
        let index_bits = (bytes / (8 * BUCKET_ENTRIES)).max(1 << MIN_INDEX_BITS).ilog2();
        Self { words: Words::zeroed(BUCKET_ENTRIES << index_bits), index_bits }
    }

    pub fn clear(&self) {
        self.words.iter().for_each(|word| word.store(0, Relaxed));
    }

    #[inline(always)]
    pub fn bucket(&self, hash: Hash) -> Bucket<'_> {
        let index = (hash.0 >> (64 - self.index_bits)) as usize;
        Bucket { words: &self.words.as_chunks().0[index], hash }
    }
}

/// The few entries where one position may be kept.
#[derive(Clone, Copy)]
pub struct Bucket<'a> {
    words: &'a [AtomicU64; BUCKET_ENTRIES],
    hash: Hash,
}

impl Bucket<'_> {
    #[inline(always)]
    pub fn prefetch(self) {
        memory::prefetch(self.words);
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        let mut found = Entry(0);
        for word in self.words {
            let entry = Entry(word.load(Relaxed));
            found = std::hint::select_unpredictable(entry.is_for(self.hash), entry, found);
        }
        found.bounds()
    }

    /// Adds to the position's entry, or else replaces the one that is cheapest to prove again.
    #[inline(always)]
    pub fn record(self, bounds: Bounds, nodes: u64) {
        let mut cheapest = u64::MAX;
        for (slot, word) in (0..).zip(self.words) {
            let entry = Entry(word.load(Relaxed));
            let cost = if entry.is_for(self.hash) { 0 } else { entry.work() + 1 };
            cheapest = cheapest.min(cost * BUCKET_ENTRIES as u64 + slot);
        }
        let word = &self.words[cheapest as usize % BUCKET_ENTRIES];
        let old = Entry(word.load(Relaxed));
        let old = if old.is_for(self.hash) { old } else { Entry(0) };
        let work = old.work().max(u64::from((2 * nodes + 1).ilog2()));
        word.store(Entry::new(self.hash, bounds.and(old.bounds()), work).0, Relaxed);
    }
}
