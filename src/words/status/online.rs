//! What is said during an online game.

use super::{Status, last_placed, play, sentences};
use crate::{
    rules::Game,
    session::{
        Session,
        online::{OnlineGame, OnlineStage, Refusal},
    },
    words::{name, online, result, say},
};

pub(super) fn playing_online(session: &Session, game: &OnlineGame, shown: &Game) -> Status {
    let seats = session.seats();
    match (game.stage(), game.played().result_at(shown)) {
        (OnlineStage::Tournament, _) => Status::new(online::summary(game), ""),
        (OnlineStage::Connecting, _) => Status::new(say!("online-connecting"), ""),
        (OnlineStage::Unreachable(refusal), _) => {
            let is_kept = game.seat().is_some() && refusal != Refusal::Withdrawn;
            let detail = if is_kept { say!("online-seat-kept") } else { String::new() };
            Status::new(say!("online-unreachable"), detail)
        }
        (OnlineStage::Inviting, _) if session.person_to_move().is_some() => {
            Status::new(say!("online-waiting"), say!("online-move-meanwhile"))
        }
        (OnlineStage::Inviting, _) => Status::new(say!("online-waiting"), ""),
        (OnlineStage::Invited, _) => match seats.chosen_name(game.friend()) {
            Some(host) => Status::new(say!("online-invited-by", name = host), ""),
            None => Status::new(say!("online-invited"), ""),
        },
        (_, Some(ending)) => {
            let (headline, how) =
                (result(seats, ending.outcome()), online::how_it_ended(seats, ending));
            let spoken =
                sentences([&how.clone().unwrap_or(last_placed(session, shown)), &headline]);
            Status { headline, detail: how.unwrap_or_default(), spoken, ..Status::default() }
        }
        (OnlineStage::Watching, None) => {
            let mover = name(seats, shown.to_move());
            Status::new(say!("turn-of", name = mover), last_placed(session, shown))
        }
        (OnlineStage::Playing, None) if game.is_blank() => {
            Status::new(say!("your-turn"), say!("online-move-then-send"))
        }
        (OnlineStage::Playing, None) => play::playing(session, shown),
    }
}
