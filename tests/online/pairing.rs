//! Pairing and standings, which are pure functions.

use std::collections::HashSet;

use connect4::internals::{
    network::server::pair,
    rules::{Outcome, Player},
    session::online::{
        Code, Pairing, PlayerId, Points, Refusal, Request, Role, Tournament, TournamentRequest,
        TournamentRound, TournamentSetup,
    },
    words,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};

use crate::support::device::named;

fn with_players(names: impl IntoIterator<Item = impl ToString>, rounds: u8) -> Tournament {
    let empty = Tournament::new(TournamentSetup {
        rounds: rounds.try_into().unwrap(),
        ..TournamentSetup::default()
    });
    names.into_iter().fold(empty, |it, name| {
        it.after(Role::default(), &Request::Join(named(&name.to_string()))).unwrap()
    })
}

fn add_round(
    tournament: &mut Tournament,
    pairs: Vec<[PlayerId; 2]>,
    byes: Vec<PlayerId>,
    mut outcome: impl FnMut() -> Outcome,
) {
    let game = |players| Pairing {
        code: Code::from_bits(0),
        players,
        points: Some(Points::of(outcome())),
    };
    tournament.rounds.push(TournamentRound { games: pairs.into_iter().map(game).collect(), byes });
}

fn played_out(players: usize, rounds: u8, seed: u64) -> Tournament {
    let (mut tournament, mut rng) = (with_players(0..players, rounds), Rng::seed_from_u64(seed));
    let outcomes = [Outcome::Win(Player::One), Outcome::Win(Player::Two), Outcome::Draw];
    for _ in 0..rounds {
        let (pairs, byes) = pair(&tournament);
        add_round(&mut tournament, pairs, byes, || *outcomes.choose(&mut rng).unwrap());
    }
    tournament
}

#[test]
fn everyone_plays_every_round_nobody_meets_twice_and_starts_are_balanced() {
    let sizes = (2..=13).flat_map(|players: usize| {
        (1..players.next_multiple_of(2)).map(move |rounds| (players, rounds))
    });
    for (seed, (players, rounds)) in (0..).zip(sizes.chain([(24, 5), (25, 9), (61, 7), (200, 3)])) {
        let tournament = played_out(players, rounds as u8, seed);
        let (mut met, mut sat_out, mut starts) =
            (HashSet::new(), HashSet::new(), vec![0_i32; players]);
        for round in &tournament.rounds {
            assert_eq!(
                (round.games.len(), round.byes.len()),
                (players / 2, players % 2),
                "{players} in {rounds}"
            );
            assert!(
                round.byes.iter().all(|&player| sat_out.insert(player)),
                "{players} in {rounds}"
            );
            for &Pairing { players: [one, two], .. } in &round.games {
                assert!(met.insert((one.min(two), one.max(two))), "{players} in {rounds}");
                (starts[one.0], starts[two.0]) = (starts[one.0] + 1, starts[two.0] - 1);
            }
        }
        assert!(starts.iter().all(|lead| lead.abs() <= 2), "{players} in {rounds}: {starts:?}");
    }
}

#[test]
fn winners_meet_winners() {
    let mut tournament = with_players(0..16, 4);
    let (pairs, byes) = pair(&tournament);
    let mut winners = Player::BOTH.into_iter().cycle();
    add_round(&mut tournament, pairs, byes, || Outcome::Win(winners.next().unwrap()));
    let records = tournament.records();
    assert!(pair(&tournament).0.iter().all(|[one, two]| records[one.0].1 == records[two.0].1));
}

#[test]
fn ties_go_by_the_opponents_points_and_names_stay_text() {
    let mut tournament = with_players(["Ada", "=1+1", "ada", "Zoë, \"Z\""], 2);
    for pairs in [[[0, 1], [2, 3]], [[0, 2], [1, 3]]] {
        add_round(&mut tournament, pairs.map(|it| it.map(PlayerId)).into(), Vec::new(), || {
            Outcome::Win(Player::One)
        });
    }
    let expected = "\u{feff}place,name,points,opponents_points,opponent_1,points_1,opponent_2,points_2\n\
        1,Ada,2,2,'=1+1,1,ada 2,1\n2,'=1+1,1,2,Ada,0,\"Zoë, \"\"Z\"\"\",1\n\
        2,ada 2,1,2,\"Zoë, \"\"Z\"\"\",1,Ada,0\n4,\"Zoë, \"\"Z\"\"\",0,2,ada 2,0,'=1+1,0\n";
    assert_eq!(words::tournament::results_csv(&tournament), expected);

    tournament.rounds[1].games.swap_remove(0);
    let order = Vec::from_iter(tournament.standings().iter().map(|it| (it.place, it.player.0)));
    assert_eq!(order, [(1, 0), (1, 1), (3, 2), (4, 3)]);
}

#[test]
fn it_takes_two_hundred_and_only_the_organiser_organises() {
    let full = with_players(0..Tournament::MOST_PLAYERS, 5);
    assert_eq!(
        full.after(Role::default(), &Request::Join(named("Late"))),
        Err(Refusal::TournamentFull)
    );
    let (player, name) = (PlayerId(1), "X".parse().unwrap());
    for request in [
        TournamentRequest::Start,
        TournamentRequest::End,
        TournamentRequest::Remove { player },
        TournamentRequest::Rename { player, name },
        TournamentRequest::Settle { game: Code::from_bits(0), winner: None },
    ] {
        let as_player = Role { organiser: false, player: Some(player) };
        assert_eq!(
            full.after(as_player, &Request::Tournament(request)),
            Err(Refusal::NotOrganiser)
        );
    }
}
