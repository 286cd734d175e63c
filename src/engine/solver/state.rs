//! What a solver has, and remembers.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Mutex, PoisonError},
};

use crate::{
    engine::{
        book::Book,
        geometry::{Classic, Geometry, with_geometry},
        search::{Table, ThreadMemory, VectorPath, popout},
    },
    rules::Variant,
};

const DEFAULT_TABLE_BYTES: usize = if cfg!(target_family = "wasm") { 32 << 20 } else { 64 << 20 };
const TABLE_BYTES_PER_NODE: u64 = 32;
const MAX_BUDGETED_TABLE_BYTES: u64 = 8 << 20;

/// Finds the result of best play in any position.
///
/// A solver remembers what it has proved, so keep one for related positions. What it remembers
/// changes how soon it answers, never what. It forgets when it is asked about another variant.
pub struct Solver {
    /// The table that this solver or one of its forks made last.
    newest_table: Arc<Mutex<Arc<VariantTable>>>,
    pub(super) table: Arc<VariantTable>,
    table_bytes: usize,
    /// One for each thread that has searched.
    pub(super) memories: Vec<ThreadMemory>,
    pub(super) book: Book<'static>,
    pub(super) path: VectorPath,
    pub(super) threads: NonZeroUsize,
    pub(super) depth: u32,
    pub(super) nodes: u64,
    pub(super) node_limit: u64,
}

/// A table, and the rules under which its entries hold.
pub struct VariantTable {
    variant: Variant,
    /// The keys of the positions that PopOut's rule of repetition makes draws.
    pub repeated: Vec<u128>,
    pub entries: Table,
}

impl Solver {
    /// The most moves, both players', that a search of PopOut can look ahead.
    pub const MAX_POPOUT_DEPTH: u32 = popout::MAX_DEPTH;

    /// A solver with the opening book and a table of 64 MiB, or 32 MiB in wasm. The memory is not
    /// touched until a search needs it.
    pub fn new() -> Self {
        Self::with_table_bytes(DEFAULT_TABLE_BYTES)
    }

    /// A solver with the opening book, whose table takes at most `bytes`. It takes at least 32 KiB,
    /// and up to 8 MiB on boards of about 55 cells.
    pub fn with_table_bytes(bytes: usize) -> Self {
        let entries = Table::new(Classic, bytes);
        let table =
            Arc::new(VariantTable { variant: Variant::CLASSIC, repeated: Vec::new(), entries });
        Self {
            newest_table: Arc::new(Mutex::new(Arc::clone(&table))),
            table,
            table_bytes: bytes,
            memories: Vec::new(),
            book: Book::embedded(),
            path: VectorPath::fastest(),
            threads: NonZeroUsize::MIN,
            depth: u32::MAX,
            nodes: 0,
            node_limit: u64::MAX,
        }
    }

    /// The same solver, searching every position instead of looking openings up.
    pub fn without_book(self) -> Self {
        Self { book: Book::EMPTY, ..self }
    }

    /// Lets each hard search use this many threads. Where none can be started, as in wasm, the
    /// calling thread does it all.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    /// Looks no further than this many moves ahead, both players'. A question that needs more is
    /// [`Cancelled`](crate::engine::Cancelled).
    pub fn set_depth(&mut self, moves: u32) {
        self.depth = moves;
    }

    /// A solver for another thread. The two share one table, so each gains from the other's work.
    pub fn fork(&self) -> Self {
        Self {
            newest_table: Arc::clone(&self.newest_table),
            table: Arc::clone(&self.table),
            memories: Vec::new(),
            nodes: 0,
            ..*self
        }
    }

    /// Forgets everything that earlier searches proved.
    pub fn clear(&mut self) {
        self.table.entries.clear();
        self.memories.iter_mut().for_each(ThreadMemory::clear);
    }

    /// The same, with the table made ready for `variant`, so that a timing leaves that out.
    pub(crate) fn clear_for(&mut self, variant: Variant) {
        with_geometry!(variant, |board| self.prepare(board, variant, Vec::new()));
        self.clear();
    }

    /// How many positions this solver's searches have visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The name of the vector instructions in use.
    pub(crate) fn vector_path(&self) -> &'static str {
        self.path.name()
    }

    /// Uses the vector instructions called `name`, or returns the names that this processor has.
    pub(crate) fn use_vector_path(&mut self, name: &str) -> Result<(), Vec<&'static str>> {
        let names = || VectorPath::available().map(VectorPath::name).collect::<Vec<_>>();
        self.path = VectorPath::available().find(|path| path.name() == name).ok_or_else(names)?;
        Ok(())
    }

    /// Gives `work` a solver that remembers nothing, and stops after `nodes`. So how far it gets is
    /// the same on every machine, whatever was asked before.
    pub(in crate::engine) fn with_budget<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let bytes = nodes.saturating_mul(TABLE_BYTES_PER_NODE).min(MAX_BUDGETED_TABLE_BYTES);
        let mut fresh =
            Self { table_bytes: bytes as usize, node_limit: nodes, ..Self::with_table_bytes(0) };
        let result = work(&mut fresh);
        self.nodes += fresh.nodes;
        result
    }

    /// Lets the searches from now on visit this many nodes in all.
    pub(in crate::engine) fn allow_nodes(&mut self, nodes: u64) {
        self.node_limit = self.nodes.saturating_add(nodes);
    }

    /// Changes to a table for these rules, if the one in use is for others.
    pub(super) fn prepare(&mut self, board: impl Geometry, variant: Variant, repeated: Vec<u128>) {
        // A fair start is dealt with before any search.
        let variant = variant.with_swap(false);
        let fits = |table: &VariantTable| table.variant == variant && table.repeated == repeated;
        if !fits(&self.table) {
            let mut newest = self.newest_table.lock().unwrap_or_else(PoisonError::into_inner);
            if !fits(&newest) {
                let entries = Table::new(board, self.table_bytes);
                *newest = Arc::new(VariantTable { variant, repeated, entries });
            }
            self.table = Arc::clone(&newest);
            self.memories.clear();
        }
        if self.memories.len() < self.threads.get() {
            self.memories
                .resize_with(self.threads.get(), || ThreadMemory::new(board, self.table_bytes));
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
