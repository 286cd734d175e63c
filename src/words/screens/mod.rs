//! The words on screen that depend on data. A screen looks its fixed words up for itself.

mod board;
mod keys;
mod records;

pub use board::{card, cell, column, seat};
pub use keys::key;
pub use records::{game_details, game_result, matchup, result_names, results, streaks};
