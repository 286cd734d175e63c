//! The computer: an exact [`Solver`], and six [`Level`]s of opponent.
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
pub(crate) mod book;
mod cancel;
mod guide;
mod levels;
mod position;
pub(crate) mod random;
mod score;
mod search;
mod solver;
#[cfg(test)]
mod testing;
pub(crate) mod training;

pub use cancel::{Cancel, Cancelled};
pub use levels::{Level, UnknownLevel, choose_move};
#[doc(hidden)]
pub use levels::{NoSuchStrength, Strength};
pub use score::{Forecast, Score};
pub use solver::Solver;
