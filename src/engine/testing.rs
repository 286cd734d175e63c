//! The slow truth that the engine's shortcuts are tested against.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{bitboard::Bitboard, geometry::Geometry, node::Node, random};
use crate::rules::Variant;

pub fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Some late positions and all that can follow from them, with their scores from plain minimax.
pub struct LateScores<G: Geometry> {
    pub board: G,
    scores: BTreeMap<G::Cells, (Bitboard<G>, i32)>,
}

impl<G: Geometry> LateScores<G> {
    /// About `count` positions.
    pub fn new(board: G, variant: Variant, count: usize) -> Self {
        let (mut late, mut rng) = (Self { board, scores: BTreeMap::new() }, seeded(1));
        while late.scores.len() < count {
            let discs = variant.cell_count() - rng.random_range(10..=15);
            late.minimax(Bitboard::of(board, &random::game_on(variant, discs, &mut rng)));
        }
        late
    }

    /// The score of one of these positions, or of one just won from there.
    pub fn score(&self, position: Bitboard<G>) -> i32 {
        let lost = || -self.board.win_with(position.discs());
        if position.is_lost() { lost() } else { self.scores[&position.key()].1 }
    }

    pub fn positions(&self) -> impl Iterator<Item = (Bitboard<G>, i32)> {
        self.scores.values().copied()
    }

    pub fn nodes(&self) -> impl Iterator<Item = (Node<G>, i32)> {
        self.positions().filter_map(|(position, score)| Some((Node::new(position).ok()?, score)))
    }

    fn minimax(&mut self, position: Bitboard<G>) -> i32 {
        if !position.is_lost() && !self.scores.contains_key(&position.key()) {
            let score = position.children().map(|child| -self.minimax(child)).max().unwrap_or(0);
            self.scores.insert(position.key(), (position, score));
        }
        self.score(position)
    }
}
