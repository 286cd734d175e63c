//! Positions with a win to find: the built-in set, and a player's own missed wins.

mod mine;
mod missed;
mod puzzle;
mod set;
mod shelves;
mod theme;

pub use mine::Miner;
pub use missed::missed_wins;
pub use puzzle::{Puzzle, PuzzleError};
pub use set::{all, daily};
pub use theme::Theme;
