//! The exact search. It answers one question: can the player to move score at least `target`?
//!
//! One move that reaches the target settles a node, and then its other moves are never searched.
//! So the work depends on trying a cheap good move first ([`order`]), on knowing results without
//! search ([`follow_up`]), and on not proving anything twice ([`table`], [`key`]).

mod crew;
mod follow_up;
mod history;
mod key;
mod last_discs;
mod memory;
mod narrow;
mod node;
mod order;
mod table;
#[cfg(test)]
mod tests;
mod vector;

pub use crew::Crew;
pub use node::{Children, Node};
pub use table::Table;
pub use vector::VectorPath;

use self::history::History;
use super::{
    Cancel, Cancelled,
    bitboard::{self, Cells},
    book::Book,
    guide::Guide,
    score::Bounds,
};

/// Nodes with this [horizon](Node::horizon) or less use the near table.
const NEAR_HORIZON: u32 = 18;
const NEAR_TABLE_BYTES: usize = 512 << 10;

/// What one thread keeps from search to search.
pub struct Scratch {
    /// For positions near their horizon, which are many, cheap, and only met again soon. It stays
    /// in the processor's cache, where the main table costs a trip to memory.
    near_table: Table,
    histories: Box<[History; 2]>,
}

impl Scratch {
    pub fn new() -> Self {
        Self::with_table_bytes(NEAR_TABLE_BYTES)
    }

    /// The near table takes `bytes`, or less if that would not stay in the cache.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self {
            near_table: Table::new(bytes.min(NEAR_TABLE_BYTES)),
            histories: Box::new([History::BLANK; 2]),
        }
    }

    pub fn clear(&mut self) {
        self.near_table.clear();
        *self.histories = [History::BLANK; 2];
    }
}

/// One thread's search.
pub struct Search<'a> {
    table: &'a Table,
    near_table: &'a Table,
    histories: &'a mut [History; 2],
    guides: &'a [Guide; 2],
    cancel: &'a Cancel,
    pub path: VectorPath,
    pub book: Book<'a>,
    pub crew: Option<&'a Crew>,
    /// The search stops, as if cancelled, when it has visited this many nodes.
    pub node_limit: u64,
    pub nodes: u64,
}

impl<'a> Search<'a> {
    /// A search with no book, no crew and no limit.
    pub fn new(table: &'a Table, scratch: &'a mut Scratch, cancel: &'a Cancel) -> Self {
        Self {
            table,
            near_table: &scratch.near_table,
            histories: &mut scratch.histories,
            guides: Guide::trained(),
            cancel,
            path: VectorPath::fastest(),
            book: Book::EMPTY,
            crew: None,
            node_limit: u64::MAX,
            nodes: 0,
        }
    }

    /// A lower bound of the score if that reaches `target`, and otherwise an upper bound below it.
    pub fn test(&mut self, node: &Node, target: i32) -> Result<i32, Cancelled> {
        let (bucket, before) = (self.table.bucket(node.hash()), self.nodes);
        let result = self.path.visit(self, node, target)?;
        bucket.record(Bounds::from_result(result, target), self.nodes - before);
        Ok(result)
    }

    /// [`Self::test`] for one node. Its parent looks it up in the table and records the result.
    #[inline(always)]
    fn expand(&mut self, node: &Node, target: i32) -> Result<i32, Cancelled> {
        self.count_node()?;
        let horizon = node.horizon(target);
        if horizon <= last_discs::HORIZON {
            return Ok(last_discs::test(node, target));
        }
        let children = Children::of(node);
        if let Some(result) = children.settled(node, target) {
            return Ok(result);
        }
        let is_near = horizon <= NEAR_HORIZON;
        let table = if is_near { self.near_table } else { self.table };
        let (mut best, undecided) = self.recall(table, node, &children, target);
        if best >= target {
            return Ok(best);
        }

        let crew = self.crew.filter(|_| !is_near);
        let mut queue = self.order(node, &children, undecided, target);
        let mut failed = 0;
        while let Some(lane) = queue.next() {
            let (cell, hash) = (node.moves & bitboard::column(lane), children.hashes[lane]);
            // Every thread helps with the first move, since the others may never be needed.
            if crew.is_some_and(|crew| failed != 0 && crew.is_busy(hash)) && queue.put_off(lane) {
                continue;
            }
            let _busy = crew.map(|crew| crew.mark_busy(hash));
            // The move reaches `target` unless the opponent then scores more than `-target`.
            let before = self.nodes;
            let reply = self.path.visit(self, &node.child(&children, lane), 1 - target)?;
            table.bucket(hash).record(Bounds::from_result(reply, 1 - target), self.nodes - before);
            if -reply >= target {
                self.histories[node.side()].learn(node, cell, failed);
                return Ok(-reply);
            }
            best = best.max(-reply);
            failed |= cell;
        }
        Ok(best)
    }

    /// The best result among the moves that the table or the book decides, and the other moves.
    ///
    /// Sound because both hold only proved bounds. A move scores minus what the opponent scores
    /// after it, so the opponent's upper bound is the move's lower bound.
    #[inline(always)]
    fn recall(&self, table: &Table, node: &Node, children: &Children, target: i32) -> (i32, Cells) {
        for lane in bitboard::lanes(node.moves) {
            table.bucket(children.hashes[lane]).prefetch();
        }
        let (mut best, mut undecided) = (Bounds::UNKNOWN.lower, 0);
        for cell in bitboard::each(node.moves) {
            let reply = match self.book.score(node.position.after(cell)) {
                Some(score) => Bounds::exactly(score),
                None => table.bucket(children.hashes[bitboard::lane(cell)]).bounds(),
            };
            let (at_least, at_most) = (-reply.upper, -reply.lower);
            best = best.max(if at_most < target { at_most } else { at_least });
            undecided |= if at_most < target { 0 } else { cell };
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
        self.crew.map_or(Ok(()), |crew| crew.finished.check())
    }
}
