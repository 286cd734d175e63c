//! Several threads on one position.
//!
//! They all run the same search over one table. A thread puts off a move that another is busy with
//! and tries its other moves first, so they share the work out without talking (Weill's ABDADA).
//! That changes only the order of moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::engine::{cancel::Cancel, geometry::Bits, node::Hash};

const SLOT_BITS: u32 = 10;

/// What the threads of one search share, besides the table.
pub struct SearchThreads {
    /// The positions being searched. One may overwrite another, which only repeats some work.
    busy: [AtomicU64; 1 << SLOT_BITS],
    /// Raised by the first thread to finish.
    pub finished: Cancel,
}

impl SearchThreads {
    pub fn new() -> Self {
        Self { busy: [const { AtomicU64::new(0) }; _], finished: Cancel::default() }
    }

    pub fn is_busy(&self, Hash(hash): Hash<impl Bits>) -> bool {
        self.slot(hash.low_word()).load(Relaxed) == hash.low_word()
    }

    pub fn mark_busy(&self, Hash(hash): Hash<impl Bits>) -> Busy<'_> {
        let slot = self.slot(hash.low_word());
        slot.store(hash.low_word(), Relaxed);
        Busy(slot)
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.busy[(hash >> (64 - SLOT_BITS)) as usize]
    }
}

/// A position is busy until this is dropped.
pub struct Busy<'a>(&'a AtomicU64);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
