//! The lines that a player has noticed, and what they make of a position.

use rand::{Rng, RngExt};

use super::style::Overlooks;
use crate::engine::geometry::{Bits, Geometry};

/// What an open line is worth, by the discs in it, for lines of three, four and five.
const LINE_WORTH: [[i32; 4]; 3] = [[2, 12, 0, 0], [1, 4, 12, 0], [1, 3, 7, 16]];
/// What a threat adds on a row that its owner gets when the board fills up.
const WELL_PLACED_THREAT_WORTH: i32 = 24;

/// Some of a board's lines, as their first cells in each direction.
#[derive(Clone, Copy)]
pub struct SeenLines<G: Geometry> {
    board: G,
    starts: [G::Cells; 4],
}

impl<G: Geometry> SeenLines<G> {
    pub fn all(board: G) -> Self {
        Self { board, starts: board.steps().map(|step| board.line_starts(board.all_cells(), step)) }
    }

    /// The lines that are left when each is overlooked by chance.
    pub fn by_chance(board: G, overlooks: &Overlooks, rng: &mut impl Rng) -> Self {
        let chances = [overlooks.column, overlooks.row, overlooks.diagonal, overlooks.diagonal];
        let mut seen = Self::all(board);
        for (starts, chance) in seen.starts.iter_mut().zip(chances) {
            let noticed = starts.each().filter(|_| !rng.random_ratio(chance, 100));
            *starts = noticed.fold(G::Cells::NONE, |all, start| all | start);
        }
        seen
    }

    pub fn has_line(self, discs: G::Cells) -> bool {
        self.directions().any(|(step, seen)| (self.board.line_starts(discs, step) & seen).any())
    }

    /// How promising `discs` look against `blockers`, for the player on this `side`.
    pub fn evaluate(self, discs: G::Cells, blockers: G::Cells, side: usize) -> i32 {
        let (board, line) = (self.board, G::LINE as usize);
        let (mut worth, mut threats) = (0, G::Cells::NONE);
        for (step, seen) in self.directions() {
            // By n, the open lines that hold at least n discs.
            let mut holding = [G::Cells::NONE; 6];
            holding[0] = seen & board.line_starts(!blockers, step);
            for along in 0..line {
                let here = if along == 0 { discs } else { discs >> (along as u32 * step) };
                for count in (0..=along).rev() {
                    holding[count + 1] = holding[count + 1] | holding[count] & here;
                }
            }
            for count in 1..line {
                let exactly = holding[count] & !holding[count + 1];
                worth += LINE_WORTH[line - 3][count - 1] * exactly.count() as i32;
            }
            threats = threats | board.line_cells(holding[line - 1], step) & !discs;
        }
        let rows = if side == 1 { board.last_player_rows() } else { !board.last_player_rows() };
        let waiting = threats & rows & !board.playable(discs | blockers);
        worth + WELL_PLACED_THREAT_WORTH * waiting.count() as i32
    }

    fn directions(self) -> impl Iterator<Item = (u32, G::Cells)> {
        self.board.steps().into_iter().zip(self.starts)
    }
}
