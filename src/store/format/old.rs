//! What formats 1 and 2 stored differently. All else is read as format 3 is.

use crate::session::Ruling;
use std::collections::BTreeMap;

use super::{field::JsonField, names::read_name};
use crate::{
    rules::{Game, Player, Variant},
    session::{
        Controller, GameId, PlayedGame, Seats, Series,
        scores::{Matchup, Streak, Tally, Totals},
    },
};

const MADE_FROM_MOVES: &str = "format-1-";

/// Format 1 gave the game on the board no id. This one is the same however often a file is read.
pub fn id_from_moves(game: &Game) -> GameId {
    GameId(format!("{MADE_FROM_MOVES}{}-{game}", game.first().number()))
}

pub fn has_id_from_moves(played: &PlayedGame) -> bool {
    played.id.as_ref().is_some_and(|id| id.0.starts_with(MADE_FROM_MOVES))
}

/// Whether the moves at the end of `id` are all that makes it an id, and so are no suffix.
pub fn is_own_id(id: &str) -> bool {
    id.strip_prefix(MADE_FROM_MOVES).is_some_and(|rest| rest.matches('-').count() == 1)
}

/// Someone who joined an online game was stored as player 1.
pub fn seat_guest_second(played: &mut PlayedGame) {
    played.seats = Seats::new(Player::BOTH.map(|player| played.seats[player.other()].clone()));
    played.game = played.game.opened_by(played.game.first().other());
    if let Some(Ruling::Resigned(player)) = &mut played.ruling {
        *player = player.other();
    }
}

/// Results that were taken back were not counted, so any undoing may have been one.
pub fn guess_reopened(played: &mut PlayedGame) {
    if played.is_local() {
        let discs = played.game.moves().len() - played.given;
        played.reopened = played.revision.saturating_sub(discs as u64) / 2;
    }
}

/// The scores, which were counters beside the history. The wins are player 1's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counters(BTreeMap<Controller, Totals>);

/// Completes a series that was read as format 3.
pub fn read_series(field: &JsonField, format: u64, series: &mut Series) -> Counters {
    let PlayedGame { seats, .. } = series.current().clone();
    let rivalries: Vec<(Controller, _, _)> = field.at("opponents").map(|opponent, rivalry| {
        let totals = read_totals(&rivalry.at("tally"), &rivalry.at("run"));
        let totals = Totals { beaten: rivalry.at("beaten").or_default(), ..totals };
        Some((opponent.parse().ok()?, read_name(&rivalry.at("name")), totals))
    });
    let mut counters = BTreeMap::<_, Totals>::new();
    for (opponent, name, totals) in rivalries {
        series.name_opponent(opponent, name);
        counters.insert(opponent, totals);
    }
    if format == 1 {
        series.own_name = seats[Player::One].name.clone();
        series.name_opponent(seats.opponent(), seats[Player::Two].name.clone());
        series.colours = super::games::read_colours(&field.at("seats").at("colours"));
    }
    if let Some(strength) = field.at("strength").given().and_then(JsonField::read) {
        counters.entry(Controller::Matching).or_default().strength = strength;
    }
    let current = counters.entry(seats.opponent()).or_default();
    let Totals { tally, streak, .. } =
        read_totals(&field.at("earlier_tally"), &field.at("earlier_run"));
    *current = Totals { tally, streak, ..*current };

    // The counters left out the game on the board, which the history has if it is over.
    guess_reopened(&mut series.board.played);
    if let Some(outcome) = series.current().earned_outcome() {
        current.tally = tally.with(outcome, Player::One);
        series.clear_board();
    }
    counters.retain(|_, totals| *totals != Totals::default());
    Counters(counters)
}

fn read_totals(tally: &JsonField, run: &JsonField) -> Totals {
    let [wins, losses] = tally.at("wins").or_default();
    let tally = Tally { wins, losses, draws: tally.at("draws").or_default() };
    Totals { tally, streak: run.or_default(), ..Totals::default() }
}

impl Counters {
    /// Gives `series` what these say that the games of the same save, the oldest first, do not.
    pub fn carry_over<'a>(
        self,
        series: &mut Series,
        history: impl Iterator<Item = &'a PlayedGame> + Clone,
    ) {
        for (opponent, counted) in self.0 {
            let seats = series.seats_against(opponent);
            let matchup = Matchup::between(&seats, Variant::CLASSIC);
            let is_result = |played: &&PlayedGame| {
                played.seats.opponent() == opponent && played.earned_outcome().is_some()
            };
            let games = Vec::from_iter(history.clone().filter(is_result));
            let beyond = counted.tally.without(as_counted_then(&games));

            let mut carried = if games.is_empty() { counted } else { Totals::default() };
            carried.tally = beyond.seen_by(Matchup::first_side(&seats), Player::One);
            carried.beaten = opponent.is_computer()
                && (beyond.wins > 0 || counted.beaten && !as_counted_now(&games, &matchup).beaten);
            if let Streak::Wins(games) = carried.streak {
                carried.best_streak = games;
            }
            if carried != Totals::default() {
                series.carried.insert(matchup.clone(), carried);
            }

            // A counter that matches just the latest games was cleared before them.
            let uncounted = (games.len() as u64).saturating_sub(counted.tally.games());
            let (earlier, latest) = games.split_at(uncounted as usize);
            let cleared = as_counted_now(earlier, &matchup).tally;
            if cleared.games() > 0 && as_counted_then(latest) == counted.tally {
                series.cleared.insert(matchup, cleared);
            }
        }
    }
}

/// Every result counted, whatever the names and however the game began.
fn as_counted_then(games: &[&PlayedGame]) -> Tally {
    let outcomes = games.iter().filter_map(|played| played.outcome());
    outcomes.fold(Tally::default(), |tally, outcome| tally.with(outcome, Player::One))
}

fn as_counted_now(games: &[&PlayedGame], matchup: &Matchup) -> Totals {
    let mut totals = Totals::default();
    let is_counted = |played: &&&PlayedGame| Matchup::of(played).as_ref() == Some(matchup);
    games.iter().filter(is_counted).for_each(|played| totals.add(played));
    totals
}
