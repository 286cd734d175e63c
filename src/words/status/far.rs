//! What is said during a game with a friend far away.

use super::{Status, last_placed, play, sentences};
use crate::{
    rules::{Game, Player},
    session::{FarGame, FarStage, PlayedGame, Session},
    words::{name, online, result, say},
};

pub(super) fn far_away(session: &Session, far: &FarGame, shown: &Game) -> Status {
    let seats = session.seats();
    let as_shown = PlayedGame { game: shown.clone(), ..far.played.clone() };
    match (far.stage, as_shown.outcome()) {
        (FarStage::Looking, _) => Status::new(say!("far-looking"), ""),
        (FarStage::Lost, _) => Status::new(say!("far-lost"), ""),
        (FarStage::Inviting, _) => Status::new(say!("far-waiting"), ""),
        (FarStage::Invited, _) => match seats.chosen_name(Player::Two) {
            Some(host) => Status::new(say!("far-invited-by", name = host), ""),
            None => Status::new(say!("far-invited"), ""),
        },
        (_, Some(outcome)) => {
            let resigned = as_shown.resigned.map(|loser| online::resigned(seats, loser));
            let (headline, detail) = (result(seats, outcome), resigned.clone().unwrap_or_default());
            let spoken = sentences([&resigned.unwrap_or(last_placed(session, shown)), &headline]);
            Status { headline, detail, spoken, ..Status::default() }
        }
        (FarStage::Watching, None) => {
            let mover = name(seats, shown.to_move());
            Status::new(say!("turn-of", name = mover), last_placed(session, shown))
        }
        (FarStage::Playing, None) => play::playing(session, shown),
    }
}
