//! The series and its scoreboard, to and from their stored form.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use super::{
    field::{JsonField, with_all_of, with_any_of},
    games::{read_colours, read_game, read_opponent, read_played, read_seats, write_played},
    names::read_name,
};
use crate::{
    coach::puzzles::Subject,
    rules::{Action, Game},
    session::{
        Aids, GameId, GameInPlay, PlayedGame, Series, Starter,
        scores::{Matchup, Scoreboard},
    },
};

pub fn read(field: &JsonField) -> Series {
    let opener = field.at("starter").or_default();
    let mut series = Series {
        board: read_board(field),
        own_name: read_name(&field.at("name")),
        opponent_names: field
            .at("opponent_names")
            .map(|opponent, name| Some((opponent.parse().ok()?, read_name(name)))),
        colours: read_colours(&field.at("colours")),
        starter: if field.at("in_turn").or_default() {
            Starter::InTurn
        } else {
            Starter::Always(opener)
        },
        aids: Aids {
            column_scores: field.at("shows_truths").or_default(),
            threats: field.at("shows_threats").or_default(),
        },
        time_control: field.at("time_control").or_default(),
        scoreboard: Scoreboard::default(),
        carried: read_by_matchup(&field.at("carried")),
        cleared: read_by_matchup(&field.at("cleared")),
        coached: field.at("coached").list(read_game),
        study_queue: field.at("study_queue").list(read_subject),
    };
    series.coached.truncate(Series::MAX_COACHED);
    series.study_queue.retain(|(_, subject)| subject.game.variant().is_classic());
    series
}

pub fn write(series: &Series) -> Value {
    let names = series.opponent_names.iter().map(|(who, name)| (who.to_string(), json!(name)));
    let queue = series.study_queue.iter().map(|(id, Subject { game, set_up, people })| {
        json!({ "id": id.0, "game": game, "given": set_up, "people": people })
    });
    let choices = json!({
        "undone": series.board.undone,
        "given": series.current().given,
        "made_up": series.current().made_up,
        "name": series.own_name,
        "opponent_names": Map::from_iter(names),
        "colours": series.colours,
        "starter": series.next_opener(),
        "in_turn": series.starter == Starter::InTurn,
        "shows_truths": series.aids.column_scores,
        "shows_threats": series.aids.threats,
        "carried": write_by_matchup(&series.carried),
        "cleared": write_by_matchup(&series.cleared),
        "coached": series.coached,
        "study_queue": Vec::from_iter(queue),
    });
    let clocks = json!({ "clock": series.board.clock, "time_control": series.time_control });
    with_all_of(with_any_of(choices, clocks), write_played(series.current()))
}

/// A game that cannot be read leaves an empty board, with its players if they can.
fn read_board(field: &JsonField) -> GameInPlay {
    let is_local = |played: &PlayedGame| played.is_local();
    let played = read_played(field).or_else(|| {
        read_seats(&field.at("seats")).map(|seats| PlayedGame::of(Game::default(), seats))
    });
    let played = field.at("seats").at("opponent").check(played.filter(is_local));
    let mut played = played.unwrap_or_default();
    if played.id.is_none() && played.game.moves().len() > played.given {
        played.id = Some(super::old::id_from_moves(&played.game));
    }
    // The first release could leave moves to redo after a result. They mean nothing.
    let undone = field.at("undone");
    let undone = undone.given().filter(|_| played.result().is_none()).and_then(|undone| {
        undone.read_as(|actions: Vec<Action>| {
            let mut redone = played.game.clone();
            actions.iter().rev().all(|&action| redone.play(action).is_ok()).then_some(actions)
        })
    });
    GameInPlay { played, undone: undone.unwrap_or_default(), clock: field.at("clock").or_default() }
}

fn read_subject(field: &JsonField) -> Option<(GameId, Subject)> {
    let game = read_game(&field.at("game"))?;
    let set_up = field.at("given").at_most(game.moves().len())?;
    let people = field.at("people").read_as(|all: Vec<_>| (all.len() <= 2).then_some(all))?;
    Some((GameId(field.at("id").read()?), Subject { game, set_up, people }))
}

pub fn read_scoreboard(field: &JsonField) -> Scoreboard {
    let (settled, recent) = (field.at("settled"), field.at("recent"));
    Scoreboard { settled: read_by_matchup(&settled), recent: recent.list(read_played) }
}

pub fn write_scoreboard(Scoreboard { settled, recent }: &Scoreboard) -> Value {
    let recent = Vec::from_iter(recent.iter().map(write_played));
    json!({ "settled": write_by_matchup(settled), "recent": recent })
}

fn read_by_matchup<T: DeserializeOwned>(field: &JsonField) -> BTreeMap<Matchup, T> {
    field.list(|entry| {
        let opponent = entry.at("opponent").read_as(|word: String| read_opponent(&word))?;
        let names = entry.at("names").or_default();
        Some((Matchup { variant: entry.at("board").or_default(), opponent, names }, entry.read()?))
    })
}

fn write_by_matchup(entries: &BTreeMap<Matchup, impl Serialize>) -> Value {
    entries.iter().map(|(matchup, figures)| write_figures(matchup, figures)).collect()
}

/// One object, with whose the figures are and then the figures.
pub fn write_figures(
    Matchup { variant, opponent, names }: &Matchup,
    figures: &impl Serialize,
) -> Value {
    let names = Some(names).filter(|_| !opponent.is_computer());
    let board = Some(variant).filter(|variant| !variant.is_classic());
    with_any_of(
        json!(figures),
        json!({ "opponent": opponent.to_string(), "names": names, "board": board }),
    )
}
