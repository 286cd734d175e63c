//! The exact search. It answers one question: can the player to move score at least `target`?

mod follow_up;
mod key;
mod memory;
mod node;
mod table;
mod vector;

pub use node::Node;
pub use table::Table;
pub use vector::VectorPath;

use self::node::{Children, LANES};
use super::{
    Cancel, Cancelled, bitboard,
    score::{Bounds, win_with},
};

/// One thread's search.
pub struct Search<'a> {
    pub table: &'a Table,
    pub path: VectorPath,
    pub cancel: &'a Cancel,
    pub nodes: u64,
}

impl Search<'_> {
    /// A lower bound of the score if that reaches `target`, and otherwise an upper bound below it.
    pub fn test(&mut self, node: &Node, target: i32) -> Result<i32, Cancelled> {
        let bucket = self.table.bucket(node.hash());
        let before = self.nodes;
        let result = self.path.visit(self, node, target)?;
        bucket.record(Bounds::from_result(result, target), self.nodes - before);
        Ok(result)
    }

    #[inline(always)]
    fn expand(&mut self, node: &Node, target: i32) -> Result<i32, Cancelled> {
        debug_assert_eq!(node.mover_threats & node.position.playable(), 0);
        self.nodes += 1;
        self.cancel.check()?;
        let discs = node.position.discs();
        let children = Children::of(node);
        let floor = children.floors.into_iter().fold(-win_with(discs + 4), i32::max);
        if floor >= target {
            return Ok(floor);
        }
        if floor == win_with(discs + 3) || win_with(discs + 5) < target {
            return Ok(floor.max(win_with(discs + 5)));
        }
        let lanes = || bitboard::each(node.moves).map(|cell| cell.trailing_zeros() as usize / 8);
        let table = self.table;
        lanes().for_each(|lane| table.bucket(children.hashes[lane]).prefetch());
        let mut best = Bounds::UNKNOWN.lower;
        let mut ranks = [0; LANES];
        for lane in lanes() {
            let known = table.bucket(children.hashes[lane]).bounds();
            if -known.upper >= target {
                return Ok(-known.upper);
            } else if -known.lower < target {
                best = best.max(-known.lower);
            } else {
                let centrality = 4 - lane.abs_diff(3) as u32;
                ranks[lane] =
                    (children.threats[lane].count_ones() * 8 + centrality) * 8 + lane as u32;
            }
        }
        while let Some(rank @ 1..) = ranks.into_iter().max() {
            let lane = rank as usize % LANES;
            ranks[lane] = 0;
            let before = self.nodes;
            let result = self.path.visit(self, &node.child(&children, lane), 1 - target)?;
            let proved = Bounds::from_result(result, 1 - target);
            table.bucket(children.hashes[lane]).record(proved, self.nodes - before);
            if -result >= target {
                return Ok(-result);
            }
            best = best.max(-result);
        }
        Ok(best)
    }
}
