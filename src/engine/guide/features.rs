//! What the guide is told about a position and its moves. Each feature has one row of weights.
//!
//! It sees lines and threats but not discs, so positions that differ only in dead discs get the same
//! advice, and their searches meet in the table.

use std::ops::Range;

use super::lines;
use crate::engine::{
    bitboard::{self, Cells},
    search::{Children, Node},
};

/// Sets of lines or cells, in which every bit is a feature.
pub const PLANES: usize = 6;

const fn after(previous: Range<usize>, count: usize) -> Range<usize> {
    previous.end..previous.end + count
}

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
pub fn planes(node: &Node) -> [u64; PLANES] {
    let (mover, waiter) = (node.mover_progress, node.waiter_progress);
    [
        node.mover_threats,
        node.waiter_threats,
        mover.open_with(2, waiter),
        waiter.open_with(2, mover),
        mover.untouched(),
        waiter.untouched(),
    ]
}

/// What the mover has to achieve, and how soon.
#[inline(always)]
pub fn of_goal(node: &Node, target: i32) -> [usize; 2] {
    let horizon = node.horizon(target) as usize;
    [
        TARGET.start + (target.clamp(-7, 8) + 7) as usize,
        HORIZON.start + horizon.min(30 + horizon % 2),
    ]
}

/// Where the move in column `lane` lands, what it threatens, and which lines it builds and blocks.
#[inline(always)]
pub fn of_move(node: &Node, children: &Children, lane: usize) -> [usize; 5] {
    let cell = node.moves & bitboard::column(lane);
    let new_threats: Cells = children.threats[lane] & !node.mover_threats;
    let count = |set: u64, most: u32| set.count_ones().min(most) as usize;
    let tally = |owner: lines::Progress, opponent| {
        let holding = |discs| count(owner.open_with(discs, opponent) & lines::through(cell), 7);
        8 * holding(1) + holding(2)
    };
    [
        LANDING.start + bitboard::bit(cell),
        FORCE.start + 8 * count(new_threats, 3) + count(children.replies[lane], 7),
        NEW_THREAT.start + bitboard::bit(new_threats),
        LINES_BUILT.start + tally(node.mover_progress, node.waiter_progress),
        LINES_BLOCKED.start + tally(node.waiter_progress, node.mover_progress),
    ]
}
