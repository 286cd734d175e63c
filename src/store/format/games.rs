//! Games and their players, to and from their stored form.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{
    field::{JsonField, with_all_of, with_any_of},
    names::name,
    old,
};
use crate::{
    rules::{Game, Player},
    session::{Colour, Controller, GameId, PlayedGame, Ruling, Seat, Seats},
    store::Record,
};

pub fn read_record(field: &JsonField) -> Option<Record> {
    let mut played = read_played(field)?;
    let id: String = field.at("id").read()?;
    let shared_id = id.strip_suffix(&way_suffix(&played.game)).filter(|_| !old::is_own_id(&id));
    played.id = Some(GameId(shared_id.unwrap_or(&id).to_owned()));
    if field.at("guest").or_default() {
        old::seat_guest_second(&mut played);
    }
    Some(Record { date: field.at("date").read()?, played })
}

/// A game that went two ways has one id here. In a file each id comes once, so all but the way with
/// the highest revision add their moves to it.
pub fn write_records(records: &[Record]) -> impl Iterator<Item = Value> {
    let mut main_ways = HashMap::new();
    for Record { played, .. } in records {
        let main_way = main_ways.entry(&played.id).or_insert(played);
        *main_way = std::cmp::max_by_key(played, *main_way, |way| way.revision);
    }
    records.iter().map(move |Record { date, played }| {
        let mut written = write_played(played);
        if let Some(GameId(id)) = played.id.as_ref().filter(|_| main_ways[&played.id] != played) {
            written["id"] = json!(format!("{id}{}", way_suffix(&played.game)));
        }
        with_all_of(written, json!({ "date": date }))
    })
}

fn way_suffix(game: &Game) -> String {
    format!("-{}-{game}", game.first().number())
}

pub fn read_played(field: &JsonField) -> Option<PlayedGame> {
    let game = read_game(&field.at("game"))?;
    let given = field.at("given").at_most(game.moves().len()).unwrap_or_default();
    let revision = field.at("revision").given().and_then(JsonField::read);
    Some(PlayedGame {
        id: field.at("id").or_default::<Option<_>>().map(GameId),
        revision: revision.unwrap_or(game.moves().len() as u64),
        reopened: field.at("reopened").or_default(),
        seats: read_seats(&field.at("seats"))?,
        made_up: field.at("made_up").at_most(given).unwrap_or_default(),
        assisted: field.at("assisted").or_default(),
        opponent_changed: field.at("opponent_changed").or_default(),
        ruling: read_ruling(field),
        game,
        given,
    })
}

/// Format 2 had no ruling but `resigned`.
fn read_ruling(field: &JsonField) -> Option<Ruling> {
    let resigned: Option<Player> = field.at("resigned").or_default();
    resigned.map(Ruling::Resigned).or(field.at("ruling").or_default())
}

pub fn write_played(played: &PlayedGame) -> Value {
    let always = json!({
        "id": played.id.as_ref().map(|id| &id.0),
        "revision": played.revision,
        "seats": write_seats(&played.seats),
        "game": played.game,
        "assisted": played.assisted,
    });
    let seldom = json!({
        "reopened": played.reopened,
        "given": played.given,
        "made_up": played.made_up,
        "opponent_changed": played.opponent_changed,
        "ruling": played.ruling,
    });
    with_any_of(always, seldom)
}

pub fn read_game(field: &JsonField) -> Option<Game> {
    field.at("first").read::<Player>()?;
    field.read_blaming(&field.at("moves"))
}

pub fn read_seats(field: &JsonField) -> Option<Seats> {
    let opponent = field.at("opponent").read_as(|word: String| read_opponent(&word))?;
    let owner: Player = field.at("owner").or_default();
    let names = field.at("names").read_as(|[one, two]: [String; 2]| Some([name(one)?, name(two)?]));
    let names = names.unwrap_or_default();
    let colours = read_colours(&field.at("colours")).unwrap_or(colours(&Seats::against(opponent)));
    Some(Seats::new(Player::BOTH.map(|player| Seat {
        name: names[player.index()].clone(),
        colour: colours[player.index()],
        controller: if player == owner { Controller::Person } else { opponent },
    })))
}

fn write_seats(seats: &Seats) -> Value {
    let usual = colours(&Seats::against(seats.opponent()));
    let always = json!({
        "names": Player::BOTH.map(|player| &seats[player].name),
        "colours": Some(colours(seats)).filter(|&chosen| chosen != usual),
        "opponent": seats.opponent().to_string(),
    });
    with_any_of(always, json!({ "owner": Some(seats.owner()).filter(|&it| it != Player::One) }))
}

fn colours(seats: &Seats) -> [Colour; 2] {
    Player::BOTH.map(|player| seats.colour(player))
}

pub fn read_colours(field: &JsonField) -> Option<[Colour; 2]> {
    field.given()?.read_as(|[one, two]: [Colour; 2]| (one != two).then_some([one, two]))
}

pub fn read_opponent(word: &str) -> Option<Controller> {
    word.parse().ok().or((word == Controller::Remote.to_string()).then_some(Controller::Remote))
}
