//! Making lessons, by walking down proofs and counting the nodes of every move on the way.

use std::collections::BTreeMap;

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::Lesson;
use crate::{
    engine::{
        Cancel, bitboard,
        score::Bounds,
        search::{Children, Node, Scratch, Search, Table},
    },
    rules::{COLUMNS, Game},
};

/// A move is given up once it has cost this many times the cheapest good one.
const PATIENCE: u64 = 2;
/// Smaller proofs have little to teach.
const MIN_NODES: u64 = 25;
/// In a larger proof, three of the opponent's moves are followed instead of two.
const BUSHY_NODES: u64 = 200;
/// A generous guess at the size of a whole solution.
const ROOT_NODES: u64 = 100_000;
const TABLE_BYTES_PER_NODE: usize = 32;

/// A maker of lessons.
#[derive(Default)]
pub struct Study {
    /// By size in bytes, so that a short search need not empty a large table.
    memories: BTreeMap<usize, (Table, Scratch)>,
    cancel: Cancel,
    lessons: Vec<Lesson>,
}

impl Study {
    /// Lessons from the two proofs that make the score of `game`: that much, and no more.
    pub fn lessons(&mut self, game: &Game, rng: &mut impl Rng) -> Vec<Lesson> {
        let mut search = self.blank_search(ROOT_NODES);
        if let Ok(node) = Node::new(game.into())
            && let Ok(score) = search.score(&node, Bounds::UNKNOWN)
        {
            let size = search.nodes;
            self.prove(&node, score, size, rng);
            self.refute(&node, score + 1, size, rng);
        }
        std::mem::take(&mut self.lessons)
    }

    /// Records what each move costs where the mover reaches `target`, and follows a good one.
    /// `size` is roughly how many nodes the proof takes.
    fn prove(&mut self, node: &Node, target: i32, size: u64, rng: &mut impl Rng) {
        let children = Children::of(node);
        if children.settled(node, target).is_some() {
            return;
        }
        let (mut costs, mut good, mut limit) = ([0; COLUMNS], Vec::new(), i32::MAX as u64);
        for lane in self.blank_search(0).order(node, &children, node.moves, target) {
            let (is_refuted, nodes) =
                self.measure(&node.child(&children, lane), 1 - target, size, limit);
            if is_refuted {
                limit = limit.min(PATIENCE * nodes + 4);
                good.push((nodes, lane));
            }
            costs[lane] = if is_refuted { nodes as i32 } else { -(nodes as i32) };
        }
        if node.moves.count_ones() > 1 && !good.is_empty() {
            self.lessons.push(Lesson { position: node.position, target, costs });
        }
        // The guide of today takes the first good move, and a better one would take the cheapest.
        let followed = if rng.random() { good.first() } else { good.iter().min() };
        if let Some(&(nodes @ MIN_NODES.., lane)) = followed {
            self.refute(&node.child(&children, lane), 1 - target, nodes, rng);
        }
    }

    /// Follows some moves where the mover falls short of `target`, the costly ones most often.
    fn refute(&mut self, node: &Node, target: i32, size: u64, rng: &mut impl Rng) {
        let children = Children::of(node);
        if children.settled(node, target).is_some() {
            return;
        }
        let measured: Vec<(Node, u64)> = bitboard::lanes(node.moves)
            .map(|lane| node.child(&children, lane))
            .map(|child| (child, self.measure(&child, 1 - target, size, u64::MAX).1))
            .collect();
        let branches = if size > BUSHY_NODES { 3 } else { 2 };
        let followed = measured.sample_weighted(rng, branches, |&(_, nodes)| nodes as f64);
        for (child, nodes) in followed.into_iter().flatten() {
            self.prove(child, 1 - target, *nodes, rng);
        }
    }

    /// Whether `node` is shown to fall short of `target` within `limit` nodes, and the nodes taken.
    fn measure(&mut self, node: &Node, target: i32, size: u64, limit: u64) -> (bool, u64) {
        let mut search = self.blank_search(size);
        search.node_limit = limit;
        (search.test(node, target).is_ok_and(|result| result < target), search.nodes)
    }

    /// A search that remembers nothing, with room for about `size` nodes.
    fn blank_search(&mut self, size: u64) -> Search<'_> {
        let bytes = TABLE_BYTES_PER_NODE * (size.min(ROOT_NODES) as usize).next_power_of_two();
        let make = || (Table::new(bytes), Scratch::with_table_bytes(bytes));
        let (table, scratch) = self.memories.entry(bytes).or_insert_with(make);
        table.clear();
        scratch.clear();
        Search::new(table, scratch, &self.cancel)
    }
}
