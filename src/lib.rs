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

#[doc(hidden)]
pub mod coach;
// Making the book and training the guide are the command line's, and a browser has none.
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
pub mod engine;
#[cfg(feature = "gui")]
pub mod gui;
pub mod rules;

// Shared by this crate's own binaries and tests. None of it is a promise to other programs.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod words;
