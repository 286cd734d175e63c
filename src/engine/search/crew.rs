//! Several threads on one position.
//!
//! They all run the same search over one table. A thread puts off a move that another is busy with
//! and tries its other moves first, so they share the work out without talking (Weill's ABDADA).
//! That changes only the order of moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::table::Hash;
use crate::engine::Cancel;

const SLOT_BITS: u32 = 10;

pub struct Crew {
    /// The positions being searched. One may overwrite another, which only repeats some work.
    busy: [AtomicU64; 1 << SLOT_BITS],
    /// Raised by the first thread to finish.
    pub finished: Cancel,
}

impl Crew {
    pub fn new() -> Self {
        Self { busy: [const { AtomicU64::new(0) }; _], finished: Cancel::default() }
    }

    pub fn is_busy(&self, hash: Hash) -> bool {
        self.slot(hash).load(Relaxed) == hash.0
    }

    pub fn mark_busy(&self, hash: Hash) -> Busy<'_> {
        let slot = self.slot(hash);
        slot.store(hash.0, Relaxed);
        Busy(slot)
    }

    fn slot(&self, hash: Hash) -> &AtomicU64 {
        &self.busy[(hash.0 >> (64 - SLOT_BITS)) as usize]
    }
}

/// A position is busy until this is dropped.
pub struct Busy<'a>(&'a AtomicU64);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
