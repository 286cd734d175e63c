//! Which moves have been working lately.
//!
//! Besides finding good moves, this makes the search answer alike in similar positions, so more of
//! its lines meet in the table.

use super::Node;
use crate::engine::bitboard::{self, Cells};

/// The credit that a move tends to if it always works, in the units of the guide's ratings.
const FULL_CREDIT: i32 = 50;
/// Credits are kept this many times finer than ratings.
const FINENESS: i32 = 64;
/// Each result moves a credit 1 / 2^INERTIA of the way.
const INERTIA: u32 = 2;

type ByCell = [i16; 64];

/// One player's record.
#[derive(Clone)]
pub struct History {
    overall: ByCell,
    /// By the cell of the opponent's last disc.
    as_reply: [ByCell; 64],
}

impl History {
    pub const BLANK: Self = Self { overall: [0; 64], as_reply: [[0; 64]; 64] };

    #[inline(always)]
    pub fn credit(&self, node: &Node, cell: Cells) -> i32 {
        let (last, cell) = (bitboard::bit(node.last_disc), bitboard::bit(cell));
        i32::from(self.overall[cell] + self.as_reply[last][cell]) / FINENESS
    }

    /// Notes that `worked` reached the target after `failed` did not. Untried moves fade.
    #[inline(always)]
    pub fn learn(&mut self, node: &Node, worked: Cells, failed: Cells) {
        // A forced move says nothing of its merit.
        if node.moves == worked {
            return;
        }
        let as_reply = &mut self.as_reply[bitboard::bit(node.last_disc)];
        for cell in bitboard::each(node.moves) {
            let result = i32::from(cell == worked) - i32::from(cell & failed != 0);
            for credits in [&mut self.overall, &mut *as_reply] {
                let credit = &mut credits[bitboard::bit(cell)];
                *credit +=
                    ((result * FULL_CREDIT * FINENESS - i32::from(*credit)) >> INERTIA) as i16;
            }
        }
    }
}
