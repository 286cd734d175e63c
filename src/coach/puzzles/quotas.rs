//! The plan of the puzzle set: how many of each theme and length.

use std::ops::RangeInclusive;

use super::{Puzzle, PuzzleTheme};

/// A theme, the lengths of win that belong together, and how many puzzles.
const PLAN: [(PuzzleTheme, RangeInclusive<u8>, usize); 20] = [
    (PuzzleTheme::Four, 1..=1, 100),
    (PuzzleTheme::OpenThree, 2..=2, 80),
    (PuzzleTheme::Fork, 2..=2, 150),
    (PuzzleTheme::Stack, 2..=2, 150),
    (PuzzleTheme::Chain, 3..=3, 230),
    (PuzzleTheme::Chain, 4..=4, 150),
    (PuzzleTheme::Chain, 5..=8, 50),
    (PuzzleTheme::Trap, 3..=3, 130),
    (PuzzleTheme::Trap, 4..=4, 130),
    (PuzzleTheme::Trap, 5..=5, 100),
    (PuzzleTheme::OddThreat, 3..=7, 25),
    (PuzzleTheme::OddThreat, 8..=9, 25),
    (PuzzleTheme::OddThreat, 10..=12, 15),
    (PuzzleTheme::EvenThreat, 3..=7, 25),
    (PuzzleTheme::EvenThreat, 8..=9, 25),
    (PuzzleTheme::EvenThreat, 10..=12, 15),
    (PuzzleTheme::Block, 1..=1, 120),
    (PuzzleTheme::Defence, 2..=2, 130),
    (PuzzleTheme::Defence, 3..=3, 160),
    (PuzzleTheme::Defence, 4..=5, 240),
];

/// The puzzles found so far, each in its place in the plan.
#[derive(Default)]
pub(super) struct ThemeQuotas([Vec<Puzzle>; PLAN.len()]);

impl ThemeQuotas {
    pub fn has_room(&self, theme: PuzzleTheme, win_in: u8) -> bool {
        self.place(theme, win_in).is_some()
    }

    /// The longest win of `theme` that there is room for.
    pub fn longest_wanted(&self, theme: PuzzleTheme) -> Option<u8> {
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
        puzzles.sort_by_key(|puzzle| (puzzle.theme, puzzle.win_in, puzzle.game.actions().len()));
        puzzles
    }

    fn place(&self, theme: PuzzleTheme, win_in: u8) -> Option<usize> {
        PLAN.iter().zip(&self.0).position(|((planned, lengths, size), held)| {
            *planned == theme && lengths.contains(&win_in) && held.len() < *size
        })
    }
}
