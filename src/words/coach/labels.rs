//! A few words each: grades, headlines, and what a column is worth.

use super::side::Side;
use crate::{
    coach::{Grade, Prospect, Reason, Verdict},
    engine::Score,
    rules::Game,
    session::Seats,
    words::capitalised,
};

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "Best",
        Grade::Good => "Good",
        Grade::Mistake => "Mistake",
        Grade::Blunder => "Blunder",
    }
}

/// What a column of this `score` brings the player to move in `game`.
pub fn truth(score: Score, game: &Game) -> String {
    prospect(Prospect::new(score, game))
}

pub fn prospect(prospect: Prospect) -> String {
    match prospect {
        Prospect::Win(moves) => format!("Win in {moves}"),
        Prospect::Draw => "Draw".to_owned(),
        Prospect::Loss(moves) => format!("Loss in {moves}"),
    }
}

pub fn headline(verdict: &Verdict, seats: &Seats) -> String {
    let mover = Side::new(seats, verdict.played.player);
    let tells_of_the_reply = matches!(verdict.reason, Some(Reason::Allows { .. }));
    capitalised(match (verdict.grade, verdict.best_prospect) {
        (Grade::Best, Prospect::Win(1)) => "the winning move".to_owned(),
        (Grade::Best, Prospect::Loss(1)) => "no way out".to_owned(),
        (Grade::Best, Prospect::Loss(_)) => "best defence".to_owned(),
        (Grade::Best, _) => "best move".to_owned(),
        (Grade::Good, Prospect::Win(_)) => format!("{mover} had a faster win"),
        (Grade::Good, _) => format!("{mover} could hold out longer"),
        (Grade::Blunder, _) if tells_of_the_reply => "this turns a win into a loss".to_owned(),
        (_, Prospect::Win(_)) => format!("{mover} missed a win here"),
        _ => "this turns a draw into a loss".to_owned(),
    })
}
