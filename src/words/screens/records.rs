//! Past games, and the statistics.

use jiff::civil::DateTime;

use crate::{
    rules::{Outcome, Player},
    session::{PlayedGame, Run},
    words::{date_and_time, name, opponent, say},
};

pub fn game_result(played: &PlayedGame) -> String {
    let [first, second] = Player::BOTH.map(|player| name(&played.seats, player));
    match played.outcome() {
        Some(Outcome::Win(Player::One)) => say!("history-win", winner = first, loser = second),
        Some(Outcome::Win(Player::Two)) => say!("history-win", winner = second, loser = first),
        Some(Outcome::Draw) => say!("history-draw", first = first, second = second),
        None => say!("history-unfinished", first = first, second = second),
    }
}

pub fn game_details(played: &PlayedGame, date: DateTime) -> String {
    say!(
        "history-details",
        date = date_and_time(date),
        opponent = opponent(played.seats.opponent),
        moves = played.game.moves().len(),
        assisted = u8::from(played.assisted)
    )
}

pub fn results([won, drawn, lost]: [u32; 3]) -> String {
    if [won, drawn, lost] == [0; 3] {
        say!("statistics-none")
    } else {
        say!("statistics-results", won = won, drawn = drawn, lost = lost)
    }
}

pub fn streaks(run: Run, longest: u32, assisted: u32) -> String {
    let (run, games) = match run {
        Run::None => ("none", 0),
        Run::Wins(games) => ("wins", games),
        Run::Losses(games) => ("losses", games),
    };
    say!("statistics-streaks", run = run, games = games, longest = longest, assisted = assisted)
}
