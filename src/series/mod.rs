//! The middle layer: everything about playing that the window, the page and the terminal share.
//! It does no I/O, and gets its random seed from outside.

mod colour;
mod games;
pub mod messages;
mod name;
mod options;
mod seats;
mod tally;

pub use colour::Colour;
pub use games::{PlayedGame, Series};
pub use name::{Name, NameError};
pub use options::Options;
pub use seats::{Seat, Seats};
pub use tally::{Run, Tally};
