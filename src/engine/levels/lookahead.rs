//! A search of a few moves that judges by eye, and sees only the lines it has noticed.

use super::{seen_lines::SeenLines, style::Style};
use crate::engine::{
    bitboard::Bitboard,
    cancel::{Cancel, Cancelled},
    geometry::{Bits, Geometry},
};

/// What each move saved adds to a win. It outweighs any open lines and any noise.
const WIN_PER_MOVE: i32 = 10_000;
const INFINITY: i32 = 1_000 * WIN_PER_MOVE;
/// More moves than any style looks ahead.
const FAR: u32 = 20;
/// What a gentle player makes of a move's worth: it shuns good moves by more than its noise.
const GENTLENESS: i32 = -10;

/// What each of `moves` looks worth, one move deeper at a time while the style's budget lasts.
/// The player sees all their own lines, and `noticed` of the opponent's.
pub fn judge<G: Geometry>(
    position: Bitboard<G>,
    has_popout: bool,
    moves: &[G::Cells],
    style: &Style,
    noticed: SeenLines<G>,
    cancel: &Cancel,
) -> Result<Vec<i32>, Cancelled> {
    let board = position.board;
    let mut seen = [noticed; 2];
    seen[position.side()] = SeenLines::all(board);
    let mut columns: Vec<usize> = (0..board.width() as usize).collect();
    columns.sort_by_key(|&index| board.off_centre(index));
    let drops = columns.iter().map(|&index| board.column(index));
    let pops = drops.clone().map(|column| column << 1 & board.spare_row()).filter(|_| has_popout);
    let order: Vec<_> = drops.chain(pops).collect();
    let mut lookahead = Lookahead { seen, order: &order, depth: 0, nodes: 0, cancel };
    let mut worths = Vec::new();
    while lookahead.depth < style.depth && lookahead.nodes < style.node_budget {
        lookahead.depth += 1;
        let worth = |&bit| lookahead.worth_of_move(position, bit, 1, -INFINITY, INFINITY);
        worths = moves.iter().map(worth).collect::<Result<_, _>>()?;
    }
    Ok(worths
        .into_iter()
        .map(
            |worth: i32| {
                if style.is_gentle && worth.abs() < WIN_PER_MOVE {
                    GENTLENESS * worth
                } else {
                    worth
                }
            },
        )
        .collect())
}

struct Lookahead<'a, G: Geometry> {
    /// The lines that count for each side.
    seen: [SeenLines<G>; 2],
    /// Where to look for replies: drops from the centre outwards, and then any pops.
    order: &'a [G::Cells],
    depth: u32,
    nodes: u32,
    cancel: &'a Cancel,
}

impl<G: Geometry> Lookahead<'_, G> {
    /// Alpha-beta: the result is exact between `floor` and `ceiling`, and a bound outside them.
    /// The move is the `nth` from the root.
    fn worth_of_move(
        &mut self,
        position: Bitboard<G>,
        bit: G::Cells,
        nth: u32,
        floor: i32,
        ceiling: i32,
    ) -> Result<i32, Cancelled> {
        self.nodes += 1;
        self.cancel.check()?;
        let (side, next) = (position.side(), position.after_drop_or_pop(bit));
        let (ours, theirs) = (self.seen[side], self.seen[1 - side]);
        let win = WIN_PER_MOVE * (FAR - nth) as i32;
        if ours.has_line(next.waiter()) {
            return Ok(win);
        } else if (bit & position.pops()).any() && theirs.has_line(next.mover) {
            return Ok(-win);
        } else if !next.playable().any() {
            return Ok(0);
        } else if nth == self.depth {
            return Ok(ours.evaluate(next.waiter(), next.mover, side)
                - theirs.evaluate(next.mover, next.waiter(), 1 - side));
        }
        let mut worth = INFINITY;
        let replies = next.playable() | next.pops();
        for reply in self.order.iter().map(|&place| replies & place).filter(|reply| reply.any()) {
            let answer = self.worth_of_move(next, reply, nth + 1, -ceiling.min(worth), -floor)?;
            worth = worth.min(-answer);
            // The player has a better move elsewhere, and further replies only lower this one.
            if worth <= floor {
                break;
            }
        }
        Ok(worth)
    }
}
