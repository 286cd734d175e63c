//! A position in the search, and everything about its moves that needs no search.

use super::{follow_up, key::key, table::Hash};
use crate::engine::{
    bitboard::{self, Cells, LEFT_HALF},
    guide::lines::Progress,
    position::{CELLS, Position},
    score::win_with,
};

/// Seven columns, padded to fill a vector register.
pub const LANES: usize = 8;

/// A position where the mover cannot win at once, and need not lose at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub position: Position,
    /// The safe moves, at least one. Any other move gives the opponent the soonest win there is.
    pub moves: Cells,
    pub mover_threats: Cells,
    pub waiter_threats: Cells,
    pub mover_progress: Progress,
    pub waiter_progress: Progress,
    /// The waiter's last move, or none at the root.
    pub last_disc: Cells,
}

impl Node {
    /// The node for `position`, or its score if the next two discs settle that.
    pub fn new(position: Position) -> Result<Self, i32> {
        let discs = position.discs();
        if position.is_lost() {
            Err(-win_with(discs))
        } else if position.winning_moves() != 0 {
            Err(win_with(discs + 1))
        } else if position.safe_moves() == 0 {
            Err(-win_with(discs + 2))
        } else {
            Ok(Self {
                position,
                moves: position.safe_moves(),
                mover_threats: position.mover_threats(),
                waiter_threats: position.waiter_threats(),
                mover_progress: Progress::of(position.mover),
                waiter_progress: Progress::of(position.waiter()),
                last_disc: 0,
            })
        }
    }

    /// 0 if the mover opened the game, and 1 if not.
    #[inline(always)]
    pub fn side(&self) -> usize {
        self.position.discs() as usize % 2
    }

    /// How many more discs decide whether the mover reaches `target`. A positive target needs a win
    /// within that many, an odd number. Any other needs them to pass without a loss, an even number.
    #[inline(always)]
    pub fn horizon(&self, target: i32) -> u32 {
        let winning_score = target.max(1 - target) as u32;
        let discs_left = (CELLS + 2).saturating_sub(2 * winning_score + self.position.discs());
        discs_left.saturating_sub((discs_left ^ u32::from(target > 0)) & 1)
    }

    pub fn hash(&self) -> Hash {
        let key = key(self.position);
        Hash::of(key.min(bitboard::mirror(key)))
    }

    /// The node after the move in column `lane`, which must leave the opponent a safe reply.
    #[inline(always)]
    pub fn child(&self, children: &Children, lane: usize) -> Self {
        let cell = self.moves & bitboard::column(lane);
        Self {
            position: self.position.after(cell),
            moves: children.replies[lane],
            mover_threats: self.waiter_threats & !cell,
            waiter_threats: children.threats[lane],
            mover_progress: self.waiter_progress,
            waiter_progress: self.mover_progress.with(cell),
            last_disc: cell,
        }
    }
}

/// Facts about the position after each move, by column. Lanes without a move hold nothing useful.
#[derive(Default)]
#[repr(align(64))]
pub struct Children {
    /// The threats of the player who made the move.
    pub threats: [Cells; LANES],
    /// The opponent's safe replies.
    pub replies: [Cells; LANES],
    pub hashes: [Hash; LANES],
    /// A score that the move is sure of.
    pub floors: [i32; LANES],
}

impl Children {
    /// The loop has no branches, so it compiles to one pass of vector instructions.
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        let discs = node.position.discs();
        let mut children = Self::default();
        for lane in 0..LANES {
            let cell = node.moves & bitboard::column(lane);
            let child = node.position.after(cell);
            let threats = child.waiter_threats();
            let replies = bitboard::safe_moves(child.filled, threats);
            let key = key(child);
            let mirrored = bitboard::mirror(key);
            let followed = follow_up::waiter_floor(child, threats, discs.is_multiple_of(2));
            let floor = if replies == 0 { win_with(discs + 3) } else { followed };

            children.threats[lane] = threats;
            // The rules are the same seen from behind, so a mirror image has the same score, and
            // in a symmetric position the right half's moves repeat the left half's.
            children.replies[lane] = if key == mirrored { replies & LEFT_HALF } else { replies };
            children.hashes[lane] = Hash::of(key.min(mirrored));
            children.floors[lane] = if cell == 0 { i32::MIN } else { floor };
        }
        children
    }

    /// The search's result, if it takes no search.
    #[inline(always)]
    pub fn settled(&self, node: &Node, target: i32) -> Option<i32> {
        let discs = node.position.discs();
        // After a safe move, the opponent cannot win before the fourth disc from here.
        let floor = self.floors.into_iter().fold(-win_with(discs + 4), i32::max);
        // A win with the third disc is a move that leaves no safe reply, which the floor has
        // found if there is one. Any other win takes five discs or more.
        let ceiling = floor.max(win_with(discs + 5));
        if floor >= target { Some(floor) } else { (ceiling < target).then_some(ceiling) }
    }
}
