//! Which move to try first. The order changes how long a search takes, never what it finds.

use super::{Children, Node, Search, node::LANES};
use crate::engine::{
    bitboard::{self, Cells},
    guide::features,
};

/// With this horizon or less, asking the guide takes longer than the nodes it saves.
const UNGUIDED_HORIZON: u32 = 8;
/// Without the guide a move is rated by the threats it leaves, and then by nearness to the centre.
const PER_THREAT: i32 = 32;
const PER_COLUMN_OFF_CENTRE: i32 = -4;

impl Search<'_> {
    /// Some of a node's `moves`, the most promising first.
    #[inline(always)]
    pub fn order(&self, node: &Node, children: &Children, moves: Cells, target: i32) -> Queue {
        let (guide, history) = (&self.guides[node.side()], &self.histories[node.side()]);
        let mut queue = Queue::EMPTY;
        if moves.count_ones() > 1 && node.horizon(target) > UNGUIDED_HORIZON {
            let shared = guide.look(node, target);
            for cell in bitboard::each(moves) {
                let lane = bitboard::lane(cell);
                let rating = guide.add(shared, features::of_move(node, children, lane)).rating();
                queue.push(lane, rating + history.credit(node, cell));
            }
        } else {
            for cell in bitboard::each(moves) {
                let lane = bitboard::lane(cell);
                let rating = PER_THREAT * children.threats[lane].count_ones() as i32
                    + PER_COLUMN_OFF_CENTRE * lane.abs_diff(3) as i32;
                queue.push(lane, rating + history.credit(node, cell));
            }
        }
        queue
    }
}

/// The lanes of the moves that are still to be tried. It is never sorted, because many nodes need
/// only their first move.
pub struct Queue {
    /// By lane, the move's rating with the lane in its low bits.
    ranks: [i32; LANES],
    put_off: u8,
}

impl Queue {
    const NO_MOVE: i32 = i32::MIN;
    const LAST_RATING: i32 = -(1 << 20);
    const EMPTY: Self = Self { ranks: [Self::NO_MOVE; LANES], put_off: 0 };

    #[inline(always)]
    fn push(&mut self, lane: usize, rating: i32) {
        self.ranks[lane] = rating * LANES as i32 + lane as i32;
    }

    /// Puts a move back at the end, unless that has been done to it before.
    #[inline(always)]
    pub fn put_off(&mut self, lane: usize) -> bool {
        let is_first_time = self.put_off & 1 << lane == 0;
        if is_first_time {
            self.put_off |= 1 << lane;
            self.push(lane, Self::LAST_RATING);
        }
        is_first_time
    }
}

impl Iterator for Queue {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.ranks.into_iter().fold(Self::NO_MOVE, i32::max);
        let lane = best as usize % LANES;
        self.ranks[lane] = Self::NO_MOVE;
        (best != Self::NO_MOVE).then_some(lane)
    }
}
