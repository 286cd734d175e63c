//! The middle layer: everything about playing that the window, the page and the terminal share.
//! It does no I/O, and gets its random seed from outside.

mod colour;
mod drill;
pub mod editor;
mod games;
mod knowledge;
mod name;
mod options;
pub mod progress;
mod puzzle_book;
mod question;
mod review;
mod seats;
mod tabletop;
mod tally;

pub use colour::Colour;
pub use drill::{Aim, Drill, DrillState};
pub use games::{PlayedGame, Series};
pub use knowledge::Knowledge;
pub use name::{Name, NameError};
pub use options::Options;
pub use puzzle_book::{PuzzleBook, Shelf, ShelvedPuzzle};
pub use question::{Answer, Question};
pub use review::{Review, Step};
pub use seats::{Controller, Seats};
pub use tabletop::{Activity, Command, HintStage, Mood, Refusal, Report, Tabletop};
pub use tally::{Run, Tally};
