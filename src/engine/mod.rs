//! The computer: an exact [`Solver`], and six [`Level`]s of opponent, for every variant.
//!
//! ```
//! use connect4::{engine::{Cancel, Solver}, rules::Game};
//!
//! let game: Game = "4455".parse()?;
//! let score = Solver::new().score(&game, &Cancel::default())?;
//! assert_eq!(score.forecast(&game).to_string(), "player 1 wins in 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here does I/O, reads a clock or draws random numbers of its own.

mod bitboard;
mod book;
pub(crate) mod book_builder;
mod cancel;
mod geometry;
mod levels;
mod move_order;
mod node;
pub(crate) mod random;
mod score;
mod search;
mod solver;
#[cfg(test)]
mod testing;
pub(crate) mod training;

pub use cancel::{Cancel, Cancelled};
pub use levels::{Level, UnknownLevel, choose_action, choose_move};
#[doc(hidden)]
pub use levels::{NoSuchStrength, Strength};
pub use score::{Forecast, Score, ScoreRange};
pub use solver::Solver;
