//! A player's connection, against a scripted wire and a manual clock.

use std::{
    collections::VecDeque,
    mem,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use connect4::internals::{
    network::{
        Timeouts, Wire, WireEvent,
        protocol::{Reply, Update, to_text},
    },
    rules::{Outcome, Player},
    session::{
        SessionCommand,
        online::{
            ConnectionStatus, OnlineNews, Presence, Profile, Reaction, Refusal, Request, Room,
            RoomCommand, RoomSetup, Start,
        },
    },
    words,
};
use serde_json::{Value, json};

use crate::support::device::{Device, Disk};

#[derive(Default)]
struct Script {
    opened: u32,
    sent: Vec<Value>,
    events: VecDeque<WireEvent>,
    alarm: Duration,
}

#[derive(Clone, Default)]
struct ScriptedWire(Arc<Mutex<Script>>);

impl ScriptedWire {
    fn script(&self) -> MutexGuard<'_, Script> {
        self.0.lock().unwrap()
    }
}

impl Wire for ScriptedWire {
    fn open(&mut self, url: &str) {
        assert_eq!(url, "wss://example.org/ws");
        self.script().opened += 1;
    }

    fn send(&mut self, text: String) {
        self.script().sent.push(serde_json::from_str(&text).unwrap());
    }

    fn close(&mut self) {
        self.script().events.clear();
    }

    fn next_event(&mut self) -> Option<WireEvent> {
        self.script().events.pop_front()
    }

    fn wake_after(&mut self, delay: Duration) {
        self.script().alarm = delay;
    }
}

struct Bench {
    device: Device,
    wire: ScriptedWire,
    now: Duration,
    seat: Player,
}

fn room(columns: &str) -> Room {
    let mut room = Room::new(&Profile::default(), RoomSetup::default());
    room = room.after(None, &Request::Join(Profile::default())).unwrap();
    room.round.game = columns.parse().unwrap();
    room
}

fn play(column: &str) -> RoomCommand {
    RoomCommand::Play(column.parse().unwrap())
}

impl Bench {
    fn new(seat: Player) -> Self {
        let wire = ScriptedWire::default();
        let shared = wire.clone();
        let new_wire = move || -> Option<Box<dyn Wire>> { Some(Box::new(shared.clone())) };
        let device = Device::with_network(Disk::default(), Timeouts::default(), Arc::new(new_wire));
        Self { device, wire, now: Duration::ZERO, seat }
    }

    fn seated(seat: Player, columns: &str) -> Self {
        let mut bench = Self::new(seat);
        bench.device.follow("example.org#K7QM2XPD");
        bench.run();
        bench.event(WireEvent::Opened);
        bench.show(5, room(columns));
        assert_eq!(bench.sent(), ["hello"]);
        bench
    }

    fn run(&mut self) {
        self.device.save().exchange_at(self.now);
    }

    fn event(&mut self, event: WireEvent) {
        self.wire.script().events.push_back(event);
        self.run();
    }

    fn hear(&mut self, message: Value) {
        self.event(WireEvent::Text(message.to_string()));
    }

    fn show(&mut self, version: u64, room: Room) {
        let code = "K7QM2XPD".parse().unwrap();
        let update = Update::new(code, version, Some(self.seat), Presence::default(), room, 0);
        self.event(WireEvent::Text(to_text(&Reply::Room(update.into()))));
    }

    fn command(&mut self, command: RoomCommand) {
        self.device.apply(command);
        self.run();
    }

    /// Lets the alarm ring, and says how long that took.
    fn sleep(&mut self) -> Duration {
        let slept = self.wire.script().alarm;
        self.now += slept;
        self.run();
        slept
    }

    fn reconnect(&mut self) {
        self.event(WireEvent::Closed(String::new()));
        self.sleep();
        self.event(WireEvent::Opened);
    }

    fn sent(&mut self) -> Vec<String> {
        let sent = mem::take(&mut self.wire.script().sent);
        sent.iter().map(|message| message["type"].as_str().unwrap().to_owned()).collect()
    }

    fn opened(&self) -> u32 {
        self.wire.script().opened
    }

    fn moves(&self) -> String {
        self.device.moves()
    }

    fn status(&self) -> ConnectionStatus {
        self.device.game().status().clone()
    }

    fn is_offline(&self) -> bool {
        matches!(self.status(), ConnectionStatus::Offline(_) | ConnectionStatus::Busy(_))
    }
}

#[test]
fn nothing_is_sent_before_it_is_stored() {
    let mut bench = Bench::new(Player::One);
    let set_full = |bench: &mut Bench, is_full| {
        *bench.device.disk.is_full.lock().unwrap() = is_full;
        bench.device.look();
        bench.run();
    };
    set_full(&mut bench, true);
    let start = Start::Invite("example.org".parse().unwrap(), RoomSetup::default());
    bench.device.begin(start, Profile::default());
    bench.run();
    assert_eq!((bench.opened(), bench.device.notices.len()), (0, 1));
    set_full(&mut bench, false);
    bench.event(WireEvent::Opened);
    bench.show(1, room("-"));
    assert_eq!(bench.sent(), ["invite"]);

    bench.device.apply(play("4")).exchange_at(bench.now);
    assert_eq!(
        (bench.moves().as_str(), bench.sent().len()),
        ("4", 0),
        "the store has not answered"
    );
    set_full(&mut bench, true);
    assert_eq!(bench.sent().len(), 0);
    set_full(&mut bench, false);
    assert_eq!(bench.sent(), ["move"]);
}

#[test]
fn each_kind_of_trouble_is_told_as_what_it_is() {
    let mut bench = Bench::seated(Player::One, "-");
    let bye = |reason, retry| {
        WireEvent::Text(
            json!({"type": "bye", "reason": reason, "text": "", "retry": retry}).to_string(),
        )
    };
    for (event, words) in [
        (WireEvent::Closed(String::new()), "You are offline".to_owned()),
        (WireEvent::BadCertificate, "certificate".to_owned()),
        (bye("cannot-store", true), Refusal::CannotStore.to_string()),
        (bye("wrong-origin", false), "--origin".to_owned()),
    ] {
        bench.event(event);
        assert!(words::online::trouble(bench.device.game()).unwrap().contains(&words), "{words}");
        bench.sleep();
    }
}

#[test]
fn a_wrong_code_is_not_tried_again() {
    let mut bench = Bench::new(Player::One);
    bench.device.follow("example.org#K7QM2XPD");
    bench.run();
    bench.hear(json!({"type": "bye", "reason": "no-such-room", "text": "", "retry": false}));
    bench.device.connections.probe();
    bench.now += Duration::from_hours(1);
    bench.run();
    assert_eq!(bench.opened(), 1);
    assert!(bench.device.apply(SessionCommand::Leave).list().is_empty());
}

#[test]
fn ones_own_disc_shows_at_once_and_goes_if_it_is_refused() {
    let mut bench = Bench::seated(Player::One, "44");
    bench.command(play("4"));
    assert_eq!((bench.moves(), bench.sent()), ("444".to_owned(), vec!["move".to_owned()]));
    assert_eq!(bench.device.game().check(&play("4")), Err(Refusal::NotYourTurn));
    bench.show(6, room("441"));
    bench.hear(json!({"type": "refused", "reason": "late", "text": ""}));
    assert_eq!((bench.moves().as_str(), bench.device.game().has_unsent()), ("441", false));
    assert_eq!(bench.device.news, [OnlineNews::Refused(Refusal::Late)]);
}

#[test]
fn a_result_goes_into_the_history_once_the_server_has_it() {
    let mut bench = Bench::seated(Player::One, "414141");
    bench.command(play("4"));
    assert_eq!(bench.device.history(), []);
    bench.show(6, room("4141414"));
    bench.show(7, room("4141414"));
    assert_eq!(bench.device.history().len(), 1);
}

#[test]
fn an_older_room_is_ignored_except_as_a_new_sockets_first() {
    let mut bench = Bench::seated(Player::One, "44");
    bench.show(4, room("4"));
    assert_eq!(bench.moves(), "44");
    bench.reconnect();
    bench.show(4, room("4"));
    assert_eq!(bench.moves(), "4");
}

#[test]
fn a_move_is_sent_again_until_it_is_answered_and_a_reaction_is_not() {
    let mut bench = Bench::seated(Player::One, "-");
    bench.command(RoomCommand::React(Reaction::Hello));
    bench.command(play("4"));
    assert_eq!(bench.sent(), ["react", "move"]);
    assert_eq!(bench.sleep(), Duration::from_secs(5));
    assert!(
        bench.is_offline()
            && !bench.device.session.allows(&RoomCommand::React(Reaction::Wow).into())
    );
    bench.sleep();
    bench.event(WireEvent::Opened);
    bench.show(6, room("4"));
    assert_eq!((bench.moves(), bench.sent().join(" ")), ("4".into(), "hello move".into()));
    bench.hear(json!({"type": "done"}));
    bench.reconnect();
    bench.show(6, room("4"));
    assert_eq!(bench.sent(), ["hello"]);
}

#[test]
fn a_silent_socket_is_probed_and_then_given_up() {
    let mut bench = Bench::seated(Player::One, "-");
    assert_eq!((bench.sleep().as_secs(), bench.sent().join(" ")), (20, "probe".into()));
    bench.hear(json!({"type": "alive"}));
    assert_eq!((bench.sleep().as_secs(), bench.is_offline()), (20, false));
    assert_eq!((bench.sleep().as_secs(), bench.is_offline()), (5, true));
    assert_eq!(bench.device.game().presence(), None);
}

#[test]
fn a_page_that_comes_back_probes_at_once_or_retries_at_once() {
    let mut bench = Bench::seated(Player::One, "-");
    bench.device.connections.probe();
    bench.run();
    assert_eq!((bench.sent().join(" "), bench.sleep().as_secs()), ("probe".into(), 5));
    assert_eq!((bench.is_offline(), bench.opened()), (true, 1));
    bench.device.connections.probe();
    bench.run();
    assert_eq!(bench.opened(), 2);
}

#[test]
fn retries_back_off_to_a_limit_and_differ_between_clients() {
    let waits = || {
        let mut bench = Bench::seated(Player::One, "-");
        Vec::from_iter((0..50).map(|_| {
            bench.event(WireEvent::Closed(String::new()));
            bench.sleep().as_millis()
        }))
    };
    for (failures, wait) in waits().into_iter().enumerate() {
        let longest = 500 << failures.min(4);
        assert!((longest / 2..=longest).contains(&wait), "{wait} after {failures}");
    }
    assert_ne!(waits(), waits());
}

#[test]
fn a_socket_that_never_opens_is_given_up() {
    let mut bench = Bench::seated(Player::One, "4");
    bench.device.save().reload();
    bench.run();
    assert_eq!((bench.moves().as_str(), bench.status()), ("4", ConnectionStatus::Connecting));
    assert_eq!((bench.sleep().as_secs(), bench.is_offline()), (10, true));
}

#[test]
fn what_a_newer_server_adds_is_passed_over_and_its_goodbye_is_obeyed() {
    let mut bench = Bench::seated(Player::One, "-");
    bench.hear(json!({"type": "clock", "left": 3}));
    bench.hear(json!({"type": "done", "extra": true}));
    assert_eq!(bench.status(), ConnectionStatus::Online);
    bench.hear(json!({"type": "bye", "reason": "moving-house", "text": "", "retry": true}));
    assert!(bench.is_offline());
    bench.sleep();
    bench.hear(json!({"type": "bye", "reason": "client-too-old", "text": "", "retry": false}));
    bench.sleep();
    assert_eq!(
        (bench.status(), bench.opened()),
        (ConnectionStatus::Ended(Refusal::ClientTooOld), 2)
    );
    assert!(Refusal::ClientTooOld.to_string().contains("update"));
}

#[test]
fn each_reaction_is_told_once_and_being_away_is_said_once() {
    let mut bench = Bench::seated(Player::One, "-");
    let wow = Request::React { reaction: Reaction::Wow };
    let once = room("-").after(Some(Player::Two), &wow).unwrap();
    let twice = once.after(Some(Player::Two), &wow).unwrap();
    bench.device.apply(SessionCommand::Leave);
    for (version, room) in (6..).zip([once.clone(), once, twice]) {
        bench.show(version, room);
    }
    assert_eq!(bench.device.news, [OnlineNews::Reacted(Player::Two, Reaction::Wow); 2]);
    assert_eq!(bench.wire.script().sent, [json!({"type": "presence", "away": true})]);
}

#[test]
fn in_the_guests_history_the_guest_is_player_2() {
    let played = Bench::seated(Player::Two, "1212121").device.history().remove(0);
    assert_eq!(played.game.outcome(), Some(Outcome::Win(Player::One)));
    assert_eq!(
        (played.seats.lone_person(), played.seats.colour(Player::Two).name()),
        (Some(Player::Two), "blue")
    );
    assert!(!played.id.unwrap().0.contains("K7QM2XPD"));
}
