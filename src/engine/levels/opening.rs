//! The habit of starting in the middle, where a short search sees too little to choose.

use rand::{Rng, RngExt};

use super::style::Style;
use crate::engine::{
    bitboard::{self, Cells},
    position::Position,
};

/// Three moves each.
const OPENING_DISCS: u32 = 6;
const MIDDLE: Cells = bitboard::column(2) | bitboard::column(3) | bitboard::column(4);
/// More than any promise or whim, and less than a block or a loss that the player has seen.
const MIDDLE_WORTH: i32 = 500;
/// The lots for a favourite column. Were it always the centre, one line could be learnt by heart.
const FAVOURITES: [usize; 7] = [2, 2, 3, 3, 3, 4, 4];
/// More than what tells the middle columns apart so early.
const FAVOURITE_WORTH: i32 = 60;

/// The columns that a player leans to, for one move.
#[derive(Default)]
pub struct Habit {
    middle: Cells,
    favourite: Cells,
}

impl Habit {
    pub fn draw(position: Position, style: &Style, rng: &mut impl Rng) -> Self {
        if position.discs() >= OPENING_DISCS || !rng.random_ratio(style.opens_in_middle, 100) {
            return Self::default();
        }
        let favourite = FAVOURITES[rng.random_range(0..FAVOURITES.len())];
        Self { middle: MIDDLE, favourite: bitboard::column(favourite) }
    }

    /// What it adds to the move to `cell`.
    pub fn worth(&self, cell: Cells) -> i32 {
        MIDDLE_WORTH * i32::from(cell & self.middle != 0)
            + FAVOURITE_WORTH * i32::from(cell & self.favourite != 0)
    }
}
