//! Making samples, by walking down proofs and counting the nodes of every move on the way.

use std::collections::BTreeMap;

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    positions::solve_within,
    sample::{Sample, SampledMove},
};
use crate::{
    engine::{
        bitboard::Bitboard,
        cancel::Cancel,
        geometry::{Bits, Geometry, with_geometry},
        move_order,
        node::{Children, Node},
        search::{Search, Table, ThreadMemory, VectorPath},
    },
    rules::Game,
};

/// A move is given up once it has cost this many times the cheapest good one.
const PATIENCE: u64 = 2;
/// Smaller proofs have little to teach.
const MIN_NODES: u64 = 25;
/// In a larger proof, three of the opponent's moves are followed instead of two.
const BUSHY_NODES: u64 = 200;
const TABLE_BYTES_PER_NODE: usize = 32;

/// A maker of samples for one geometry.
pub struct Sampler<'a> {
    /// By size in bytes, so that a short search need not empty a large table.
    memories: BTreeMap<usize, (Table, ThreadMemory)>,
    max_nodes: u64,
    cancel: Cancel,
    rng: &'a mut dyn Rng,
    samples: Vec<Sample>,
}

impl<'a> Sampler<'a> {
    /// Samples from the two proofs that bound the score of `game`, as far as `max_nodes` find it.
    pub fn samples(game: &Game, max_nodes: u64, rng: &'a mut dyn Rng) -> Vec<Sample> {
        let cancel = Cancel::default();
        let (known, size) = solve_within(game, max_nodes);
        let mut sampler =
            Self { memories: BTreeMap::new(), max_nodes, cancel, rng, samples: Vec::new() };
        with_geometry!(game.variant(), |board| {
            if let (Ok(node), Some(known)) = (Node::new(Bitboard::of(board, game)), known) {
                sampler.prove(&node, known.lower, size);
                sampler.refute(&node, known.upper + 1, size);
            }
        });
        sampler.samples
    }

    /// Records what each move costs where the mover reaches `target`, and follows a good one.
    /// `size` is roughly how many nodes the proof takes.
    fn prove<G: Geometry>(&mut self, node: &Node<G>, target: i32, size: u64) {
        let children = Children::of(node);
        if children.settled(node, target).is_some() {
            return;
        }
        let (mut costs, mut good, mut limit) = (Vec::new(), Vec::new(), PATIENCE * self.max_nodes);
        for lane in self.blank_search(node, 0).order(node, &children, node.moves, target) {
            let (is_refuted, nodes) =
                self.measure(&node.child(&children, lane), 1 - target, size, limit);
            if is_refuted {
                limit = limit.min(PATIENCE * nodes + 4);
                good.push((nodes, lane));
            }
            costs.push((lane, if is_refuted { nodes as i32 } else { -(nodes as i32) }));
        }
        if costs.len() > 1 && !good.is_empty() {
            let short = |features: Vec<usize>| features.into_iter().map(|it| it as u16).collect();
            let sampled = |(lane, cost)| SampledMove {
                features: short(move_order::move_features(node, &children, lane)),
                cost,
            };
            self.samples.push(Sample {
                side: node.position.side(),
                features: short(move_order::position_features(node, target)),
                moves: costs.into_iter().map(sampled).collect(),
            });
        }
        // Today's network takes the first good move, and a better one would take the cheapest.
        let followed = if self.rng.random() { good.first() } else { good.iter().min() };
        if let Some(&(nodes @ MIN_NODES.., lane)) = followed {
            self.refute(&node.child(&children, lane), 1 - target, nodes);
        }
    }

    /// Follows some moves where the mover falls short of `target`, the costly ones most often.
    fn refute<G: Geometry>(&mut self, node: &Node<G>, target: i32, size: u64) {
        let children = Children::of(node);
        if children.settled(node, target).is_some() {
            return;
        }
        let limit = PATIENCE * self.max_nodes;
        let measured: Vec<(Node<G>, u64)> = (node.moves.each())
            .map(|cell| node.child(&children, node.lane(cell)))
            .map(|child| (child, self.measure(&child, 1 - target, size, limit).1))
            .collect();
        let branches = if size > BUSHY_NODES { 3 } else { 2 };
        let followed = measured.sample_weighted(self.rng, branches, |&(_, nodes)| nodes as f64);
        for (child, nodes) in followed.into_iter().flatten() {
            self.prove(child, 1 - target, *nodes);
        }
    }

    /// Whether `node` is shown to fall short of `target` within `limit` nodes, and the nodes taken.
    fn measure<G: Geometry>(
        &mut self,
        node: &Node<G>,
        target: i32,
        size: u64,
        limit: u64,
    ) -> (bool, u64) {
        let mut search = self.blank_search(node, size);
        search.node_limit = limit;
        (search.test(node, target).is_ok_and(|result| result < target), search.nodes)
    }

    /// A search that remembers nothing, with room for about `size` nodes.
    fn blank_search<G: Geometry>(&mut self, node: &Node<G>, size: u64) -> Search<'_, G> {
        let board = node.position.board;
        let bytes = TABLE_BYTES_PER_NODE * (size.min(self.max_nodes) as usize).next_power_of_two();
        let make = || (Table::new(board, bytes), ThreadMemory::new(board, bytes));
        let (table, memory) = self.memories.entry(bytes).or_insert_with(make);
        table.clear();
        memory.clear();
        Search::new(table, memory, VectorPath::fastest(), &self.cancel)
    }
}
