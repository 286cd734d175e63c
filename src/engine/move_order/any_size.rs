//! What the network for every other board is told. No feature names a cell: each is a count, or a
//! distance from an edge or a threat, so what is learnt on one size holds on the others.

use std::ops::Range;

use super::features::{after, count, line_tally};
use crate::engine::{
    geometry::{Bits, Geometry},
    node::{Children, LineCounts, Node},
};

const TARGET: Range<usize> = 0..8;
const HORIZON: Range<usize> = after(TARGET, 24);
const MOVER_THREATS: Range<usize> = after(HORIZON, 9);
const WAITER_THREATS: Range<usize> = after(MOVER_THREATS, 9);
const MOVER_PAIRS: Range<usize> = after(WAITER_THREATS, 10);
const WAITER_PAIRS: Range<usize> = after(MOVER_PAIRS, 10);
const ODD_COLUMNS: Range<usize> = after(WAITER_PAIRS, 14);

const ROOM_ABOVE: Range<usize> = after(ODD_COLUMNS, 32);
const ROOM_BELOW: Range<usize> = after(ROOM_ABOVE, 20);
const FORCE: Range<usize> = after(ROOM_BELOW, 24);
const NEW_THREAT: Range<usize> = after(FORCE, 21);
const THREATS_ABOVE: Range<usize> = after(NEW_THREAT, 36);
const UNTOUCHED: Range<usize> = after(THREATS_ABOVE, 20);
const BUILT: Range<usize> = after(UNTOUCHED, 24);
const BLOCKED: Range<usize> = after(BUILT, 24);
const MOVERS_ABOVE: Range<usize> = after(BLOCKED, 24);
const WAITERS_ABOVE: Range<usize> = after(MOVERS_ABOVE, 24);

const REPLY: Range<usize> = after(WAITERS_ABOVE, 36);
const ABOVE_REPLY: Range<usize> = after(REPLY, 16);
const AFTER_REPLY: Range<usize> = after(ABOVE_REPLY, 36);
pub const FEATURES: usize = AFTER_REPLY.end;

/// The goal, each player's threats and lines of two, and the columns with an odd number of gaps.
#[inline(always)]
pub fn of_position<G: Geometry>(node: &Node<G>, target: i32) -> [usize; 7] {
    let board = node.position.board;
    let rows = board.last_player_rows();
    let by_row = |threats: G::Cells| 3 * count(threats & rows, 2) + count(threats & !rows, 2);
    let (mover, waiter) = (node.mover_lines, node.waiter_lines);
    let goal = [-5, -1, 0, 1, 2, 3, 7].into_iter().filter(|&least| target >= least).count();
    let horizon = node.horizon(target) as usize;
    let odd_columns = count(node.position.playable() & rows, 6);
    [
        TARGET.start + goal,
        HORIZON.start + horizon.saturating_sub(8).min(22 + horizon % 2),
        MOVER_THREATS.start + by_row(node.mover_threats & board.up_to(node.waiter_threats)),
        WAITER_THREATS.start + by_row(node.waiter_threats & board.up_to(node.mover_threats)),
        MOVER_PAIRS.start + count(mover.open_with(2, waiter), 9),
        WAITER_PAIRS.start + count(waiter.open_with(2, mover), 9),
        ODD_COLUMNS.start + 2 * odd_columns + board.height() as usize % 2,
    ]
}

/// Where the move in `lane` lands, what it threatens, and the lines and threats at its cell
/// and above it.
#[inline(always)]
pub fn of_move<G: Geometry>(node: &Node<G>, children: &Children<G>, lane: usize) -> [usize; 10] {
    let (board, cell) = (node.position.board, children.moves[lane]);
    let index = board.column_of(cell);
    let (column, empty) = (board.column(index), !node.position.filled);
    let above = count(column & empty, 10).saturating_sub(1);
    let below = board.height() as usize - 1 - above;
    let from_edge = index.min(board.width() as usize - 1 - index);
    // A far threat keeps the parity of its distance.
    let up_to = |threats: G::Cells| {
        let distance = (threats & column).index().wrapping_sub(cell.index());
        if (threats & column).any() { distance.min(4 + distance % 2) } else { 0 }
    };

    let new_threats = children.threats[lane] & !node.mover_threats;
    let (replies, threat) = (children.replies[lane].count(), new_threats.first());
    let threat_kind = if threat.any() {
        let beneath = board.column(board.column_of(threat)) & threat.minus(Bits::from_words(0, 1));
        let is_hidden = (beneath & (node.waiter_threats | node.mover_threats)).any();
        let is_last_players = (threat & board.last_player_rows()).any();
        let depth = count(beneath & empty & !cell, 4);
        1 + 4 * depth + 2 * usize::from(is_hidden) + usize::from(is_last_players)
    } else {
        0
    };

    // The one or two discs of one colour under the move, if they could still make a vertical line.
    let stacked = |discs: G::Cells| {
        let top = discs & column & cell >> 1;
        usize::from(top.any()) + usize::from((discs & top >> 1).any())
    };
    let (own, other) = (stacked(node.position.mover), stacked(node.position.waiter()));
    let has_room = own + other + above + 1 >= G::LINE as usize;
    let stack = usize::from(has_room) * (own + other + 2 * other.min(1));

    let (mover, waiter) = (node.mover_lines, node.waiter_lines);
    let here = board.lines_through(cell);
    let over = board.lines_through(cell << 1 & column);

    [
        ROOM_ABOVE.start + 4 * above.min(6 + above % 2) + from_edge.min(3),
        ROOM_BELOW.start + 5 * below.min(3) + from_edge,
        FORCE.start + 8 * count(new_threats, 2) + replies.min(7) as usize,
        NEW_THREAT.start + threat_kind,
        THREATS_ABOVE.start + 6 * up_to(node.mover_threats) + up_to(node.waiter_threats),
        UNTOUCHED.start + 4 * stack + count(here & mover.untouched() & waiter.untouched(), 3),
        BUILT.start + line_tally(here, mover, waiter, [5, 3]),
        BLOCKED.start + line_tally(here, waiter, mover, [5, 3]),
        MOVERS_ABOVE.start + line_tally(over, mover, waiter, [5, 3]),
        WAITERS_ABOVE.start + line_tally(over, waiter, mover, [5, 3]),
    ]
}

/// If the move in `lane` leaves one safe reply: what that does, and what it opens above.
#[inline(always)]
pub fn of_reply<G: Geometry>(
    node: &Node<G>,
    children: &Children<G>,
    lane: usize,
) -> Option<[usize; 3]> {
    let (board, cell, reply) = (node.position.board, children.moves[lane], children.replies[lane]);
    if (reply ^ reply.first()).any() {
        return None;
    }
    let (at_reply, over) = (board.lines_through(reply), reply << 1 & board.all_cells());
    let mover = node.mover_lines.with(board.lines_through(cell));
    let (waiter, replied) = (node.waiter_lines, node.waiter_lines.with(at_reply));
    let place =
        2 * usize::from(reply == cell << 1) + usize::from((reply & board.last_player_rows()).any());
    let pairs = |owner: LineCounts<_>, opponent| count(owner.open_with(2, opponent) & at_reply, 2);
    // The cell above is of no use to its owner, or on an open line, or on one with two, or a threat.
    let worth_above = |threats: G::Cells, owner: LineCounts<_>, opponent: LineCounts<_>| {
        let has = |lines: G::Lines| usize::from((lines & board.lines_through(over)).any());
        let by_lines = has(opponent.untouched()) + has(owner.open_with(2, opponent));
        if (threats & over).any() { 3 } else { by_lines }
    };
    Some([
        REPLY.start + 9 * place + 3 * pairs(waiter, mover) + pairs(mover, waiter),
        ABOVE_REPLY.start
            + 4 * worth_above(children.threats[lane], mover, replied)
            + worth_above(node.waiter_threats, replied, mover),
        AFTER_REPLY.start
            + 6 * count(waiter.open_with(1, mover) & at_reply, 5)
            + count(mover.open_with(2, replied), 5),
    ])
}
