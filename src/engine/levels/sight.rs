//! The lines that a player has noticed, and what they make of a position.

use rand::{Rng, RngExt};

use super::style::Overlooks;
use crate::engine::bitboard::{self, BOARD, Cells, DIRECTIONS};

/// What an open line is worth with one, two and three discs in it.
const LINE_WORTH: [i32; 3] = [1, 4, 12];
/// What a threat adds on a row that its owner gets when the board fills up.
const WELL_PLACED_THREAT_WORTH: i32 = 24;

/// Some of the 69 lines of four, as their first cells in each of the [`DIRECTIONS`].
#[derive(Clone, Copy)]
pub struct Sight([Cells; 4]);

impl Sight {
    pub fn every_line() -> Self {
        Self(DIRECTIONS.map(|step| bitboard::line_starts(BOARD, step)))
    }

    /// The lines that are left when each is overlooked by chance.
    pub fn glance(overlooks: &Overlooks, rng: &mut impl Rng) -> Self {
        let chances = [overlooks.column, overlooks.row, overlooks.diagonal, overlooks.diagonal];
        let mut sight = Self::every_line();
        for (starts, chance) in sight.0.iter_mut().zip(chances) {
            *starts = bitboard::each(*starts).filter(|_| !rng.random_ratio(chance, 100)).sum();
        }
        sight
    }

    pub fn sees_line(self, discs: Cells) -> bool {
        self.directions().any(|(step, seen)| bitboard::line_starts(discs, step) & seen != 0)
    }

    /// How promising `discs` look against `blockers`, for a player who wants threats on `rows`.
    pub fn promise(self, discs: Cells, blockers: Cells, rows: Cells) -> i32 {
        let mut worth = 0;
        let mut threats = 0;
        for (step, seen) in self.directions() {
            let open = seen & bitboard::line_starts(BOARD & !blockers, step);
            let [one, two, three] = bitboard::lines_holding(discs, step).map(|lines| lines & open);
            for (lines, each) in [one & !two, two & !three, three].into_iter().zip(LINE_WORTH) {
                worth += each * lines.count_ones() as i32;
            }
            threats |= bitboard::line_cells(three, step) & !discs;
        }
        let waiting = threats & rows & !bitboard::playable(discs | blockers);
        worth + WELL_PLACED_THREAT_WORTH * waiting.count_ones() as i32
    }

    fn directions(self) -> impl Iterator<Item = (u32, Cells)> {
        DIRECTIONS.into_iter().zip(self.0)
    }
}
