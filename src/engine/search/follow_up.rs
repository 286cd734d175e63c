//! What a player is sure of by only answering the opponent's moves.
//!
//! The player who has just moved, the follower, splits the empty cells into pairs and answers each
//! disc with the other cell of its pair. This joins Allis's claimeven, baseinverse, aftereven and
//! odd threat rules in one strategy:
//!
//! - The follower *claims* every second cell of a column, each paired with the cell beneath it.
//!   The opponent has to play the lower one first, so the claimed cell is the follower's.
//! - A playable cell left over at the foot of a column is *spare*. Spare cells pair with each
//!   other, so there must be an even number of them.
//! - The second player claims the even rows. An even number of cells is empty after their move, so
//!   an even number is spare.
//! - The first player faces an odd number, and needs a threat on an odd row. They claim the odd
//!   rows of its column instead, which leaves that column's top cell out of the pairs. Nobody gets
//!   there: the threat is a claimed cell, and the game ends on it.
//!
//! The follower always has an answer, so the opponent never gets a claimed cell, a cell above a
//! claimed threat, or both cells of a spare pair. If the rest holds no line, they cannot win.

use crate::engine::{
    bitboard::{self, BOARD, BOTTOM_ROW, Cells, EVEN_ROWS, ODD_ROWS},
    position::{CELLS, Position},
    score::{Bounds, win_with},
};

/// A score that the waiter is sure of. `threats` are theirs, and the mover cannot win at once.
#[inline(always)]
pub fn waiter_floor(position: Position, threats: Cells, waiter_opened: bool) -> i32 {
    let playable = position.playable();
    let rows = if waiter_opened { opener_rows(threats & !playable) } else { EVEN_ROWS };
    let claimed = rows & !position.filled & !playable;
    let claimed_threats = claimed & threats;
    let in_play = bitboard::up_to(claimed_threats);

    // Only the first pair of spare cells is told apart. Conceding all the others is safe.
    let spare = rows & playable;
    let first_spare = bitboard::first(spare);
    let second_spare = bitboard::first(spare ^ first_spare);
    let conceded = position.mover | in_play & !position.filled & !claimed;
    let can_lose =
        bitboard::has_line(conceded ^ first_spare) | bitboard::has_line(conceded ^ second_spare);

    // The opponent puts off the end by playing every other pair first. Cells above a claimed threat
    // stay empty, and so do the pairs of all the claimed threats but one.
    let endings = (claimed_threats & in_play).count_ones();
    let unplayed = (BOARD ^ in_play).count_ones() + 2 * endings.saturating_sub(1);
    let wins = bitboard::has_line(position.waiter() | claimed);
    match (can_lose, wins) {
        (true, _) => Bounds::UNKNOWN.lower,
        (false, true) => win_with(CELLS - unplayed),
        (false, false) => 0,
    }
}

/// The rows that the first player claims: none at all without a threat on an odd row.
#[inline(always)]
fn opener_rows(threats: Cells) -> Cells {
    // A threat on row 3 hides more of its column than one on row 5.
    let on_row_3 = threats & BOTTOM_ROW << 2;
    let threat = bitboard::first(if on_row_3 == 0 { threats & ODD_ROWS } else { on_row_3 });
    let foot = (threat >> 2 | threat >> 4) & BOTTOM_ROW;
    let its_column = (foot << 6).wrapping_sub(foot);
    if threat == 0 { 0 } else { EVEN_ROWS ^ its_column }
}
