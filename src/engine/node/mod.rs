//! A position in the search, and everything about its moves that needs no search.

pub mod follow_up;
mod key;
mod lines;

pub use key::Hash;
pub use lines::LineCounts;

use super::{
    bitboard::Bitboard,
    geometry::{Bits, Geometry},
    score::Bounds,
};

/// A position where the mover cannot win at once, and need not lose at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node<G: Geometry> {
    pub position: Bitboard<G>,
    /// The safe moves, at least one. Any other move gives the opponent the soonest win there is.
    pub moves: G::Cells,
    pub mover_threats: G::Cells,
    pub waiter_threats: G::Cells,
    pub mover_lines: LineCounts<G::Lines>,
    pub waiter_lines: LineCounts<G::Lines>,
    /// The waiter's last move, or none at the root.
    pub last_disc: G::Cells,
}

impl<G: Geometry> Node<G> {
    /// The node for `position`, or its score if the next two discs settle that.
    pub fn new(position: Bitboard<G>) -> Result<Self, i32> {
        let (board, discs) = (position.board, position.discs());
        let (mover_threats, waiter_threats) = (position.mover_threats(), position.waiter_threats());
        let moves = board.safe_moves(position.filled, waiter_threats);
        if position.is_lost() {
            Err(-board.win_with(discs))
        } else if (mover_threats & position.playable()).any() {
            Err(board.win_with(discs + 1))
        } else if !moves.any() {
            Err(-board.win_with(discs + 2))
        } else {
            Ok(Self {
                position,
                moves,
                mover_threats,
                waiter_threats,
                mover_lines: LineCounts::of(board, position.mover),
                waiter_lines: LineCounts::of(board, position.waiter()),
                last_disc: Bits::NONE,
            })
        }
    }

    /// The score of a win with the `disc`th disc from here.
    #[inline(always)]
    pub fn win_with(&self, disc: u32) -> i32 {
        self.position.board.win_with(self.position.discs() + disc)
    }

    /// Where [`Children`] has the facts of a safe move. The classic board's columns all fit one
    /// vector. On other boards the moves are packed together, to fill as few as possible.
    #[inline(always)]
    pub fn lane(&self, cell: G::Cells) -> usize {
        if G::IS_CLASSIC {
            self.position.board.column_of(cell)
        } else {
            (self.moves & cell.minus(Bits::from_words(0, 1))).count() as usize
        }
    }

    /// How many more discs decide whether the mover reaches `target`. A positive target needs a win
    /// within that many, an odd number. Any other needs them to pass without a loss, an even number.
    #[inline(always)]
    pub fn horizon(&self, target: i32) -> u32 {
        let (cells, winning_score) = (self.position.board.cell_count(), target.max(1 - target));
        let left = (cells + 2).saturating_sub(2 * winning_score as u32 + self.position.discs());
        left.saturating_sub((left ^ u32::from(target > 0)) & 1)
    }

    pub fn hash(&self) -> Hash<G::Cells> {
        let (board, key) = (self.position.board, key::without_dead_discs(self.position));
        Hash::of(board, key.least(board.mirror(key)))
    }

    /// The node after the move in `lane`, which must leave the opponent a safe reply.
    #[inline(always)]
    pub fn child(&self, children: &Children<G>, lane: usize) -> Self {
        let cell = children.moves[lane];
        Self {
            position: self.position.after(cell),
            moves: children.replies[lane],
            mover_threats: self.waiter_threats & !cell,
            waiter_threats: children.threats[lane],
            mover_lines: self.waiter_lines,
            waiter_lines: self.mover_lines.with(self.position.board.lines_through(cell)),
            last_disc: cell,
        }
    }
}

/// Facts about the position after each move, by [lane](Node::lane). Lanes without a move hold nothing useful.
#[repr(align(64))]
pub struct Children<G: Geometry> {
    pub moves: G::Lanes<G::Cells>,
    /// The threats of the player who made the move.
    pub threats: G::Lanes<G::Cells>,
    /// The opponent's safe replies.
    pub replies: G::Lanes<G::Cells>,
    pub hashes: G::Lanes<Hash<G::Cells>>,
    /// A score that the best move is sure of.
    floor: i32,
}

impl<G: Geometry> Children<G> {
    #[inline(always)]
    pub fn of(node: &Node<G>) -> Self {
        let (moves, threats, replies, hashes) = Default::default();
        // After a safe move, the opponent cannot win before the fourth disc from here.
        let mut children = Self { moves, threats, replies, hashes, floor: -node.win_with(4) };
        let mut each = node.moves.each();
        for lane in 0..G::LANES {
            children.moves[lane] = if G::IS_CLASSIC {
                node.moves & node.position.board.column(lane)
            } else {
                each.next().unwrap_or(Bits::NONE)
            };
        }
        // Many moves are forced, and one lane is ready sooner than a whole vector.
        if G::IS_CLASSIC && node.moves == node.moves.first() {
            children.fill_vector::<1>(node, node.lane(node.moves));
            return children;
        }
        let count = if G::IS_CLASSIC { G::LANES } else { node.moves.count() as usize };
        let done = if count > 4 { 8 } else { 0 };
        if done > 0 {
            children.fill_vector::<8>(node, 0);
        }
        if count > done {
            children.fill_vector::<4>(node, done);
        }
        children
    }

    /// The loop has no branches, so it compiles to one pass of vector instructions.
    #[inline(always)]
    fn fill_vector<const LANES: usize>(&mut self, node: &Node<G>, first_lane: usize) {
        let (board, is_odd) = (node.position.board, node.position.side() == 0);
        let (quickest_win, mut best) = (node.win_with(3), self.floor);
        // A read of the board inside a branch would keep the loop from using AVX2.
        let left_half = board.left_half();
        for offset in 0..LANES {
            let lane = first_lane + offset;
            let cell = self.moves[lane];
            let child = node.position.after(cell);
            let threats = child.waiter_threats();
            let replies = board.safe_moves(child.filled, threats);
            let key = key::without_dead_discs(child);
            let mirrored = board.mirror(key);
            let followed = follow_up::waiter_floor(child, threats, is_odd);
            let floor = if replies.any() { followed } else { quickest_win };

            self.threats[lane] = threats;
            // The rules are the same seen from behind, so a mirror image has the same score, and
            // in a symmetric position the right half's moves repeat the left half's.
            self.replies[lane] = if (key ^ mirrored).any() { replies } else { replies & left_half };
            self.hashes[lane] = Hash::of(board, key.least(mirrored));
            best = best.max(if cell.any() { floor } else { Bounds::UNKNOWN.lower });
        }
        self.floor = best;
    }

    /// The search's result, if it takes no search.
    #[inline(always)]
    pub fn settled(&self, node: &Node<G>, target: i32) -> Option<i32> {
        // A win with the third disc is a move that leaves no safe reply, which the floor has
        // found if there is one. Any other win takes five discs or more.
        let ceiling = self.floor.max(node.win_with(5));
        if self.floor >= target { Some(self.floor) } else { (ceiling < target).then_some(ceiling) }
    }
}
