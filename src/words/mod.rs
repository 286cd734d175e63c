//! Every word that a player reads, in the window, the page and the terminal.

pub mod boards;
mod catalogue;
pub mod coach;
pub mod labels;
pub mod learn;
pub mod online;
mod status;
pub mod storage;

pub(crate) use catalogue::{CATALOGUE, say};
pub use status::{Status, review_caption};

use crate::rules::{Column, ColumnError, Move, Outcome, Player};
use crate::session::Seats;

pub const WHICH_COLUMN: &str = "Which column do you put a disc into?";
pub const ANOTHER_GAME: &str = "Do you want to play another game?";
/// What the terminal calls an unnamed player 1 who faces the computer, when a disc lands.
pub const LONE_PLAYER: &str = "Player";

/// The chosen name, or "Player 1".
pub fn name(seats: &Seats, player: Player) -> String {
    seats.chosen_name(player).map_or_else(|| default_name(player), str::to_owned)
}

pub fn default_name(player: Player) -> String {
    say!("default-name", number = player.number())
}

pub fn bad_column(error: ColumnError) -> &'static str {
    match error {
        ColumnError::NotANumber => "Please enter a number.",
        ColumnError::OutOfRange => "Please choose the number of a column, from 1 to 7.",
    }
}

pub fn column_full(column: Column) -> String {
    format!("Column {column} is full. Please choose another column.")
}

pub fn placed(seats: &Seats, played: Move) -> String {
    placed_by(&name(seats, played.player), seats, played)
}

pub fn placed_by(name: &str, seats: &Seats, Move { player, cell }: Move) -> String {
    let colour = seats.colour(player).name();
    let article = if colour.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    format!(
        "{name} has placed {article} {colour} disc in row {}, column {}.",
        cell.row, cell.column
    )
}

pub fn result(seats: &Seats, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner) => format!("{} wins!", name(seats, winner)),
        Outcome::Draw => "It's a draw!".to_owned(),
    }
}

pub fn to_move(seats: &Seats, player: Player) -> String {
    format!("{} is to move.", name(seats, player))
}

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
