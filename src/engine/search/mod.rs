//! The exact search. It answers one question: can the player to move score at least `target`?
//!
//! One move that reaches the target settles a node, and then its other moves are never searched.
//! So the work depends on trying a cheap good move first ([`order`]), on knowing results without
//! search ([`Children`]), and on not proving anything twice ([`table`]).

mod history;
mod last_discs;
mod memory;
mod order;
pub mod popout;
mod table;
#[cfg(test)]
mod tests;
mod threads;
mod vector;

pub use table::Table;
pub use threads::SearchThreads;
pub use vector::VectorPath;

use self::{history::CutoffHistory, vector::Visit};
use super::{
    book::Book,
    cancel::{Cancel, Cancelled},
    geometry::{Bits, Geometry},
    move_order::MoveOrderNet,
    node::{Children, Node},
    score::Bounds,
};

/// Nodes with this [horizon](Node::horizon) or less use the near table. With more columns there
/// are more of them, and they would crowd each other out.
const NEAR_HORIZON_CLASSIC: u32 = 18;
const NEAR_HORIZON: u32 = 13;
const NEAR_TABLE_BYTES: usize = 512 << 10;

/// What one thread keeps from search to search.
pub struct ThreadMemory {
    /// For positions near their horizon, which are many, cheap, and only met again soon. It stays
    /// in the processor's cache, where the main table costs a trip to memory.
    near_table: Table,
    histories: Box<[CutoffHistory; 2]>,
}

impl ThreadMemory {
    /// The near table takes `bytes`, or less if that would not stay in the cache.
    pub fn new(board: impl Geometry, bytes: usize) -> Self {
        Self {
            near_table: Table::new(board, bytes.min(NEAR_TABLE_BYTES)),
            histories: Box::new([CutoffHistory::BLANK; 2]),
        }
    }

    pub fn clear(&mut self) {
        self.near_table.clear();
        self.histories.fill(CutoffHistory::BLANK);
    }
}

/// One thread's search.
pub struct Search<'a, G: Geometry> {
    table: &'a Table,
    near_table: &'a Table,
    histories: &'a mut [CutoffHistory; 2],
    cancel: &'a Cancel,
    visit: Visit<G>,
    pub nets: &'a [MoveOrderNet; 2],
    pub book: Book<'a>,
    pub threads: Option<&'a SearchThreads>,
    /// The search stops, as if cancelled, when it has visited this many nodes.
    pub node_limit: u64,
    pub nodes: u64,
}

impl<'a, G: Geometry> Search<'a, G> {
    /// A search on one thread, with no book and no limit.
    pub fn new(
        table: &'a Table,
        memory: &'a mut ThreadMemory,
        path: VectorPath,
        cancel: &'a Cancel,
    ) -> Self {
        Self {
            table,
            near_table: &memory.near_table,
            histories: &mut memory.histories,
            cancel,
            visit: path.visit(),
            nets: MoveOrderNet::trained::<G>(),
            book: Book::EMPTY,
            threads: None,
            node_limit: u64::MAX,
            nodes: 0,
        }
    }

    /// A lower bound of the score if that reaches `target`, and otherwise an upper bound below it.
    pub fn test(&mut self, node: &Node<G>, target: i32) -> Result<i32, Cancelled> {
        let (bucket, before) = (self.table.bucket(node.hash()), self.nodes);
        let result = self.visit.call(self, node, target)?;
        bucket.record(result, target, self.nodes - before);
        Ok(result)
    }

    /// [`Self::test`] for one node. Its parent looks it up in the table and records the result.
    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node<G>,
        target: i32,
        last_discs: impl FnOnce() -> i32,
        children: impl FnOnce() -> Children<G>,
    ) -> Result<i32, Cancelled> {
        self.count_node()?;
        let horizon = node.horizon(target);
        if horizon <= last_discs::HORIZON {
            return Ok(last_discs());
        }
        let children = children();
        if let Some(result) = children.settled(node, target) {
            return Ok(result);
        }
        let is_near = horizon <= if G::IS_CLASSIC { NEAR_HORIZON_CLASSIC } else { NEAR_HORIZON };
        let table = if is_near { self.near_table } else { self.table };
        let (mut best, undecided) = self.recall(table, node, &children, target);
        if best >= target {
            return Ok(best);
        }

        let threads = self.threads.filter(|_| !is_near);
        let mut queue = self.order(node, &children, undecided, target);
        let mut failed = G::Cells::NONE;
        while let Some(lane) = queue.next() {
            let (cell, hash) = (children.moves[lane], children.hashes[lane]);
            // Every thread helps with the first move, since the others may never be needed.
            if threads.is_some_and(|all| failed.any() && all.is_busy(hash)) && queue.put_off(lane) {
                continue;
            }
            let _busy = threads.map(|all| all.mark_busy(hash));
            // The move reaches `target` unless the opponent then scores more than `-target`.
            let before = self.nodes;
            let reply = self.visit.call(self, &node.child(&children, lane), 1 - target)?;
            table.bucket(hash).record(reply, 1 - target, self.nodes - before);
            if -reply >= target {
                self.histories[node.position.side()].learn(
                    node.last_disc,
                    node.moves,
                    cell,
                    failed,
                );
                return Ok(-reply);
            }
            best = best.max(-reply);
            failed = failed | cell;
        }
        Ok(best)
    }

    /// The best result among the moves that the table or the book decides, and the other moves.
    ///
    /// Sound because both hold only proved bounds. A move scores minus what the opponent scores
    /// after it, so the opponent's upper bound is the move's lower bound.
    #[inline(always)]
    fn recall(
        &self,
        table: &Table,
        node: &Node<G>,
        children: &Children<G>,
        target: i32,
    ) -> (i32, G::Cells) {
        let bucket = |cell| table.bucket(children.hashes[node.lane(cell)]);
        for cell in node.moves.each() {
            bucket(cell).prefetch();
        }
        let (mut best, mut undecided) = (Bounds::UNKNOWN.lower, G::Cells::NONE);
        for cell in node.moves.each() {
            let reply = match self.book.score(node.position.after(cell)) {
                Some(score) => Bounds::exactly(score),
                None => bucket(cell).bounds(),
            };
            let (at_least, at_most) = (-reply.upper, -reply.lower);
            best = best.max(if at_most < target { at_most } else { at_least });
            undecided = undecided | if at_most < target { Bits::NONE } else { cell };
        }
        (best, undecided)
    }

    /// Checks for a stop every time, since one node can wait milliseconds for a fresh huge page.
    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Cancelled> {
        if self.nodes >= self.node_limit {
            return Err(Cancelled);
        }
        self.nodes += 1;
        self.cancel.check()?;
        self.threads.map_or(Ok(()), |all| all.finished.check())
    }
}
