//! Computing the opening book.
//!
//! Only the last full layer is searched; the layers above it follow by minimax. After that come the
//! children of whichever position has taken the most nodes, since slow positions have slow children.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::{
    bitboard::Bitboard,
    book::{RECORD_BYTES, code, pack, unpack},
    cancel::{Cancel, Cancelled},
    geometry::{Classic, Geometry},
    node::Node,
    solver::Solver,
};
use crate::rules::Game;

/// One solved position in a checkpoint: its record in the book, then the nodes it took as a
/// big-endian `u32`. They may come in any order, so checkpoints can be joined end to end.
pub type SolvedPosition = [u8; RECORD_BYTES + 4];

/// What has been solved for a book, and what is next.
pub struct BookBuilder {
    root: Bitboard<Classic>,
    full_discs: u32,
    scores: BTreeMap<u64, i32>,
    /// The next position is the last.
    waiting: Vec<Bitboard<Classic>>,
    /// The nodes and the code of each solved position whose children have not been taken up.
    slowest: BinaryHeap<(u32, u64)>,
}

/// A checkpoint holds something that is not a solved position.
#[derive(Debug, thiserror::Error)]
#[error("this is not a checkpoint of `connect4 book`")]
pub struct BadCheckpoint;

impl BookBuilder {
    /// The most discs in a position that a book can hold.
    pub const MAX_DISCS: u32 = code::MAX_DISCS;

    /// Takes up the book of every position from `root` to `full_discs` discs, after `checkpoint`.
    pub fn resume(
        root: &Game,
        full_discs: u32,
        checkpoint: &[SolvedPosition],
    ) -> Result<Self, BadCheckpoint> {
        let mut builder = Self {
            root: Bitboard::of(Classic, root),
            full_discs: full_discs.min(Self::MAX_DISCS),
            scores: BTreeMap::new(),
            waiting: Vec::new(),
            slowest: BinaryHeap::new(),
        };
        for &[record @ .., a, b, c, d] in checkpoint {
            let (code, score) = unpack(&record);
            code::decode(code)
                .filter(|_| score.abs() <= Classic.win_with(7))
                .ok_or(BadCheckpoint)?;
            builder.remember(code, score, u32::from_be_bytes([a, b, c, d]));
        }
        builder.list_layer(builder.root, &mut BTreeSet::new());
        builder.waiting.reverse();
        Ok(builder)
    }

    /// How many positions of the full layer are unsolved, until deeper ones have been started.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// How many solved positions lie beyond the full layer.
    pub fn deeper(&self) -> usize {
        self.scores.keys().filter(|&&code| code::discs(code) > self.full_discs).count()
    }

    /// Solves one more position, if there is one, and returns it for the checkpoint.
    pub fn solve_next(
        &mut self,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Option<SolvedPosition>, Cancelled> {
        let Some(position) = self.next_position() else { return Ok(None) };
        let before = solver.nodes();
        let score = solver.classic_score(position, cancel)?;
        let nodes = u32::try_from(solver.nodes() - before).unwrap_or(u32::MAX);
        let code = code::encode(position);
        self.remember(code, score, nodes);
        let mut solved = SolvedPosition::default();
        solved[..RECORD_BYTES].copy_from_slice(&pack(code, score));
        solved[RECORD_BYTES..].copy_from_slice(&nodes.to_be_bytes());
        Ok(Some(solved))
    }

    /// The book of everything that is known so far.
    pub fn into_book(mut self) -> Vec<u8> {
        self.back_up(self.root, &mut BTreeSet::new());
        self.scores.into_iter().flat_map(|(code, score)| pack(code, score)).collect()
    }

    fn remember(&mut self, code: u64, score: i32, nodes: u32) {
        self.scores.insert(code, score);
        if code::discs(code) < Self::MAX_DISCS {
            self.slowest.push((nodes, code));
        }
    }

    /// Depth first, so that neighbours follow each other and find each other's work in the table.
    fn list_layer(&mut self, position: Bitboard<Classic>, seen: &mut BTreeSet<u64>) {
        if position.is_lost()
            || position.discs() > self.full_discs
            || !seen.insert(code::encode(position))
        {
            return;
        }
        if position.discs() == self.full_discs {
            self.waiting.extend(self.needs_search(position).then_some(position));
        } else {
            position.children().for_each(|child| self.list_layer(child, seen));
        }
    }

    /// A position that the next two discs settle is known at a glance, and gets no record.
    fn needs_search(&self, position: Bitboard<Classic>) -> bool {
        Node::new(position).is_ok() && !self.scores.contains_key(&code::encode(position))
    }

    fn next_position(&mut self) -> Option<Bitboard<Classic>> {
        loop {
            match self.waiting.pop() {
                Some(position) if self.needs_search(position) => return Some(position),
                Some(_) => {}
                None => self.waiting.extend(code::decode(self.slowest.pop()?.1)?.children()),
            }
        }
    }

    /// The score of `position` if everything beneath it is known, recorded on the way.
    fn back_up(&mut self, position: Bitboard<Classic>, seen: &mut BTreeSet<u64>) -> Option<i32> {
        let code = code::encode(position);
        let at_a_glance = Node::new(position).err();
        if position.discs() < self.full_discs && !position.is_lost() && seen.insert(code) {
            let replies: Vec<_> =
                position.children().map(|child| self.back_up(child, seen)).collect();
            // `None` is the least of all, so one unknown reply leaves the position unknown.
            if let (None, Some(Some(reply))) = (at_a_glance, replies.into_iter().min()) {
                self.scores.insert(code, -reply);
            }
        }
        at_a_glance.or(self.scores.get(&code).copied())
    }
}

#[cfg(test)]
mod tests;
