//! The words on cards, buttons and panels.

use super::{capitalised, counted, name};
use crate::{
    rules::{Cell, Column, Game, Grid, NotationError, Outcome, Player, Row},
    session::{Controller, PlayedGame, Run, Seats},
};

pub const TITLE: &str = "Connect 4";

pub const NO_DISPLAY: &str =
    "there is no display to open a window on, but `connect4 play` runs the game in this terminal";
pub const NO_GRAPHICS: &str = "this machine has no usable graphics (Vulkan, Metal, Direct3D or OpenGL), \
     but `connect4 play` runs the game in this terminal";
pub const NO_WINDOW_BUILT: &str =
    "this build has no window, but `connect4 play` runs the game in this terminal";

pub const YES: &str = "Yes";
pub const NO: &str = "No";
pub const NEW_GAME: &str = "New game";
pub const FAREWELL: &str = "Thanks for playing!";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const HINT: &str = "Hint";
pub const RESET: &str = "Reset";
pub const MORE: &str = "More";
pub const CLOSE: &str = "Close";
pub const DONE: &str = "Done";
pub const SHARE: &str = "Share";

pub const REVIEW: &str = "Review";
pub const FIRST: &str = "First";
pub const BACK: &str = "Back";
pub const NEXT: &str = "Next";
pub const LAST: &str = "Last";
pub const RETRY: &str = "Try again from here";
pub const TRY_AGAIN: &str = "Try again";
pub const BACK_TO_GAME: &str = "Back to the real moves";
pub const BACK_TO_REVIEW: &str = "Back to the review";
pub const PLAY_ON: &str = "Play on from here";
pub const GRAPH: &str = "Who was winning after each disc";

pub const PUZZLES: &str = "Puzzles";
pub const NEXT_PUZZLE: &str = "Next puzzle";
pub const SKIP: &str = "Skip";

pub const NAME: &str = "Name";
pub const COLOUR: &str = "Colour";
pub const PLAYED_BY: &str = "Played by";
pub const WHO_STARTS: &str = "Who starts";
pub const STARTS_NEXT_GAME: &str = "Who starts the next game";
pub const CLEAR_TALLY: &str = "Clear the score";

pub const HISTORY: &str = "History";
pub const NO_HISTORY: &str = "Your finished games will be listed here.";
pub const LOADING: &str = "Loading…";
pub const NEWER: &str = "Newer";
pub const OLDER: &str = "Older";
pub const STATISTICS: &str = "Statistics";
pub const RESULTS: [&str; 3] = ["Won", "Drawn", "Lost"];

pub const POSITION: &str = "Open a position";
pub const POSITION_FIELD: &str = "Moves or a link";
pub const POSITION_EXAMPLE: &str = "4453";
pub const PLAY: &str = "Play";
pub const TRANSFER: &str = "Move your games to another device";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";

pub const SETTINGS: &str = "Settings";
pub const THEME: (&str, [&str; 3]) = ("Theme", ["Dark", "Light", "Contrast"]);
pub const TEXT_SIZE: (&str, [&str; 3]) = ("Text size", ["Normal", "Large", "Largest"]);
pub const SOUND: (&str, [&str; 3]) = ("Sound", ["Soft", "Medium", "Loud"]);
pub const MUTE: &str = "Off";
pub const MOTION: (&str, [&str; 2]) = ("Motion", ["Full", "Reduced"]);
pub const TRUTHS: (&str, [&str; 2]) = ("What each column leads to", ["Hide", "Show"]);

pub const HELP: &str = "Help";
pub const HOW_TO_PLAY: [&str; 2] = [
    "Take turns to drop a disc into a column. The first to line up four, across, up or diagonally, \
     wins. A full board with no line is a draw.",
    "Click or tap a column, or drag the waiting disc to it. Pick a player's card to change their \
     name, their colour or who plays.",
];
pub const KEYS: [(&str, &str); 9] = [
    ("1 to 7", "Drop a disc"),
    ("Left, Right", "Aim, or step through a review"),
    ("Enter, Space", "Drop the disc you aimed"),
    ("U, R", "Undo, Redo"),
    ("H", "Hint"),
    ("Y, N", "Play again, or not"),
    ("M", "Sound on or off"),
    ("Tab", "Go to the next button"),
    ("Esc", "Close"),
];

pub fn seat(seat: Controller) -> String {
    capitalised(seat)
}

/// The second line of a card that has room for it.
pub fn seat_in_full(seat: Controller) -> String {
    match seat {
        Controller::Person => "Human · click to change".to_owned(),
        other => format!("Computer · {}", capitalised(other)),
    }
}

pub fn card(seats: &Seats, player: Player, wins: u32) -> String {
    let (colour, seat) = (seats.colour(player), seats.controller(player));
    format!("{}, {colour}, {seat}, {}. Change", name(seats, player), counted(wins as usize, "win"))
}

/// A column's button, for someone who cannot see what is in it.
pub fn column(seats: &Seats, grid: &Grid, column: Column) -> String {
    let discs = Row::ALL.into_iter().filter_map(|row| grid[Cell { column, row }]);
    let colours: Vec<&str> = discs.map(|player| seats.colour(player).name()).collect();
    match colours.len() {
        0 => format!("Column {column}, empty"),
        _ => format!("Column {column}, from the bottom: {}", colours.join(", ")),
    }
}

pub fn cell(seats: &Seats, grid: &Grid, cell: Cell) -> String {
    let held = grid[cell].map_or("empty", |player| seats.colour(player).name());
    format!("Row {}, column {}: {held}", cell.row, cell.column)
}

pub fn retry_number(discs_before: usize) -> String {
    format!("From move {}", discs_before + 1)
}

pub fn game_result(PlayedGame { seats, game, .. }: &PlayedGame) -> String {
    match game.outcome() {
        Some(Outcome::Win(winner)) => {
            format!("{} beat {}", name(seats, winner), name(seats, winner.other()))
        }
        Some(Outcome::Draw) => format!("Draw: {}", both_names(seats)),
        None => format!("Unfinished: {}", both_names(seats)),
    }
}

fn both_names(seats: &Seats) -> String {
    Player::BOTH.map(|player| name(seats, player)).join(" and ")
}

pub fn game_details(played: &PlayedGame, date: jiff::civil::DateTime) -> String {
    let month = &"JanFebMarAprMayJunJulAugSepOctNovDec"[3 * (date.month() as usize - 1)..][..3];
    let when =
        format!("{} {month} {}, {:02}:{:02}", date.day(), date.year(), date.hour(), date.minute());
    let moves = counted(played.game.moves().len(), "move");
    let help = if played.assisted { " · assisted" } else { "" };
    format!("{when} · {} · {moves}{help}", seat(played.seats.opponent))
}

pub fn page_number(page: usize, pages: usize) -> String {
    format!("{} of {pages}", page + 1)
}

pub fn results([won, drawn, lost]: [u32; 3]) -> String {
    if [won, drawn, lost] == [0; 3] {
        "No games yet".to_owned()
    } else {
        format!("{won} won · {drawn} drawn · {lost} lost")
    }
}

pub fn streaks(run: Run, longest: u32, assisted: u32) -> String {
    let run = match run {
        Run::None => "No streak".to_owned(),
        Run::Wins(1) => "Won the last game".to_owned(),
        Run::Losses(1) => "Lost the last game".to_owned(),
        Run::Wins(games) => format!("Won the last {games}"),
        Run::Losses(games) => format!("Lost the last {games}"),
    };
    let help = if assisted > 0 { format!(" · {assisted} assisted") } else { String::new() };
    format!("{run} · best streak {longest}{help}")
}

pub fn column_truth(column: Column, truth: &str) -> String {
    format!("Column {column}: {truth}")
}

pub fn position_reading(position: &Result<Game, NotationError>) -> String {
    match position {
        Ok(game) => format!("{}.", counted(game.moves().len(), "move")),
        Err(NotationError::Blank) => {
            "Type the columns in the order in which they were played.".to_owned()
        }
        Err(error) => format!("{}.", capitalised(error)),
    }
}
