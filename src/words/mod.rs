//! Every word that a player reads, in the window, the page and the terminal. The sentences are in
//! `assets/words`.
//!
//! One rule says where a message is looked up. If its arguments are only numbers and text, the
//! caller uses [`say!`] in place. A function here exists only to turn the game's own types into a
//! choice of message, or into its arguments.

pub mod animals;
pub mod boards;
mod catalogue;
pub mod check;
pub mod coach;
mod common;
mod game;
mod language;
pub mod learn;
mod notices;
pub mod online;
mod online_errors;
mod pseudo;
pub mod review;
pub mod screens;
mod speaker;
mod status;
pub mod tournament;
pub mod variants;

pub(crate) use catalogue::say;
pub use common::{date, date_and_time, disc_initial, is_no, is_yes, list, sentence, sentences};
pub use game::*;
pub use language::{Direction, Language, UnknownLanguage};
pub use notices::{export_name, notice};
pub use speaker::{Medium, Speaker, keep_language_to_this_thread, speak};
pub use status::{Status, hint};
