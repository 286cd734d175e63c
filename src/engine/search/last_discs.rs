//! The last four discs before the horizon, where trying everything is cheaper than the table.

use crate::engine::{
    bitboard::Bitboard,
    geometry::{Bits, Geometry},
    node::Node,
};

pub const HORIZON: u32 = 4;

/// The search's result for a node whose horizon is [`HORIZON`] or less.
///
/// Sound because a node's mover cannot win with the first disc from here and, by playing a safe
/// move, does not lose to the second. That leaves wins with the third disc and the fourth.
#[inline(always)]
pub fn test<G: Geometry>(node: &Node<G>, target: i32) -> i32 {
    if target > 0 {
        return node.win_with(if wins_with_third_disc(node.position, node.moves) { 3 } else { 5 });
    }
    for cell in node.moves.each() {
        let child = node.position.after(cell);
        if !wins_with_third_disc(child, child.safe_moves()) {
            return -node.win_with(6);
        }
    }
    -node.win_with(4)
}

/// Whether one of `safe_moves` leaves the opponent no safe reply.
#[inline(always)]
fn wins_with_third_disc<G: Geometry>(position: Bitboard<G>, safe_moves: G::Cells) -> bool {
    // Rust 1.95 compiles the loop below wrongly for AVX-512, on a wide board with lines of five.
    if G::Cells::IS_WIDE {
        for cell in safe_moves.each() {
            if !position.after(cell).safe_moves().any() {
                return true;
            }
        }
        return false;
    }
    let mut winning = 0;
    for index in 0..G::LANES {
        let cell = safe_moves & position.board.column(index);
        let is_answered = position.after(cell).safe_moves().any();
        winning |= if is_answered { 0 } else { cell.low_word() };
    }
    winning != 0
}
