//! The last four discs before the horizon, where trying everything is cheaper than the table.

use super::node::{LANES, Node};
use crate::engine::{
    bitboard::{self, Cells},
    position::Position,
    score::win_with,
};

pub const HORIZON: u32 = 4;

/// The search's result for a node whose horizon is [`HORIZON`] or less.
///
/// Sound because a node's mover cannot win with the first disc from here and, by playing a safe
/// move, does not lose to the second. That leaves wins with the third disc and the fourth.
#[inline(always)]
pub fn test(node: &Node, target: i32) -> i32 {
    let discs = node.position.discs();
    if target > 0 {
        let wins = wins_with_third_disc(node.position, node.moves);
        return win_with(discs + if wins { 3 } else { 5 });
    }
    for cell in bitboard::each(node.moves) {
        let child = node.position.after(cell);
        if !wins_with_third_disc(child, child.safe_moves()) {
            return -win_with(discs + 6);
        }
    }
    -win_with(discs + 4)
}

/// Whether one of `safe_moves` leaves the opponent no safe reply.
#[inline(always)]
fn wins_with_third_disc(position: Position, safe_moves: Cells) -> bool {
    let mut winning = 0;
    for lane in 0..LANES {
        let cell = safe_moves & bitboard::column(lane);
        winning |= if position.after(cell).safe_moves() == 0 { cell } else { 0 };
    }
    winning != 0
}
