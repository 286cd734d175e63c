//! A search of a few moves that judges by eye, and sees only the lines it has noticed.

use super::{sight::Sight, style::Style};
use crate::engine::{
    Cancel, Cancelled,
    bitboard::{self, Cells, EVEN_ROWS, ODD_ROWS},
    position::{CELLS, Position},
};

/// What each disc saved adds to a win. It outweighs any promise and any whim.
const WIN_PER_DISC: i32 = 10_000;
const INFINITY: i32 = 100 * WIN_PER_DISC;
const CENTRE_FIRST: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];

/// What each of `moves` looks worth, one disc deeper at a time while the style's budget lasts.
/// The player sees all their own lines, and `noticed` of the opponent's.
pub fn judge(
    position: Position,
    moves: &[Cells],
    style: &Style,
    noticed: Sight,
    cancel: &Cancel,
) -> Result<Vec<i32>, Cancelled> {
    let mut sights = [noticed; 2];
    sights[position.discs() as usize % 2] = Sight::every_line();
    let mut lookahead = Lookahead { sights, nodes: 0, cancel };
    let mut worths = Vec::new();
    for depth in 1..=style.depth {
        let worth = |&cell| lookahead.worth_of_move(position, cell, depth, -INFINITY, INFINITY);
        worths = moves.iter().map(worth).collect::<Result<_, _>>()?;
        if lookahead.nodes >= style.node_budget {
            break;
        }
    }
    Ok(worths)
}

struct Lookahead<'a> {
    /// The lines that count for the player who opened, and for the other.
    sights: [Sight; 2],
    nodes: u32,
    cancel: &'a Cancel,
}

impl Lookahead<'_> {
    /// Alpha-beta: the result is exact between `floor` and `ceiling`, and a bound outside them.
    fn worth_of_move(
        &mut self,
        position: Position,
        cell: Cells,
        depth: u32,
        floor: i32,
        ceiling: i32,
    ) -> Result<i32, Cancelled> {
        self.nodes += 1;
        self.cancel.check()?;
        let side = position.discs() as usize % 2;
        let next = position.after(cell);
        if self.sights[side].sees_line(next.waiter()) {
            return Ok(WIN_PER_DISC * (CELLS + 1 - next.discs()) as i32);
        } else if next.discs() == CELLS {
            return Ok(0);
        } else if depth == 1 {
            return Ok(self.promise(side, next.waiter(), next.mover)
                - self.promise(1 - side, next.mover, next.waiter()));
        }
        let mut worth = INFINITY;
        let replies = CENTRE_FIRST.map(|index| next.playable() & bitboard::column(index));
        for reply in replies.into_iter().filter(|&reply| reply != 0) {
            let answer = self.worth_of_move(next, reply, depth - 1, -ceiling.min(worth), -floor)?;
            worth = worth.min(-answer);
            // The player has a better move elsewhere, and further replies only lower this one.
            if worth <= floor {
                break;
            }
        }
        Ok(worth)
    }

    fn promise(&self, side: usize, discs: Cells, blockers: Cells) -> i32 {
        self.sights[side].promise(discs, blockers, [ODD_ROWS, EVEN_ROWS][side])
    }
}
