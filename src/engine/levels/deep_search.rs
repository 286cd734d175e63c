//! The search by eye of the top levels, on boards where the solver cannot see to the end. It
//! overlooks nothing, so it can leave out moves that lose at once and follow forced ones for free.

use std::cmp::Reverse;

use super::{seen_lines::SeenLines, style::Style};
use crate::{
    engine::{
        bitboard::Bitboard,
        cancel::{Cancel, Cancelled},
        geometry::{Bits, Geometry},
        node::{Hash, follow_up},
    },
    rules::MAX_SIDE,
};

const WIN: i32 = 30_000;
/// What a win that following up is sure of looks worth, without its length.
const SLOW_WIN: i32 = 20_000;
const INFINITY: i32 = 1_000_000;
const TABLE_BITS: u32 = 15;

/// The worth and the index of the move that looks best, within the style's depth and budget. Each
/// move comes with what the player's liking adds to it.
pub fn best_move<G: Geometry>(
    position: Bitboard<G>,
    has_popout: bool,
    moves: &[(G::Cells, i32)],
    style: &Style,
    cancel: &Cancel,
) -> Result<(i32, usize), Cancelled> {
    let mut search = DeepSearch {
        lines: SeenLines::all(position.board),
        has_popout,
        table: vec![Entry::default(); 1 << TABLE_BITS],
        cutoffs: [[0; _]; 2],
        nodes_left: style.node_budget,
        cancel,
    };
    // The best move so far comes first, so a depth that is cut short can only improve on it.
    let mut order: Vec<usize> = (0..moves.len()).collect();
    let (mut latest, max_depth) = (0, if moves.len() == 1 { 1 } else { style.depth });
    for depth in 1..=max_depth {
        let mut best = -INFINITY;
        for place in 0..order.len() {
            let (bit, liking) = moves[order[place]];
            match search.worth_of_move(position, bit, depth, 1, best - liking, INFINITY, place > 0)
            {
                Ok(worth) if worth + liking > best => {
                    (best, latest) = (worth + liking, worth + liking);
                    order[..=place].rotate_right(1);
                }
                Ok(_) => {}
                Err(Cancelled) => return cancel.check().map(|()| (latest, order[0])),
            }
        }
    }
    Ok((latest, order[0]))
}

/// What an earlier visit found. A rare clash of hashes can only make for a worse move.
#[derive(Clone, Copy, Default)]
struct Entry {
    hash: u64,
    lower: i16,
    upper: i16,
    depth: u8,
    best_move: u8,
}

struct DeepSearch<'a, G: Geometry> {
    lines: SeenLines<G>,
    has_popout: bool,
    table: Vec<Entry>,
    /// For each side and move, how much search it has made needless.
    cutoffs: [[u32; 128]; 2],
    nodes_left: u32,
    cancel: &'a Cancel,
}

impl<G: Geometry> DeepSearch<'_, G> {
    /// A move that `is_doubtful` is first only asked whether it beats `floor`, which is cheaper.
    fn worth_of_move(
        &mut self,
        position: Bitboard<G>,
        bit: G::Cells,
        depth: u32,
        nth: i32,
        floor: i32,
        ceiling: i32,
        is_doubtful: bool,
    ) -> Result<i32, Cancelled> {
        let next = position.after_drop_or_pop(bit);
        if nth == 1 && next.is_lost() {
            return Ok(WIN - nth);
        } else if (bit & position.pops()).any() && next.board.has_line(next.mover) {
            return Ok(nth - WIN);
        }
        if is_doubtful && floor + 1 < ceiling {
            let worth = -self.worth(next, depth - 1, nth, -floor - 1, -floor)?;
            if worth <= floor || worth >= ceiling {
                return Ok(worth);
            }
        }
        Ok(-self.worth(next, depth - 1, nth, -ceiling, -floor)?)
    }

    /// Alpha-beta: the result is exact between `floor` and `ceiling`, and a bound outside them.
    /// The position comes after the `nth` move from the root.
    fn worth(
        &mut self,
        position: Bitboard<G>,
        depth: u32,
        nth: i32,
        floor: i32,
        ceiling: i32,
    ) -> Result<i32, Cancelled> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Cancelled)?;
        self.cancel.check()?;
        let (board, side) = (position.board, position.side());
        if self.has_popout && position.wins_by_drop_or_pop() || position.winning_moves().any() {
            return Ok(WIN - nth - 1);
        } else if !position.playable().any() {
            return Ok(0);
        }
        let threats = position.waiter_threats();
        let mut moves = board.safe_moves(position.filled, threats);
        if self.has_popout {
            moves = position.playable() | position.pops();
        } else if !moves.any() {
            return Ok(nth + 2 - WIN);
        }
        let is_forced =
            (threats & position.playable()).any() && (!self.has_popout || depth == 0 && nth < 30);
        let depth = depth + u32::from(is_forced);
        if depth == 0 {
            return Ok(self.evaluate(position, threats));
        }

        let hash = Hash::of(board, position.key()).0.low_word();
        let slot = (hash >> (64 - TABLE_BITS)) as usize;
        let known = Some(self.table[slot]).filter(|entry| entry.hash == hash);
        if let Some(Entry { lower, upper, .. }) = known.filter(|it| u32::from(it.depth) >= depth) {
            if i32::from(lower) >= ceiling || lower == upper {
                return Ok(lower.into());
            } else if i32::from(upper) <= floor {
                return Ok(upper.into());
            }
        }

        let mut queue = [G::Cells::NONE; 2 * MAX_SIDE];
        let queue = &mut queue[..moves.count() as usize];
        queue.iter_mut().zip(moves.each()).for_each(|(place, bit)| *place = bit);
        queue.sort_by_key(|&bit| {
            let was_best = known.is_some_and(|entry| usize::from(entry.best_move) == bit.index());
            Reverse((was_best, self.cutoffs[side][bit.index()] + board.lines_through(bit).count()))
        });
        let (mut best, mut best_move) = (-INFINITY, 0);
        for (place, &bit) in queue.iter().enumerate() {
            let worth = self.worth_of_move(
                position,
                bit,
                depth,
                nth + 1,
                floor.max(best),
                ceiling,
                place > 0,
            )?;
            if worth > best {
                (best, best_move) = (worth, bit.index());
            }
            if best >= ceiling {
                self.cutoffs[side][best_move] += depth * depth;
                break;
            }
        }
        self.table[slot] = Entry {
            hash,
            lower: if best > floor { best as i16 } else { i16::MIN },
            upper: if best < ceiling { best as i16 } else { i16::MAX },
            depth: depth as u8,
            best_move: best_move as u8,
        };
        Ok(best)
    }

    /// What the position looks worth to the mover. `threats` are the waiter's.
    fn evaluate(&self, position: Bitboard<G>, threats: G::Cells) -> i32 {
        let (mover, waiter, side) = (position.mover, position.waiter(), position.side());
        if !self.has_popout && follow_up::waiter_floor(position, threats, side == 1) > 0 {
            return -SLOW_WIN;
        }
        self.lines.evaluate(mover, waiter, side) - self.lines.evaluate(waiter, mover, 1 - side)
    }
}
