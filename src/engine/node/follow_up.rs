//! What a player is sure of by only answering the opponent's moves.
//!
//! The player who has just moved, the follower, splits the empty cells into pairs and answers each
//! disc with the other cell of its pair. This joins Allis's claimeven, baseinverse, aftereven and
//! odd threat rules in one strategy:
//!
//! - The follower *claims* every second cell of a column, each paired with the cell beneath it.
//!   The opponent has to play the lower one first, so the claimed cell is the follower's.
//! - A playable cell left over at the foot of a column is *single*. Single cells pair with each
//!   other, so there must be an even number of them.
//! - If an even number of cells is empty, the follower claims the top row and every second one
//!   beneath it, and an even number is single. On 7×6 that is the second player, with the even rows.
//! - If an odd number is empty, they need a threat on one of the other rows. They claim those rows
//!   in its column instead, which leaves that column's top cell out of the pairs. Nobody gets there:
//!   the threat is a claimed cell, and the game ends on it.
//!
//! The follower always has an answer, so the opponent never gets a claimed cell, a cell above a
//! claimed threat, or both cells of a pair of singles. If the rest holds no line, they cannot win.

use std::hint::select_unpredictable;

use crate::engine::{
    bitboard::Bitboard,
    geometry::{Bits, Geometry},
    score::Bounds,
};

/// A score that the waiter is sure of. `threats` are theirs, the mover cannot win at once, and
/// `is_odd` says whether an odd number of cells is empty.
#[inline(always)]
pub fn waiter_floor<G: Geometry>(position: Bitboard<G>, threats: G::Cells, is_odd: bool) -> i32 {
    let (board, playable) = (position.board, position.playable());
    // The board is read outside every branch, so that the caller's loop can use AVX2.
    let last_player_rows = board.last_player_rows();
    let rows = if is_odd { rows_with_threat(board, threats & !playable) } else { last_player_rows };
    let claimed = rows & !position.filled & !playable;
    let claimed_threats = claimed & threats;
    let in_play = board.up_to(claimed_threats);

    // Only the first pair of singles is told apart. Conceding all the others is safe.
    let singles = rows & playable;
    let first = singles.first();
    let second = (singles ^ first).first();
    let conceded = position.mover | in_play & !position.filled & !claimed;
    let can_lose = board.has_line(conceded ^ first) | board.has_line(conceded ^ second);

    // The opponent puts off the end by playing every other pair first. Cells above a claimed threat
    // stay empty, and so do the pairs of all the claimed threats but one.
    let endings = (claimed_threats & in_play).count();
    let unplayed = (board.all_cells() ^ in_play).count() + 2 * endings.saturating_sub(1);
    let win = board.win_with(board.cell_count().wrapping_sub(unplayed));
    let score = select_unpredictable(board.has_line(position.waiter() | claimed), win, 0);
    select_unpredictable(can_lose, Bounds::UNKNOWN.lower, score)
}

/// The rows to claim when an odd number of cells is empty: none at all without the right threat.
#[inline(always)]
fn rows_with_threat<G: Geometry>(board: G, threats: G::Cells) -> G::Cells {
    // The lower the threat, the more of its column it hides.
    let lowest = threats & board.bottom_row() << (2 - board.height() % 2);
    let threat = if lowest.any() { lowest } else { threats & !board.last_player_rows() }.first();
    if threat.any() { board.last_player_rows() ^ board.whole_columns(threat) } else { Bits::NONE }
}
