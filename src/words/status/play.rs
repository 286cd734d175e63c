//! What is said during a game, and of one that is on offer.

use super::{Status, last_placed, sentences};
use crate::{
    rules::Game,
    session::{Controller, Offer, Session},
    words::{another_game, ask_for_a_move, name, result, say, to_move},
};

pub(super) fn playing(session: &Session, shown: &Game) -> Status {
    let seats = session.seats();
    // Nobody placed the last disc of an order that we made up.
    let was_played = shown.actions().len() > session.series().current().made_up;
    let placed = if was_played { last_placed(session, shown) } else { String::new() };
    if let Some(ending) = session.result_at(shown) {
        let placed = crate::words::online::how_it_ended(seats, ending).unwrap_or(placed);
        let (headline, prompt) = (result(seats, ending.outcome()), another_game());
        let spoken = sentences([&placed, &headline, &prompt]);
        return Status { headline, prompt, detail: placed, hint: None, spoken };
    }
    let player = shown.to_move();
    let mover = name(seats, player);
    let (headline, prompt, whose_turn) = match seats.controller(player) {
        Controller::Person if seats.lone_person().is_some() => {
            (say!("your-turn"), ask_for_a_move(shown), String::new())
        }
        Controller::Person => {
            (say!("turn-of", name = mover), ask_for_a_move(shown), to_move(seats, player))
        }
        Controller::Remote => {
            (say!("turn-of", name = mover), String::new(), to_move(seats, player))
        }
        Controller::Computer(_) | Controller::Matching => {
            let thinking = say!("thinking", name = mover);
            (thinking.clone(), String::new(), thinking)
        }
    };
    let spoken = sentences([&placed, &whose_turn, &prompt]);
    Status { headline, prompt, detail: placed, hint: None, spoken }
}

pub(super) fn choosing(session: &Session, offer: &Offer) -> Status {
    match offer {
        Offer::Position(_) => {
            let colour = session.seats().colour(session.game().to_move()).name();
            Status::new(say!("offer-position", colour = colour), say!("offer-position-detail"))
        }
        Offer::Imported(_) => Status::new(say!("offer-imported"), say!("offer-imported-detail")),
    }
}
