//! Running a tournament. Its row says who plays whom, and each game's room says how that ended.
//!
//! [`advance`] brings the two into line and can be repeated at any time, by any server. So a crash
//! between two writes, or two servers at once, leave nothing for anyone to mend.

mod pairing;

use std::collections::BTreeMap;

pub use pairing::pair;

use super::{
    room_edit::RoomEdit,
    stored_room::{Content, SecretHash, StoredRoom, game_code},
};
use crate::{
    network::{Code, Room},
    rules::{Game, Outcome, Player},
    session::{
        Millis, Ruling,
        online::{
            EntrantStatus, Pairing, Phase, Points, Profile, RoomSetup, Tournament, TournamentRound,
        },
    },
};

/// For a new game to reach its players, before the first one's time runs.
const HEAD_START: Millis = 3_000;
/// Between the last game and the podium.
const LAST_PAUSE: Millis = 3_000;
/// How long a round waits for players to come back, when no two who are here can meet.
const LONGEST_WAIT: Millis = 10 * 60_000;

/// `edits` has the tournament, and the rooms of its latest round that exist.
pub fn advance(code: Code, edits: &mut BTreeMap<Code, RoomEdit>, now: Millis) {
    let Some(mut stored) = edits.get_mut(&code).and_then(|edit| edit.stored.take()) else { return };
    if let Content::Tournament { tournament, entrants, .. } = &mut stored.content {
        take_results(code, tournament, edits, now);
        next_phase(tournament, &stored.host, now);
        open_rooms(code, tournament, entrants, edits, now);
    }
    edits.entry(code).or_default().stored = Some(stored);
}

/// The round's games as they stand, for those who watch.
pub fn boards(tournament: &Tournament, edits: &BTreeMap<Code, RoomEdit>) -> Vec<Game> {
    let board =
        |game: &Pairing| Some(edits.get(&game.code)?.stored.as_ref()?.room()?.round.game.clone());
    let empty = || Game::on(tournament.setup.board, Player::One);
    tournament.games().iter().map(|game| board(game).unwrap_or_else(empty)).collect()
}

/// Only what a room has committed counts, so the standings never differ from the games.
fn take_results(
    code: Code,
    tournament: &mut Tournament,
    edits: &mut BTreeMap<Code, RoomEdit>,
    now: Millis,
) {
    let Tournament { phase, players, rounds, .. } = tournament;
    let games = rounds.last_mut().into_iter().flat_map(|round| &mut round.games);
    for game in games.filter(|game| game.points.is_none()) {
        let Some(edit) =
            edits.get_mut(&game.code).filter(|edit| edit.read.is_some() || edit.is_damaged)
        else {
            continue;
        };
        // A damaged room, or another's with the same code, must not hold the round up.
        let Some(room) =
            edit.read.as_ref().and_then(StoredRoom::room).filter(|it| it.tournament == Some(code))
        else {
            game.points = Some(Points::of(Outcome::Draw));
            continue;
        };
        game.points = room.round.result().map(|result| Points::of(result.outcome()));
        if let Some(Ruling::OutOfTime(loser)) = room.round.ruling()
            && room.round.game.moves().iter().all(|disc| disc.player != loser)
            && let status @ EntrantStatus::In = &mut players[game.players[loser.index()].0].status
        {
            *status = EntrantStatus::Away;
        }
        let has_gone = |seat: &Player| {
            matches!(
                players[game.players[seat.index()].0].status,
                EntrantStatus::Left | EntrantStatus::Removed
            )
        };
        let forfeit =
            Player::BOTH.into_iter().find(has_gone).map(|gone| Ruling::Settled(Some(gone.other())));
        if let Some(ruling) = forfeit.or((*phase == Phase::Ending).then_some(Ruling::Settled(None)))
        {
            edit.change_room(|room| room.ruled(ruling, now));
        }
    }
}

fn next_phase(tournament: &mut Tournament, organiser: &SecretHash, now: Millis) {
    let pause = Millis::from(tournament.setup.pause_ms);
    tournament.phase = match tournament.phase {
        _ if tournament.games_left() > 0 => return,
        Phase::Round if tournament.has_rounds_left() => Phase::Break { until: now + pause },
        Phase::Round => Phase::Break { until: now + pause.min(LAST_PAUSE) },
        Phase::Break { until } if now < until => return,
        Phase::Break { until } if tournament.has_rounds_left() => {
            let (pairs, byes) = pair(tournament);
            let number = tournament.rounds.len() + 1;
            let game = |players| Pairing {
                code: game_code(organiser, number, players),
                players,
                points: None,
            };
            let is_anyone_away =
                tournament.players.iter().any(|it| it.status == EntrantStatus::Away);
            match pairs.is_empty() {
                true if is_anyone_away && now < until + LONGEST_WAIT => return,
                true => Phase::Over,
                false => {
                    tournament.rounds.push(TournamentRound {
                        games: pairs.into_iter().map(game).collect(),
                        byes,
                    });
                    Phase::Round
                }
            }
        }
        Phase::Break { .. } | Phase::Ending => Phase::Over,
        Phase::Lobby | Phase::Over => return,
    };
}

fn open_rooms(
    code: Code,
    tournament: &Tournament,
    entrants: &[SecretHash],
    edits: &mut BTreeMap<Code, RoomEdit>,
    now: Millis,
) {
    let setup = RoomSetup {
        first: Player::One,
        board: tournament.setup.board,
        clock: Some(tournament.setup.clock),
    };
    for game in tournament.games().iter().filter(|game| game.points.is_none()) {
        edits.entry(game.code).or_default().stored.get_or_insert_with(|| {
            let profiles = game
                .players
                .map(|id| Profile { name: tournament.players[id.0].name.clone(), colour: None });
            let room = Room::in_tournament(code, profiles, setup, now + HEAD_START);
            let [host, guest] = game.players.map(|id| entrants[id.0].clone());
            StoredRoom { guest: Some(guest), ..StoredRoom::new(room.into(), host, 0) }
        });
    }
}
