//! Every word that a player reads, in the window, the page and the terminal. The sentences are in
//! `assets/words`; this is the one place that turns data into them.

pub mod boards;
mod catalogue;
pub mod coach;
mod game;
pub mod labels;
pub mod learn;
mod notices;
pub mod online;
pub mod review;
mod status;

pub(crate) use catalogue::{CATALOGUE, say};
pub use game::{
    another_game, bad_column, colour, column_full, default_name, name, no_window, opponent, placed,
    placed_in_terminal, refusal, result, suggestion, title, to_move, which_column,
};
pub use notices::{export_name, notice};
pub use status::{Status, hint};

/// "1 game", "2 games".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `word` with its first letter in upper case.
pub fn capitalised(word: impl ToString) -> String {
    let word = word.to_string();
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
