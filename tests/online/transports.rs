//! Two players do things at random while messages are lost and repeated and their devices reload.
//! Over either transport, both end with the same games.

use std::{
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use connect4::internals::{
    network::{Wire, WireEvent, new_wire},
    rules::Action,
    session::online::{OnlineCommand, Profile, RoomCommand, RoomSetup, Start},
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus as Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::support::{
    device::{BRISK, Device, Disk},
    eventually,
    server::Server,
};

const BOARDS: [&str; 3] = ["7x6", "5x4-connect3-swap", "4x4-popout"];

/// Carries one player's messages to the other.
trait Courier {
    /// Gets both players into one game.
    fn seat(&mut self, setup: RoomSetup) -> [Device; 2];

    /// Delivers some of what is on its way, and loses or repeats some.
    fn deliver_badly(&mut self, players: &mut [Device; 2], rng: &mut Rng);

    /// Delivers everything.
    fn settle(&mut self, players: &mut [Device; 2]);
}

/// A real socket that now and then breaks, just before or just after a message has gone.
struct BreakingWire {
    socket: Box<dyn Wire>,
    rng: Arc<Mutex<Option<Rng>>>,
    has_broken: bool,
}

impl BreakingWire {
    fn breaks(&mut self) -> bool {
        self.has_broken |=
            self.rng.lock().unwrap().as_mut().is_some_and(|rng| rng.random_bool(0.04));
        self.has_broken
    }
}

impl Wire for BreakingWire {
    fn open(&mut self, url: &str) {
        self.socket.open(url);
    }

    fn send(&mut self, text: String) {
        if !self.breaks() {
            self.socket.send(text);
        }
    }

    fn close(&mut self) {
        self.has_broken = false;
        self.socket.close();
    }

    /// A lost answer has its request sent again.
    fn next_event(&mut self) -> Option<WireEvent> {
        let event = if self.has_broken { WireEvent::Opened } else { self.socket.next_event()? };
        Some(if self.breaks() { WireEvent::Closed(String::new()) } else { event })
    }

    fn wake_after(&mut self, _: Duration) {}
}

struct ByServer {
    server: Server,
    breakage: Arc<Mutex<Option<Rng>>>,
}

impl Courier for ByServer {
    fn seat(&mut self, setup: RoomSetup) -> [Device; 2] {
        let [mut host, mut guest] = [(); 2].map(|()| {
            let rng = self.breakage.clone();
            let wire = move || -> Option<Box<dyn Wire>> {
                Some(Box::new(BreakingWire {
                    socket: new_wire(|| {})?,
                    rng: rng.clone(),
                    has_broken: false,
                }))
            };
            Device::with_network(Disk::default(), BRISK, Arc::new(wire))
        });
        host.begin(Start::Invite(self.server.address.into(), setup), Profile::default())
            .until_online();
        guest.join(&host.link());
        [host, guest]
    }

    fn deliver_badly(&mut self, players: &mut [Device; 2], rng: &mut Rng) {
        self.breakage.lock().unwrap().get_or_insert_with(|| Rng::seed_from_u64(rng.random()));
        players[rng.random_range(0..2)].run();
        thread::sleep(Duration::from_millis(2));
    }

    fn settle(&mut self, players: &mut [Device; 2]) {
        *self.breakage.lock().unwrap() = None;
        for _ in 0..2 {
            for player in players.iter_mut() {
                player.reload().until(|game| game.presence().is_some() && !game.has_unsent());
            }
        }
        let [host, guest] = players;
        eventually(|| host.run().game().room() == guest.run().game().room());
    }
}

/// Every link that each player has been sent. Any of them may be opened, at any time.
#[derive(Default)]
struct ByLinks([Vec<String>; 2]);

impl Courier for ByLinks {
    fn seat(&mut self, setup: RoomSetup) -> [Device; 2] {
        *self = Self::default();
        let [mut host, mut guest] = [(); 2].map(|()| Device::default());
        guest.follow(&host.begin(Start::ByLinks(setup), Profile::default()).play("1").link());
        [host, guest]
    }

    fn deliver_badly(&mut self, players: &mut [Device; 2], rng: &mut Rng) {
        let side = rng.random_range(0..2);
        let (player, inbox) = (players[side].save(), &self.0[side]);
        let link = if rng.random_bool(0.8) { inbox.last() } else { inbox.choose(rng) };
        link.filter(|_| rng.random_bool(0.6)).into_iter().for_each(|link| _ = player.follow(link));
        if rng.random_bool(0.5) {
            let link = player.link();
            player.apply(OnlineCommand::LinkSent(link.clone()));
            self.0[1 - side].extend(rng.random_bool(0.7).then_some(link));
        }
    }

    fn settle(&mut self, [host, guest]: &mut [Device; 2]) {
        guest.follow(&host.save().link());
        host.follow(&guest.link());
    }
}

fn act(player: &mut Device, rng: &mut Rng) {
    let action = player.session.game().legal_actions().choose(rng).unwrap_or(Action::Swap);
    let command = match rng.random_range(0..100) {
        0..2 => {
            player.reload();
            return;
        }
        2..4 => RoomCommand::Resign,
        4..12 => RoomCommand::AskTakeBack,
        12..30 => RoomCommand::AnswerTakeBack { accept: rng.random_bool(0.7) },
        30..50 => RoomCommand::Rematch { wanted: true },
        _ => RoomCommand::Play(action),
    };
    // The store has not had its turn yet, so a reload may still lose this, but only unsent.
    player.apply(command);
}

/// In a fixed order, since a link may bring an earlier game's result after a later one's.
fn games(player: &mut Device) -> Vec<String> {
    let mut games = Vec::from_iter(
        player.history().iter().map(|played| format!("{} {:?}", played.game, played.result())),
    );
    games.sort();
    games
}

/// Returns how many games were finished.
fn play_at_random(courier: &mut dyn Courier, seed: u64, steps: usize) -> usize {
    let mut rng = Rng::seed_from_u64(seed);
    let board = BOARDS[seed as usize % BOARDS.len()].parse().unwrap();
    let mut players = courier.seat(RoomSetup { board, ..RoomSetup::default() });
    for _ in 0..steps {
        act(&mut players[rng.random_range(0..2)], &mut rng);
        courier.deliver_badly(&mut players, &mut rng);
    }
    courier.settle(&mut players);

    let [host, guest] = &mut players;
    let (room, finished) = (host.game().room().unwrap().clone(), games(host));
    assert_eq!(finished, games(guest), "seed {seed}");
    assert_eq!(Some(&room), guest.game().room(), "seed {seed}");
    let counted = room.host.wins + room.guest.unwrap().wins + room.draws;
    let begun = room.round.number as usize - usize::from(room.round.result().is_none());
    assert_eq!([counted as usize, begun], [finished.len(); 2], "seed {seed}");
    finished.len()
}

#[test]
fn both_players_always_end_with_the_same_games() {
    let mut by_server =
        ByServer { server: Server::start("--message-rate 10000"), breakage: Arc::default() };
    let couriers: [(&mut dyn Courier, u64); 2] =
        [(&mut ByLinks::default(), 40), (&mut by_server, 3)];
    for (courier, seeds) in couriers {
        let finished: usize = (0..seeds).map(|seed| play_at_random(courier, seed, 600)).sum();
        assert!(finished > seeds as usize, "only {finished} games were played to the end");
    }
}
