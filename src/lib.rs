//! Connect 4: the rules, an exact solver, and the game itself as a Bevy plugin.
//!
//! ```
//! use connect4::rules::{Column, Game, Outcome, Player};
//!
//! let mut game: Game = "464546".parse()?;
//! game.play("4".parse::<Column>()?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(Player::One)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Making the book and training the move order are the command line's, and a browser has none.
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
pub mod engine;
#[cfg(feature = "gui")]
#[allow(missing_docs, reason = "most of it is public only through `internals`")]
pub mod gui;
pub mod rules;
pub mod text;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
mod cli;
#[doc(hidden)]
mod coach;
#[doc(hidden)]
mod network;
#[doc(hidden)]
mod session;
#[doc(hidden)]
mod store;
#[doc(hidden)]
mod words;

#[doc(hidden)]
pub mod internals;
