//! Games that go on while servers are killed, the database crashes and the network misbehaves.
//! `CHAOS=100` is the full number of each.

use std::{
    collections::BTreeMap,
    env, thread,
    time::{Duration, Instant},
};

use connect4::internals::{
    rules::Action,
    session::online::{OnlineNews, Proposal, RoomCommand, Round, Turn},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IteratorRandom};

use crate::support::{
    PATIENCE,
    device::Device,
    postgres::Postgres,
    proxy::{Fault, Proxy},
    raw::Bot,
    server::{Server, new_database, on_postgres},
};

const ROOMS: usize = 6;
const FLAGS: &str = "--message-rate 1000 --ping-every 2s";

fn blows(usually: usize) -> usize {
    env::var("CHAOS").map_or(usually, |count| count.parse().unwrap())
}

/// Someone who plays at random, reloads now and then, and remembers everything.
struct Witness {
    device: Device,
    chosen: Vec<(Turn, Action)>,
    /// Each game, as far as the server has ever confirmed it.
    confirmed: BTreeMap<u32, Round>,
}

impl Witness {
    /// Whether it has more to do.
    fn step(&mut self, rng: &mut Rng, wants_more: bool) -> bool {
        let game = self.device.run().game().clone();
        let is_refusal = |news: &_| matches!(news, OnlineNews::Refused(_));
        assert!(!self.device.news.iter().any(is_refusal), "{:?}", self.device.news);
        let (stored, shown) = (game.saved().confirmed_room().unwrap(), game.room().unwrap());
        let latest = self.confirmed.last_key_value().map_or(0, |(&number, _)| number);
        assert!(stored.round.number >= latest, "a game was lost");
        for round in stored.rounds() {
            if let Some(before) = self.confirmed.insert(round.number, round.clone()) {
                assert!(round.game.moves().starts_with(before.game.moves()), "a move was lost");
            }
        }
        if game.is_my_turn() && rng.random_bool(0.3) {
            let action = shown.round.game.legal_actions().choose(rng).unwrap();
            self.chosen.push((shown.turn(), action));
            self.device.command(RoomCommand::Play(action));
        } else if game.is_over() && game.proposals()[0].is_none() {
            self.device.command(RoomCommand::Rematch { wanted: wants_more });
        }
        if wants_more && rng.random_bool(0.003) {
            self.device.reload();
        }
        !game.proposals().contains(&Some(Proposal::NoRematch)) || game.has_unsent()
    }
}

/// Plays games until `havoc` is over, finishes them, and holds every disc to what was chosen.
fn play_through(servers: &mut [Server], havoc: impl FnOnce(&mut [Server], &Proxy) + Send) {
    let proxy = Proxy::to(servers.iter().map(|server| server.address).collect());
    let people = (0..ROOMS).flat_map(|_| Device::pair([proxy.address; 2]));
    let mut witnesses: Vec<Witness> = people
        .map(|device| Witness { device, chosen: Vec::new(), confirmed: BTreeMap::new() })
        .collect();
    thread::scope(|scope| {
        let havoc = scope.spawn(|| havoc(servers, &proxy));
        let (mut rng, mut last_havoc) = (Rng::seed_from_u64(1), Instant::now());
        loop {
            let wants_more = !havoc.is_finished();
            let steps = witnesses.iter_mut().map(|witness| witness.step(&mut rng, wants_more));
            if steps.filter(|&busy| busy).count() == 0 {
                break;
            }
            last_havoc = if wants_more { Instant::now() } else { last_havoc };
            assert!(last_havoc.elapsed() < PATIENCE, "a game never finished");
            thread::sleep(Duration::from_millis(8));
        }
    });

    let (mut games, mut moves) = (0, 0);
    for [host, guest] in witnesses.as_chunks().0 {
        assert_eq!(host.confirmed, guest.confirmed);
        let mut chosen = [&host.chosen[..], &guest.chosen].concat();
        chosen.sort_by_key(|(at, _)| (at.game, at.number));
        let played = host.confirmed.values().flat_map(|round| {
            assert!(round.result().is_some());
            let at = |number| Turn { game: round.number, number, undone: 0 };
            (1..).map(at).zip(round.game.actions().iter().copied())
        });
        assert_eq!(Vec::from_iter(played), chosen);

        let code = host.device.game().saved().code().unwrap();
        assert_eq!(Bot::watch(servers[0].address, code.as_str()).moves(), host.device.moves());
        (games, moves) = (games + host.confirmed.len(), moves + chosen.len());
    }
    println!("{moves} moves in {games} games, none lost or doubled");
}

fn servers() -> Vec<Server> {
    let database = new_database();
    (0..if on_postgres() { 2 } else { 1 }).map(|_| Server::on(&database, FLAGS)).collect()
}

fn pause(rng: &mut Rng) {
    thread::sleep(Duration::from_millis(rng.random_range(0..400)));
}

#[test]
fn servers_are_killed_at_random() {
    play_through(&mut servers(), |servers, _| {
        let mut rng = Rng::seed_from_u64(2);
        for _ in 0..blows(10) {
            pause(&mut rng);
            servers[rng.random_range(0..servers.len())].restart();
        }
    });
}

#[test]
fn connections_are_cut_stalled_and_half_closed() {
    play_through(&mut servers(), |_, proxy| {
        let mut rng = Rng::seed_from_u64(3);
        for &fault in Fault::ALL.iter().cycle().take(blows(10)) {
            pause(&mut rng);
            proxy.afflict(fault, || rng.random_bool(0.4));
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgresql_crashes_and_comes_back() {
    let postgres = Postgres::start();
    let database = postgres.new_database();
    play_through(&mut [(); 2].map(|()| Server::on(&database, FLAGS)), |servers, _| {
        let mut rng = Rng::seed_from_u64(4);
        for _ in 0..blows(20).div_ceil(10) {
            thread::sleep(Duration::from_millis(500));
            postgres.crash();
            assert!(servers[0].get("/health", "").starts_with("HTTP/1.1 503"));
            pause(&mut rng);
            postgres.resume();
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_way_to_postgresql_is_cut_and_stalled() {
    let database = crate::support::server::POSTGRES.new_database();
    let address = database.split(['@', '/']).nth(3).unwrap();
    let network = Proxy::to(vec![address.parse().unwrap()]);
    let database = database.replace(address, &network.address.to_string());
    play_through(&mut [(); 2].map(|()| Server::on(&database, FLAGS)), |_, _| {
        let mut rng = Rng::seed_from_u64(5);
        for &fault in Fault::ALL.iter().cycle().take(blows(25) / 5) {
            pause(&mut rng);
            network.afflict(fault, || rng.random_bool(0.5));
        }
    });
}
