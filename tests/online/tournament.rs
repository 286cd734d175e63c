//! Tournaments on real servers: with bots that know only the protocol, with real sessions under bad
//! conditions, and from terminals.

use std::{
    collections::HashSet,
    fs,
    io::{BufRead, BufReader, Write},
    net::SocketAddr,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use connect4::internals::{
    rules::Player,
    session::online::{
        EntrantStatus, OnlineCommand, OnlineId, Phase, Points, Profile, RoomCommand, Start,
        Tournament, TournamentRequest, TournamentSetup, TournamentView,
    },
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IteratorRandom};
use serde_json::{Value, json};

use crate::support::{
    PATIENCE, WIN,
    device::{Device, named},
    directory, eventually,
    proxy::{Fault, Proxy},
    raw::{Bot, play},
    server::{Server, connect4, new_database, on_postgres},
};

fn act(action: &str) -> Value {
    json!({"type": "tournament", "action": action})
}

/// The organiser, and that many players who have joined.
fn lobby(server: SocketAddr, players: usize, mut setup: Value) -> (Bot, Vec<Bot>) {
    let mut organiser = Bot::connect(server);
    (setup["type"], setup["pause_ms"]) = (json!("organise"), json!(0));
    assert_eq!(organiser.greet(setup)["you"]["organiser"], true);
    let join = |_| {
        let mut bot = Bot::connect(server).enter(server, &organiser.code());
        assert_eq!(bot.ask(json!({"type": "join", "name": "Sam"})), "done");
        bot
    };
    let players = (0..players).map(join).collect();
    (organiser, players)
}

fn own_game(server: SocketAddr, player: &mut Bot, round: usize) -> Bot {
    player.until(|seen| seen["tournament"]["rounds"].as_array().unwrap().len() == round);
    player.enter(server, player.seen["your_game"].as_str().unwrap())
}

fn tournament(bot: &Bot) -> Tournament {
    serde_json::from_value(bot.seen["tournament"].clone()).unwrap()
}

fn until_over(bot: &mut Bot) -> Tournament {
    bot.until(|seen| seen["tournament"]["phase"]["name"] == "over");
    tournament(bot)
}

#[test]
fn bots_play_one_from_the_lobby_to_the_standings() {
    let server = Server::start("");
    let (mut organiser, mut players) = lobby(server.address, 2, json!({"rounds": 3}));
    assert_eq!(
        Bot::connect(server.address).try_hello(&organiser.code())["reason"],
        "client-too-old"
    );
    assert_eq!(players[0].ask(act("start")), "not-organiser");
    assert_eq!(organiser.ask(act("start")), "done");
    let mut pair = [0, 1].map(|index| own_game(server.address, &mut players[index], 1));
    pair.sort_by_key(|bot| bot.seen["you"].as_u64());
    play(&mut pair, "12");
    assert_eq!(
        pair[0].ask(json!({"type": "ask-take-back", "at": pair[0].seen["at"]})),
        "not-in-tournament"
    );
    organiser.until(|seen| seen["boards"][0]["moves"] == "12");
    play(&mut pair, &WIN[2..]);

    // The two have nobody else to meet.
    let over = until_over(&mut organiser);
    let names = Vec::from_iter(over.players.iter().map(|it| it.name.chosen().unwrap()));
    assert_eq!((over.rounds.len(), names), (1, vec!["Sam", "Sam 2"]));
    assert_eq!(over.standings()[0].player, over.games()[0].players[0]);
    assert_eq!(players[0].ask(json!({"type": "join"})), "tournament-over");
}

#[test]
fn the_organiser_settles_removes_and_ends_and_each_room_agrees() {
    let server = Server::start("");
    let (mut organiser, mut players) = lobby(server.address, 6, json!({}));
    assert_eq!(organiser.ask(act("start")), "done");
    let games = tournament(&organiser).games().to_vec();
    let settle =
        json!({"type": "tournament", "action": "settle", "game": games[0].code, "winner": 2});
    assert_eq!(players[0].ask(settle.clone()), "not-organiser");
    assert_eq!(organiser.ask(settle), "done");
    let removed = games[1].players[1];
    assert_eq!(
        organiser.ask(json!({"type": "tournament", "action": "remove", "player": removed})),
        "done"
    );
    assert_eq!(players[removed.0].ask(json!({"type": "join"})), "removed");
    assert_eq!(organiser.ask(act("end")), "done");

    let over = until_over(&mut organiser);
    for (game, outcome) in over.games().iter().zip(["player2", "player1", "draw"]) {
        assert_eq!(organiser.enter(server.address, game.code.as_str()).seen["outcome"], outcome);
    }
    let points = Vec::from_iter(over.standings().iter().map(|it| it.points.0));
    assert_eq!(points, [2, 2, 1, 1, 0]);
}

#[test]
fn someone_who_misses_a_game_holds_nothing_up_and_is_paired_again_when_back() {
    let server = Server::start("");
    let (mut organiser, mut players) =
        lobby(server.address, 3, json!({"clock": "0.01+0", "rounds": 3}));
    assert_eq!(organiser.ask(act("start")), "done");
    let absent = tournament(&organiser).games()[0].players[0];
    organiser.until(|seen| seen["tournament"]["rounds"].as_array().unwrap().len() == 2);
    let second = tournament(&organiser);
    assert_eq!(second.status(absent), Some(EntrantStatus::Away));
    assert!(second.game_of(absent).is_none() && !second.sits_out(absent));
    assert_eq!(players[absent.0].ask(json!({"type": "join"})), "done");
    assert_eq!(tournament(&players[absent.0]).status(absent), Some(EntrantStatus::In));
}

#[test]
fn one_address_can_make_only_so_many() {
    let server = Server::start("--new-tournaments 1");
    lobby(server.address, 0, json!({}));
    assert_eq!(
        Bot::connect(server.address).greet(json!({"type": "organise"}))["reason"],
        "too-many-tournaments"
    );
}

struct Pupil {
    device: Device,
    entry: OnlineId,
    /// The round in which they do not touch their game.
    stalls_in: Option<usize>,
}

impl Pupil {
    fn arrive(link: &str, stalls_in: Option<usize>) -> Self {
        let mut device = Device::default();
        Self { entry: device.follow(link).id(), device, stalls_in }
    }

    fn view(&self) -> Option<&TournamentView> {
        self.device.session.online_games()[&self.entry].tournament()
    }

    /// Whether they have seen the podium.
    fn step(&mut self, rng: &mut Rng) -> bool {
        self.device.run();
        let Some(view) = self.view().cloned() else { return false };
        let is_stalling = self.stalls_in == Some(view.tournament.rounds.len());
        if matches!(view.status(), None | Some(EntrantStatus::Away))
            && view.tournament.phase != Phase::Over
        {
            self.device
                .apply(OnlineCommand::Open(self.entry.clone()))
                .apply(RoomCommand::Join(named("Pupil")));
        } else if self.device.session.person_to_move().is_some() && !is_stalling {
            let action = self.device.session.game().legal_actions().choose(rng).unwrap();
            self.device.apply(RoomCommand::Play(action));
        }
        if view.you.player.is_some() && rng.random_bool(0.002) {
            self.device.save().reload();
        }
        view.tournament.phase == Phase::Over && self.device.list().len() == 1
    }
}

#[test]
fn a_class_gets_through_five_rounds_whatever_happens() {
    let database = new_database();
    let mut servers = Vec::from_iter(
        (0..1 + usize::from(on_postgres()))
            .map(|_| Server::on(&database, "--ping-every 2s --message-rate 100")),
    );
    let network = Proxy::to(servers.iter().map(|server| server.address).collect());
    let (clock, rounds) = ("0.08+0.5".parse().unwrap(), 5.try_into().unwrap());
    let setup = TournamentSetup { clock, rounds, pause_ms: 200, ..TournamentSetup::default() };
    let mut organiser = Device::default();
    organiser
        .begin(Start::Organise(network.address.into(), setup), Profile::default())
        .until_online();
    let (link, rng) = (organiser.link(), &mut Rng::seed_from_u64(7));
    let mut class =
        Vec::from_iter((0..21).map(|index| Pupil::arrive(&link, [1, 3].get(index).copied())));
    eventually(|| {
        class.iter_mut().for_each(|pupil| _ = pupil.step(rng));
        organiser.run().game().tournament().unwrap().tournament.players.len() == class.len()
    });
    organiser
        .command(RoomCommand::Tournament(TournamentRequest::Start))
        .until(|game| !game.has_unsent());
    drop(organiser);

    let (started, mut blows) = (Instant::now(), 0);
    while class.iter_mut().map(|pupil| pupil.step(rng)).filter(|&is_done| !is_done).count() > 0 {
        assert!(started.elapsed() < 4 * PATIENCE, "it never finished: {:?}", class[0].view());
        let round = class[2].view().map_or(0, |view| view.tournament.rounds.len());
        if class.len() < 21 + round.min(3) {
            class.push(Pupil::arrive(&link, None));
        }
        if blows < 3 * round && rng.random_bool(0.03) {
            let count = servers.len();
            match blows % 3 {
                0 => servers[rng.random_range(0..count)].restart(),
                _ => network.afflict(Fault::ALL[blows % Fault::ALL.len()], || rng.random_bool(0.3)),
            }
            blows += 1;
        }
        thread::sleep(Duration::from_millis(10));
    }

    let over = class[0].view().unwrap().tournament.clone();
    assert_eq!((over.rounds.len(), over.players.len()), (5, 24));
    assert!(blows >= 6, "only {blows} things went wrong");
    let (mut met, mut points) = (HashSet::new(), vec![0; 24]);
    for round in &over.rounds {
        round.byes.iter().for_each(|player| points[player.0] += Points::WIN.0);
        for game in &round.games {
            let [one, two] = game.players;
            assert!(met.insert((one.min(two), one.max(two))));
            let room =
                Bot::connect(servers[0].address).enter(servers[0].address, game.code.as_str());
            let share = ["player2", "draw", "player1"]
                .iter()
                .position(|&it| room.seen["outcome"] == it)
                .unwrap() as u16;
            (points[one.0], points[two.0]) = (points[one.0] + share, points[two.0] + 2 - share);
        }
    }
    assert!(over.standings().iter().all(|standing| standing.points.0 == points[standing.player.0]));
    for pupil in &mut class {
        let me = pupil.view().unwrap().you.player.unwrap();
        assert_eq!(pupil.view().unwrap().tournament, over);
        assert_eq!(pupil.device.history().len(), over.records()[me.0].0.len());
    }
}

#[test]
fn a_terminal_makes_one_and_terminals_play_it() {
    let (server, results) = (Server::start(""), directory().join("results.csv"));
    let flags = format!(
        "tournament --server {} --rounds 1 --players 2 --pause 0 --csv {}",
        server.address,
        results.display()
    );
    let mut organiser = connect4(&flags).stdin(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(organiser.stdout.take().unwrap()).lines().map(Result::unwrap);
    let link = lines.next().unwrap();
    let players = Player::BOTH.map(|player| {
        let column = player.number();
        let mut process = connect4(&format!("play --join {link} --name1 P{column}"))
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        process
            .stdin
            .take()
            .unwrap()
            .write_all(format!("{column}\n").repeat(4).as_bytes())
            .unwrap();
        process
    });
    for player in players {
        let printed = String::from_utf8(player.wait_with_output().unwrap().stdout).unwrap();
        assert!(printed.contains(" wins!\n") && printed.contains("Final standings"), "{printed}");
    }
    assert!(lines.any(|line| line == "Final standings") && organiser.wait().unwrap().success());
    assert_eq!(fs::read_to_string(results).unwrap().lines().count(), 3);
}
