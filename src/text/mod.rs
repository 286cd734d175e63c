//! Reading text: positions as moves, links and boards, and what people type at a prompt.

// Files are the command line's, and so is some of what is found in them. A browser has none.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

pub(crate) mod boards;
mod characters;
mod conventions;
mod error;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod file;
mod link;
mod moves;
mod paste;
mod serialise;

pub use boards::{BoardFault, NotASymbol, Symbol};
pub use characters::{action, column};
pub(crate) use characters::{plain, printable, steers, visible};
pub use conventions::Conventions;
pub use error::{MAX_POSITION_BYTES, MoveFault, NotationError};
pub(crate) use link::link_parameter;
pub use moves::Counting;
