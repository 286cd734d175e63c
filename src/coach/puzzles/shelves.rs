//! The plan of the puzzle set: how many of each theme and length.

use std::ops::RangeInclusive;

use super::{Motif, Puzzle};

/// A theme, the lengths of win that belong together, and how many puzzles.
const PLAN: [(Motif, RangeInclusive<u8>, usize); 20] = [
    (Motif::Four, 1..=1, 100),
    (Motif::OpenThree, 2..=2, 80),
    (Motif::Fork, 2..=2, 150),
    (Motif::Stack, 2..=2, 150),
    (Motif::Chain, 3..=3, 230),
    (Motif::Chain, 4..=4, 150),
    (Motif::Chain, 5..=8, 50),
    (Motif::Trap, 3..=3, 130),
    (Motif::Trap, 4..=4, 130),
    (Motif::Trap, 5..=5, 100),
    (Motif::OddThreat, 3..=7, 25),
    (Motif::OddThreat, 8..=9, 25),
    (Motif::OddThreat, 10..=12, 15),
    (Motif::EvenThreat, 3..=7, 25),
    (Motif::EvenThreat, 8..=9, 25),
    (Motif::EvenThreat, 10..=12, 15),
    (Motif::Block, 1..=1, 120),
    (Motif::Defence, 2..=2, 130),
    (Motif::Defence, 3..=3, 160),
    (Motif::Defence, 4..=5, 240),
];

/// The puzzles found so far, each in its place in the plan.
#[derive(Default)]
pub(super) struct Shelves([Vec<Puzzle>; PLAN.len()]);

impl Shelves {
    pub fn has_room(&self, theme: Motif, win_in: u8) -> bool {
        self.place(theme, win_in).is_some()
    }

    /// The longest win of `theme` that there is room for.
    pub fn longest_wanted(&self, theme: Motif) -> Option<u8> {
        PLAN.iter()
            .map(|(_, lengths, _)| *lengths.end())
            .filter(|&win_in| self.has_room(theme, win_in))
            .max()
    }

    /// How many more puzzles there is room for.
    pub fn room(&self) -> usize {
        PLAN.iter().zip(&self.0).map(|((.., size), held)| size - held.len()).sum()
    }

    /// Keeps `puzzle` if there is room for it.
    pub fn add(&mut self, puzzle: Puzzle) {
        if let Some(place) = self.place(puzzle.theme, puzzle.win_in) {
            self.0[place].push(puzzle);
        }
    }

    /// By theme, then from the easiest: a shorter win first, then an emptier board.
    pub fn into_set(self) -> Vec<Puzzle> {
        let mut puzzles = self.0.concat();
        puzzles.sort_by_key(|puzzle| (puzzle.theme, puzzle.win_in, puzzle.game.moves().len()));
        puzzles
    }

    fn place(&self, theme: Motif, win_in: u8) -> Option<usize> {
        PLAN.iter().zip(&self.0).position(|((shelved, lengths, size), held)| {
            *shelved == theme && lengths.contains(&win_in) && held.len() < *size
        })
    }
}
