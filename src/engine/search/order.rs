//! Which move to try first. The order changes how long a search takes, never what it finds.

use super::Search;
use crate::engine::{
    geometry::{Bits, Geometry},
    node::{Children, Node},
};

/// With this horizon or less, asking the network takes longer than the nodes it saves.
const SHORT_HORIZON: u32 = 8;
/// Without the network a move is rated by the threats it leaves, and then by nearness to the centre.
const PER_THREAT: i32 = 32;
const PER_HALF_COLUMN_OFF_CENTRE: i32 = -2;

impl<G: Geometry> Search<'_, G> {
    /// Some of a node's `moves`, the most promising first.
    #[inline(always)]
    pub fn order(
        &self,
        node: &Node<G>,
        children: &Children<G>,
        moves: G::Cells,
        target: i32,
    ) -> Queue<G> {
        let (board, side) = (node.position.board, node.position.side());
        let (net, history) = (&self.nets[side], &self.histories[side]);
        let mut queue = Queue { ranks: Default::default(), put_off: 0 };
        if moves.count() > 1 && node.horizon(target) > SHORT_HORIZON {
            let shared = net.position_units(node, target);
            for cell in moves.each() {
                let lane = node.lane(cell);
                let rating = net.rate_move(shared, node, children, lane);
                let credit = history.credit(node.last_disc, cell);
                // The other boards' network knows less, so what has worked counts for more.
                queue.push(lane, rating + if G::IS_CLASSIC { credit } else { 2 * credit });
            }
        } else {
            for cell in moves.each() {
                let lane = node.lane(cell);
                let rating = PER_THREAT * children.threats[lane].count() as i32
                    + PER_HALF_COLUMN_OFF_CENTRE * board.off_centre(board.column_of(cell)) as i32;
                queue.push(lane, rating + history.credit(node.last_disc, cell));
            }
        }
        queue
    }
}

/// The lanes of the moves that are still to be tried. It is never sorted, because many nodes need
/// only their first move.
pub struct Queue<G: Geometry> {
    /// By lane, how far the move's rating is above the lowest, with the lane in the low bits.
    /// It is 0 where there is no move.
    ranks: G::Lanes<i32>,
    put_off: u16,
}

impl<G: Geometry> Queue<G> {
    const LOWEST_RATING: i32 = -(1 << 20);
    const RANKS_PER_RATING: usize = G::LANES.next_power_of_two();

    #[inline(always)]
    fn push(&mut self, lane: usize, rating: i32) {
        self.ranks[lane] =
            (rating - Self::LOWEST_RATING + 1) * Self::RANKS_PER_RATING as i32 + lane as i32;
    }

    /// Puts a move back at the end, unless that has been done to it before.
    #[inline(always)]
    pub fn put_off(&mut self, lane: usize) -> bool {
        let is_first_time = self.put_off & 1 << lane == 0;
        if is_first_time {
            self.put_off |= 1 << lane;
            self.push(lane, Self::LOWEST_RATING);
        }
        is_first_time
    }
}

impl<G: Geometry> Iterator for Queue<G> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.ranks.as_ref().iter().copied().fold(0, i32::max);
        let lane = best as usize % Self::RANKS_PER_RATING;
        self.ranks[lane] = 0;
        (best != 0).then_some(lane)
    }
}
