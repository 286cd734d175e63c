//! Every word that a player reads, in the window, the page and the terminal. The sentences are in
//! `assets/words`; this is the one place that turns data into them.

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
mod pseudo;
pub mod review;
pub mod screens;
mod speaker;
mod status;

pub(crate) use catalogue::say;
pub use common::{date, date_and_time, disc_initial, is_no, is_yes, list, sentence, sentences};
pub use game::{
    another_game, bad_column, colour, column_full, default_name, name, no_window, opponent, placed,
    placed_in_terminal, refusal, result, suggestion, title, to_move, which_column,
};
pub use language::{Direction, Language, UnknownLanguage};
pub use notices::{export_name, notice};
pub use speaker::{Medium, Speaker, keep_language_to_this_thread, speak};
pub use status::{Status, hint};
