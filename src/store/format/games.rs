//! Games and their players, to and from their stored form.

use super::{
    check::{Checked, Field, at_most},
    v2,
};
use crate::{
    rules::{Game, Player},
    session::{ColourPair, Controller, GameId, NameError, PlayedGame, PlayerName, Seats},
    store::Record,
};

pub fn read_record(plain: v2::Record) -> Checked<Record> {
    let game = read_game(plain.game).field("game")?;
    let given = at_most(plain.given, game.moves().len()).field("given")?;
    let own_number = if plain.guest { Player::Two } else { Player::One };
    let played = PlayedGame {
        id: Some(GameId(plain.id)),
        revision: plain.revision,
        seats: Seats { own_number, ..read_seats(plain.seats).field("seats")? },
        made_up: at_most(plain.made_up, given).field("made_up")?,
        assisted: plain.assisted,
        resigned: plain.resigned.map(|loser| read_player(loser).field("resigned")).transpose()?,
        game,
        given,
    };
    Ok(Record { date: plain.date.parse().ok().field("date")?, played })
}

pub fn write_record(Record { date, played }: &Record) -> v2::Record {
    v2::Record {
        id: played.id.clone().map(|id| id.0).unwrap_or_default(),
        date: date.to_string(),
        seats: write_seats(&played.seats),
        game: write_game(&played.game),
        assisted: played.assisted,
        revision: played.revision,
        given: played.given as u64,
        made_up: played.made_up as u64,
        resigned: played.resigned.map(|loser| loser.number() as u64),
        guest: played.seats.own_number == Player::Two,
    }
}

pub fn read_game(plain: v2::Game) -> Checked<Game> {
    let first = read_player(plain.first).field("first")?;
    Ok(plain.moves.parse::<Game>().ok().field("moves")?.opened_by(first))
}

pub fn write_game(game: &Game) -> v2::Game {
    v2::Game { first: game.first().number() as u64, moves: game.to_string() }
}

pub fn read_player(number: u64) -> Option<Player> {
    Player::from_number(usize::try_from(number).ok()?)
}

pub fn read_seats(plain: v2::Seats) -> Checked<Seats> {
    let [one, two] = plain.names.map(|name| read_name(&name).field("names"));
    Ok(Seats {
        names: [one?, two?],
        colours: read_colours(plain.colours)?,
        opponent: read_opponent(&plain.opponent).field("opponent")?,
        ..Seats::default()
    })
}

pub fn write_seats(seats: &Seats) -> v2::Seats {
    v2::Seats {
        names: seats.names.each_ref().map(write_name),
        colours: write_colours(seats.colours),
        opponent: seats.opponent.to_string(),
    }
}

pub fn read_opponent(word: &str) -> Option<Controller> {
    word.parse().ok().or((word == Controller::Remote.to_string()).then_some(Controller::Remote))
}

/// Format 1 let in some unseen characters that a name can no longer hold, so those are dropped.
pub fn read_name(text: &str) -> Option<PlayerName> {
    (text.parse::<PlayerName>() != Err(NameError::TooLong)).then(|| PlayerName::from_typed(text))
}

pub fn write_name(name: &PlayerName) -> String {
    name.chosen().unwrap_or_default().to_owned()
}

pub fn read_colours(plain: Option<[String; 2]>) -> Checked<Option<ColourPair>> {
    let pair = |[one, two]: [String; 2]| ColourPair::new([one.parse().ok()?, two.parse().ok()?]);
    plain.map(|colours| pair(colours).field("colours")).transpose()
}

pub fn write_colours(colours: Option<ColourPair>) -> Option<[String; 2]> {
    colours.map(|pair| pair.both().map(|colour| colour.name().to_owned()))
}
