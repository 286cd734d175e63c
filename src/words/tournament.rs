//! Words about a tournament, which the window, the page and the terminal share.

use super::say;
use crate::session::online::{EntrantStatus, Phase, PlayerId, Tournament, TournamentView};

pub fn name(tournament: &Tournament, player: PlayerId) -> String {
    let chosen = tournament.player(player).and_then(|entrant| entrant.name.chosen());
    chosen.map_or_else(|| say!("default-name", number = (player.0 + 1)), str::to_owned)
}

/// How far it has come.
pub fn heading(tournament: &Tournament) -> String {
    match (tournament.phase, tournament.rounds.len()) {
        (Phase::Over, _) => say!("tournament-over"),
        (_, 0) => say!("tournament-players", players = tournament.standings().len()),
        (_, round) => {
            say!("tournament-round", round = round, rounds = tournament.setup.rounds.get())
        }
    }
}

/// What a player who has no game just now is waiting for.
pub fn own_status(view: &TournamentView) -> Option<String> {
    Some(match (view.tournament.phase, view.status()?) {
        (Phase::Over | Phase::Ending, _) | (_, EntrantStatus::Left) => return None,
        (_, EntrantStatus::Removed) => say!("tournament-you-removed"),
        (_, EntrantStatus::Away) => say!("tournament-you-missed"),
        _ if view.own_game().is_some() => return None,
        (Phase::Lobby, _) => say!("tournament-you-are-in"),
        _ if view.tournament.sits_out(view.you.player?) => say!("tournament-you-sit-out"),
        _ if !view.tournament.has_rounds_left() => {
            say!("tournament-games-left", games = view.tournament.games_left())
        }
        _ => say!("tournament-you-wait"),
    })
}

/// The standings for a spreadsheet, with each player's opponent and points in every round.
pub fn results_csv(tournament: &Tournament) -> String {
    // A spreadsheet would take any other start for a formula, a number or a date.
    let as_text = |player| match name(tournament, player) {
        name if name.starts_with(char::is_alphabetic) => name,
        name => format!("'{name}"),
    };
    let rounds = (1..=tournament.rounds.len())
        .flat_map(|round| [format!("opponent_{round}"), format!("points_{round}")]);
    let header = ["place", "name", "points", "opponents_points"]
        .map(str::to_owned)
        .into_iter()
        .chain(rounds);
    let rows = tournament.standings().into_iter().map(|standing| {
        let me = standing.player;
        let rounds = tournament.rounds.iter().flat_map(|round| {
            match round.games.iter().find_map(|game| Some((game, game.seat_of(me)?))) {
                Some((game, seat)) => {
                    let points = game.points.map(|points| points[seat.index()].whole().to_string());
                    [as_text(game.players[seat.other().index()]), points.unwrap_or_default()]
                }
                None => [String::new(), u8::from(round.byes.contains(&me)).to_string()],
            }
        });
        let [points, opponents] =
            [standing.points, standing.opponents_points].map(|it| it.whole().to_string());
        Vec::from_iter(
            [standing.place.to_string(), as_text(me), points, opponents].into_iter().chain(rounds),
        )
    });
    // The mark tells Excel that it is UTF-8.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    for row in [Vec::from_iter(header)].into_iter().chain(rows) {
        writer.write_record(row).expect("the rows are of one length, and go to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
