//! Which puzzles there are to choose from, and which have been solved.

use std::collections::BTreeSet;

use crate::coach::puzzles::{self, Puzzle, Theme};

/// A group of puzzles that are played one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// The puzzle of this day, counted from 1 January 1970.
    Daily(i64),
    /// The person's own missed wins.
    Missed,
    Theme(Theme),
}

/// One puzzle, and where it stands on its shelf.
#[derive(Clone, Debug, PartialEq)]
pub struct ShelvedPuzzle {
    pub puzzle: Puzzle,
    pub shelf: Shelf,
    pub index: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleBook {
    /// Each solved puzzle's moves, which name it whatever happens to the built-in set.
    pub(crate) solved: BTreeSet<String>,
    pub(crate) missed: Vec<Puzzle>,
}

impl PuzzleBook {
    /// Older missed wins make way, so that the book stays quick to save.
    pub const MAX_MISSED: usize = 200;

    pub fn shelf(&self, shelf: Shelf) -> Vec<&Puzzle> {
        match shelf {
            Shelf::Daily(day) => vec![puzzles::daily(day)],
            Shelf::Missed => self.missed.iter().collect(),
            Shelf::Theme(theme) => {
                puzzles::all().iter().filter(|puzzle| puzzle.theme == theme).collect()
            }
        }
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.game.to_string())
    }

    pub fn solved_on(&self, shelf: Shelf) -> usize {
        self.shelf(shelf).into_iter().filter(|puzzle| self.is_solved(puzzle)).count()
    }

    /// The first unsolved puzzle from place `from` on, going round; or, when all are solved, the
    /// one at `from`, to play again.
    pub fn next(&self, shelf: Shelf, from: usize) -> Option<ShelvedPuzzle> {
        let puzzles = self.shelf(shelf);
        let from = from.checked_rem(puzzles.len())?;
        let mut places = (from..puzzles.len()).chain(0..from);
        let index = places.find(|&index| !self.is_solved(puzzles[index])).unwrap_or(from);
        Some(ShelvedPuzzle { puzzle: puzzles[index].clone(), shelf, index })
    }

    pub fn mark_solved(&mut self, puzzle: &Puzzle) {
        self.solved.insert(puzzle.game.to_string());
    }

    pub fn add_missed(&mut self, puzzles: impl IntoIterator<Item = Puzzle>) {
        let mut known: BTreeSet<String> =
            self.missed.iter().map(|puzzle| puzzle.game.to_string()).collect();
        self.missed
            .extend(puzzles.into_iter().filter(|puzzle| known.insert(puzzle.game.to_string())));
        self.missed.drain(..self.missed.len().saturating_sub(Self::MAX_MISSED));
    }

    /// Adds everything in `other`. Progress only grows, so two copies cannot conflict.
    pub fn merge(&mut self, other: Self) {
        self.solved.extend(other.solved);
        self.add_missed(other.missed);
    }
}
