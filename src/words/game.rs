//! The words of a game, which the window, the page and the terminal share to the letter.

use super::say;
use crate::{
    rules::{Column, ColumnError, Move, Outcome, Player},
    session::{Colour, Controller, Refusal, Seats, Suggestion, SuggestionCause},
};

pub fn title() -> String {
    say!("title")
}

pub fn no_window() -> String {
    say!("no-window")
}

pub fn which_column() -> String {
    say!("which-column")
}

pub fn another_game() -> String {
    say!("another-game")
}

/// The chosen name, or "Player 1".
pub fn name(seats: &Seats, player: Player) -> String {
    seats.chosen_name(player).map_or_else(|| default_name(seats.number_of(player)), str::to_owned)
}

pub fn default_name(player: Player) -> String {
    say!("default-name", number = player.number())
}

pub fn colour(colour: Colour) -> String {
    say!("colour", colour = colour.name())
}

pub fn opponent(opponent: Controller) -> String {
    say!("opponent", opponent = opponent.to_string())
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::BadColumn(error) => bad_column(error),
        Refusal::ColumnFull(column) => column_full(column),
    }
}

pub fn bad_column(error: ColumnError) -> String {
    match error {
        ColumnError::NotANumber => say!("not-a-number"),
        ColumnError::OutOfRange => say!("not-a-column"),
    }
}

pub fn column_full(column: Column) -> String {
    say!("column-full", column = column.number())
}

pub fn placed(seats: &Seats, played: Move) -> String {
    placed_by(name(seats, played.player), seats, played)
}

/// The terminal calls an unnamed player 1 who faces the computer just "Player".
pub fn placed_in_terminal(seats: &Seats, played: Move) -> String {
    let is_alone = seats.opponent.is_computer() && played.player == Player::One;
    if is_alone && seats.chosen_name(played.player).is_none() {
        placed_by(say!("lone-player"), seats, played)
    } else {
        placed(seats, played)
    }
}

fn placed_by(name: String, seats: &Seats, Move { player, cell }: Move) -> String {
    let (colour, row, column) =
        (seats.colour(player).name(), cell.row.number(), cell.column.number());
    say!("placed", name = name, colour = colour, row = row, column = column)
}

pub fn result(seats: &Seats, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner) => say!("wins", name = name(seats, winner)),
        Outcome::Draw => say!("draw"),
    }
}

pub fn to_move(seats: &Seats, player: Player) -> String {
    say!("to-move", name = name(seats, player))
}

pub fn suggestion(Suggestion { level, cause }: Suggestion) -> String {
    let level = opponent(Controller::Computer(level));
    match cause {
        SuggestionCause::FirstLoss => say!("suggest-after-first-loss", level = level),
        SuggestionCause::Wins(games) => say!("suggest-after-wins", games = games, level = level),
        SuggestionCause::Losses(_) => say!("suggest-after-losses", level = level),
    }
}
