//! Positions with a win or a defence to find: the built-in set, and those that a player missed.

mod defence;
mod difficulty;
mod mine;
mod missed;
mod puzzle;
mod quotas;
mod set;
mod study;
mod theme;

pub use difficulty::estimate;
pub use mine::Miner;
pub use missed::{missed_blocks, missed_wins};
pub use puzzle::{Puzzle, PuzzleError};
pub use set::{Listing, all, daily, listed};
pub use study::{Study, Subject};
pub use theme::{PuzzleKind, PuzzleTheme};
