//! Past games, and the statistics.

use jiff::civil::DateTime;

use crate::{
    rules::{Outcome, Player},
    session::{
        Controller, PlayedGame,
        scores::{Matchup, Streak, Tally, Totals},
    },
    words::{date_and_time, default_name, list, name, opponent, opponent_on, say, variants},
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
    let variant = played.game.variant();
    say!(
        "history-details",
        date = date_and_time(date),
        opponent = list([
            opponent_on(played.seats.opponent(), variant),
            variants::unless_classic(variant)
        ]),
        moves = played.game.actions().len(),
        assisted = u8::from(played.assisted)
    )
}

/// The heading of a row of the statistics.
pub fn matchup(matchup: Option<&Matchup>) -> String {
    let Some(Matchup { variant, opponent: who, names }) = matchup else {
        return say!("statistics-others");
    };
    let pair = |unnamed: [String; 2]| {
        let [first, second] =
            [0, 1].map(|side| if names[side].is_empty() { &unnamed[side] } else { &names[side] });
        say!("statistics-pair", first = first.as_str(), second = second.as_str())
    };
    let mut parts = match who {
        Controller::Person => vec![pair(Player::BOTH.map(default_name))],
        Controller::Remote if *names != <[String; 2]>::default() => {
            vec![pair([say!("card-you"), "?".to_owned()]), opponent(*who)]
        }
        _ => vec![opponent_on(*who, *variant)],
    };
    parts.push(variants::unless_classic(*variant));
    list(parts)
}

pub fn result_names() -> [String; 3] {
    [say!("statistics-won"), say!("statistics-drawn"), say!("statistics-lost")]
}

pub fn results(Tally { wins, losses, draws }: Tally) -> String {
    if [wins, losses, draws] == [0; 3] {
        say!("statistics-none")
    } else {
        say!("statistics-results", won = wins, drawn = draws, lost = losses)
    }
}

pub fn streaks(Totals { streak, best_streak, assisted, .. }: Totals) -> String {
    let (run, games) = match streak {
        Streak::None => ("none", 0),
        Streak::Wins(games) => ("wins", games),
        Streak::Losses(games) => ("losses", games),
    };
    say!("statistics-streaks", run = run, games = games, longest = best_streak, assisted = assisted)
}
