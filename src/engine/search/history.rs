//! Which moves have been working lately.
//!
//! Besides finding good moves, this makes the search answer alike in similar positions, so more of
//! its lines meet in the table.

use crate::engine::geometry::Bits;

/// The credit that a move tends to if it always works, in the units of the network's ratings.
const FULL_CREDIT: i32 = 50;
/// Credits are kept this many times finer than ratings.
const FINENESS: i32 = 64;
/// Each result moves a credit 1 / 2^INERTIA of the way.
const INERTIA: u32 = 2;

type ByMove = [i16; 128];

/// One player's record.
#[derive(Clone)]
pub struct CutoffHistory {
    overall: ByMove,
    /// By the opponent's last move.
    as_reply: [ByMove; 128],
}

impl CutoffHistory {
    pub const BLANK: Self = Self { overall: [0; _], as_reply: [[0; _]; _] };

    #[inline(always)]
    pub fn credit<Cells: Bits>(&self, last: Cells, next: Cells) -> i32 {
        i32::from(self.overall[next.index()] + self.as_reply[last.index()][next.index()]) / FINENESS
    }

    /// Notes that of `moves`, `worked` reached the target after `failed` did not. The others fade.
    #[inline(always)]
    pub fn learn<Cells: Bits>(&mut self, last: Cells, moves: Cells, worked: Cells, failed: Cells) {
        // A forced move says nothing of its merit.
        if moves == worked {
            return;
        }
        let as_reply = &mut self.as_reply[last.index()];
        for each in moves.each() {
            let result = i32::from(each == worked) - i32::from((each & failed).any());
            for credits in [&mut self.overall, &mut *as_reply] {
                let credit = &mut credits[each.index()];
                *credit +=
                    ((result * FULL_CREDIT * FINENESS - i32::from(*credit)) >> INERTIA) as i16;
            }
        }
    }
}
