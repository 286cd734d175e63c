//! The search for PopOut. A game has no fixed end, so it asks whether one player, the *attacker*,
//! wins within so many moves. Discs come back to life when a column falls, so none is dead, and
//! following up proves nothing.
//!
//! Its scores count from the position at hand: [`win_in`] so many moves, or minus that for a loss.
//!
//! A position that the game has been in twice is a draw. No other repetition matters: along a
//! quickest win the end comes nearer with every move, so no position comes up twice.

use super::Search;
use crate::{
    engine::{
        bitboard::Bitboard,
        cancel::Cancelled,
        geometry::{Bits, Geometry},
        node::Hash,
        score::Bounds,
    },
    rules::MAX_SIDE,
};

/// The most moves that a search can look ahead.
pub const MAX_DEPTH: u32 = 60;
/// With this many moves left or fewer, a search is cheaper than the table.
const UNRECORDED_DEPTH: i32 = 3;
const NEAR_DEPTH: i32 = 7;

const PER_THREAT: i32 = 24;
const FOR_FORCING: i32 = 40;
const PER_OPEN_LINE: i32 = 4;
const FOR_POPPING: i32 = -40;

/// The score of a win after this many moves, both players'. It is its own inverse.
pub const fn win_in(moves: i32) -> i32 {
    Bounds::UNKNOWN.upper - moves
}

/// A position where the game goes on, and the mover cannot win at once.
#[derive(Clone, Copy)]
pub struct PopOutNode<'a, G: Geometry> {
    pub position: Bitboard<G>,
    pub last_move: G::Cells,
    /// The keys of the positions that the game has been in twice.
    pub repeated: &'a [u128],
}

impl<G: Geometry> PopOutNode<'_, G> {
    /// The node after a move, or the move's score if it ends the game or lets the opponent end it.
    #[inline(always)]
    fn child(&self, bit: G::Cells) -> Result<Self, i32> {
        let position = self.position.after_drop_or_pop(bit);
        let is_pop = (bit & position.board.spare_row()).any();
        if is_pop && position.board.has_line(position.mover) {
            Err(-win_in(1))
        } else if self.repeated.contains(&position.key().number()) {
            Err(0)
        } else if position.wins_by_drop_or_pop() {
            Err(-win_in(2))
        } else {
            Ok(Self { position, last_move: bit, ..*self })
        }
    }

    #[inline(always)]
    fn hash(&self) -> Hash<G::Cells> {
        let (board, key) = (self.position.board, self.position.key());
        // A position's mirror image has not been repeated with it.
        Hash::of(board, if self.repeated.is_empty() { key.least(board.mirror(key)) } else { key })
    }
}

/// A move's score, from the opponent's after it. Only a bound can be as far off as 1, and it may
/// stay there. A search about one player's wins says nothing of the other's, so those count as 0.
#[inline(always)]
fn back_up(reply: i32, target: i32) -> i32 {
    let score = if reply.abs() > 1 { reply.signum() - reply } else { -reply };
    if target > 0 { score.max(0) } else { score.min(0) }
}

impl<G: Geometry> Search<'_, G> {
    /// As [`Self::test`]. The target must be decided within [`MAX_DEPTH`] moves.
    pub fn test_popout(&mut self, node: &PopOutNode<G>, target: i32) -> Result<i32, Cancelled> {
        self.count_node()?;
        let position = node.position;
        let depth = win_in(target.max(1 - target));
        if target > 0 && depth < 3 {
            return Ok(win_in(3));
        }
        // On a full board the mover can take a draw. The attacker has no worse result than that.
        let mut best = if target > 0 || !position.playable().any() { 0 } else { -win_in(1) };
        let reply_target = if target > 0 { -target } else { 2 - target };
        let moves = position.playable() | position.pops();
        if depth <= UNRECORDED_DEPTH {
            for bit in moves.each() {
                best = best.max(match node.child(bit) {
                    Ok(_) if target <= 0 => -win_in(4),
                    Ok(child) => back_up(self.test_popout(&child, reply_target)?, target),
                    Err(score) => score,
                });
                if best >= target {
                    break;
                }
            }
            return Ok(best);
        }

        let table = if depth <= NEAR_DEPTH { self.near_table } else { self.table };
        let mut queue = [(0, G::Cells::NONE, Hash::default()); 2 * MAX_SIDE];
        let (mut queued, mut safe) = (0, G::Cells::NONE);
        for bit in moves.each() {
            match node.child(bit) {
                Ok(child) => {
                    queue[queued] = (0, bit, child.hash());
                    table.bucket(queue[queued].2).prefetch();
                    (queued, safe) = (queued + 1, safe | bit);
                }
                Err(score) => best = best.max(score),
            }
        }
        let (side, mut undecided) = (position.side(), 0);
        for index in 0..queued {
            let (_, bit, hash) = queue[index];
            let reply = table.bucket(hash).bounds();
            if reply.upper < reply_target {
                best = best.max(back_up(reply.upper, target));
            } else if reply.lower >= reply_target {
                best = best.max(back_up(reply.lower, target));
            } else {
                let credit = self.histories[side].credit(node.last_move, bit);
                queue[undecided] = (-rate(position, bit) - credit, bit, hash);
                undecided += 1;
            }
            if best >= target {
                return Ok(best);
            }
        }
        queue[..undecided].sort_by_key(|&(rank, ..)| rank);

        let threads = self.threads.filter(|_| depth > NEAR_DEPTH);
        let (mut tried, mut failed) = (G::Cells::NONE, G::Cells::NONE);
        // The second round is for the moves that another thread was busy with.
        for (round, &(_, bit, hash)) in
            (0..2).flat_map(|round| queue[..undecided].iter().map(move |each| (round, each)))
        {
            let is_busy = round == 0 && threads.is_some_and(|all| tried.any() && all.is_busy(hash));
            if best >= target || is_busy || (tried & bit).any() {
                continue;
            }
            let _busy = threads.map(|all| all.mark_busy(hash));
            let child =
                PopOutNode { position: position.after_drop_or_pop(bit), last_move: bit, ..*node };
            let before = self.nodes;
            let reply = self.test_popout(&child, reply_target)?;
            table.bucket(hash).record(reply, reply_target, self.nodes - before);
            (best, tried) = (best.max(back_up(reply, target)), tried | bit);
            if best >= target {
                self.histories[side].learn(node.last_move, safe, bit, failed);
                break;
            }
            failed = failed | bit;
        }
        Ok(best)
    }
}

/// How promising a drop or a pop looks.
#[inline(always)]
fn rate<G: Geometry>(position: Bitboard<G>, bit: G::Cells) -> i32 {
    let (board, child) = (position.board, position.after_drop_or_pop(bit));
    let threats = child.waiter_threats();
    let is_pop = (bit & board.spare_row()).any();
    PER_THREAT * threats.count() as i32
        + FOR_FORCING * i32::from((threats & child.playable()).any())
        + if is_pop { FOR_POPPING } else { PER_OPEN_LINE * board.lines_through(bit).count() as i32 }
}
