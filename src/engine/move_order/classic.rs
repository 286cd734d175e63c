//! What the network for 7×6 is told about a position and its moves.

use std::ops::Range;

use super::features::{after, count, line_tally};
use crate::engine::{
    geometry::{Bits, Classic, Geometry},
    node::{Children, Node},
};

/// Sets of lines or cells, in which every bit is a feature.
pub const PLANES: usize = 6;

const PLANE_BITS: Range<usize> = 0..64 * PLANES;
const TARGET: Range<usize> = after(PLANE_BITS, 16);
const HORIZON: Range<usize> = after(TARGET, 32);
const LANDING: Range<usize> = after(HORIZON, 64);
const FORCE: Range<usize> = after(LANDING, 32);
const NEW_THREAT: Range<usize> = after(FORCE, 64);
const LINES_BUILT: Range<usize> = after(NEW_THREAT, 64);
const LINES_BLOCKED: Range<usize> = after(LINES_BUILT, 64);
pub const FEATURES: usize = LINES_BLOCKED.end;

#[inline(always)]
pub fn planes<G: Geometry>(node: &Node<G>) -> [u64; PLANES] {
    let (mover, waiter) = (node.mover_lines, node.waiter_lines);
    [
        node.mover_threats.low_word(),
        node.waiter_threats.low_word(),
        mover.open_with(2, waiter).low_word(),
        waiter.open_with(2, mover).low_word(),
        mover.untouched().low_word() & Classic::ALL_LINES,
        waiter.untouched().low_word() & Classic::ALL_LINES,
    ]
}

/// What the mover has to achieve, and how soon.
#[inline(always)]
pub fn of_goal<G: Geometry>(node: &Node<G>, target: i32) -> [usize; 2] {
    let horizon = node.horizon(target) as usize;
    [
        TARGET.start + (target.clamp(-7, 8) + 7) as usize,
        HORIZON.start + horizon.min(30 + horizon % 2),
    ]
}

/// Where the move in `lane` lands, what it threatens, and which lines it builds and blocks.
#[inline(always)]
pub fn of_move<G: Geometry>(node: &Node<G>, children: &Children<G>, lane: usize) -> [usize; 5] {
    let cell = children.moves[lane];
    let lines = node.position.board.lines_through(cell);
    let new_threats = children.threats[lane] & !node.mover_threats;
    [
        LANDING.start + cell.index(),
        FORCE.start + 8 * count(new_threats, 3) + count(children.replies[lane], 7),
        NEW_THREAT.start + new_threats.index(),
        LINES_BUILT.start + line_tally(lines, node.mover_lines, node.waiter_lines, [7, 7]),
        LINES_BLOCKED.start + line_tally(lines, node.waiter_lines, node.mover_lines, [7, 7]),
    ]
}
