//! What the solver can tell a player who sees only so many discs ahead.
//!
//! The limit is on how far off a result lies, not on the solver's effort, so the answers are facts
//! about the position and do not depend on what is in the table.

use crate::engine::{
    Cancel, Cancelled, Solver,
    bitboard::{self, Cells},
    position::Position,
    score::{Bounds, win_with},
};

/// The scores that are decided more than `discs_ahead` discs from `position`, or are draws.
fn out_of_sight(position: Position, discs_ahead: u32) -> Bounds {
    // The mover plays the odd discs from here, and the opponent the even ones.
    let (first_unseen, odd) = (position.discs() + discs_ahead + 1, discs_ahead % 2);
    Bounds { lower: -win_with(first_unseen + 1 - odd), upper: win_with(first_unseen + odd) }
}

pub fn is_lost_within(
    solver: &mut Solver,
    position: Position,
    discs_ahead: u32,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    Ok(!solver.reaches(position, out_of_sight(position, discs_ahead).lower, cancel)?)
}

/// The moves of the best score, when all the scores out of sight count as a draw.
pub fn best_moves(
    solver: &mut Solver,
    position: Position,
    discs_ahead: u32,
    cancel: &Cancel,
) -> Result<Vec<Cells>, Cancelled> {
    let unseen = out_of_sight(position, discs_ahead);
    let wins = Bounds { lower: unseen.upper, ..Bounds::UNKNOWN };
    let losses = Bounds { upper: unseen.lower, ..Bounds::UNKNOWN };
    // The moves score no more than the position, and at least one scores as much.
    let soonest_win = solver.score_within(position, wins, cancel)?;
    let target = if soonest_win > unseen.upper {
        soonest_win
    } else {
        solver.score_within(position, losses, cancel)?
    };
    let mut moves = Vec::new();
    for cell in bitboard::each(position.playable()) {
        if solver.move_reaches(position, cell, target, cancel)? {
            moves.push(cell);
        }
    }
    Ok(moves)
}
