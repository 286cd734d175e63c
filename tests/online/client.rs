//! The client against a scripted wire and a manual clock.

use std::{collections::VecDeque, mem, time::Duration};

use connect4::internals::{
    online::{
        Client, Command, Event, Notice, Profile, Reaction, Refusal, Request, Room, Status, Ticket,
        Wire,
        protocol::{Presence, Reply, Update, to_text},
    },
    rules::{Column, Outcome, Player},
    session::Controller,
};
use serde_json::{Value, json};

#[derive(Default)]
struct Script {
    opened: u32,
    sent: Vec<Value>,
    events: VecDeque<Event>,
    alarm: Duration,
}

impl Wire for Script {
    fn open(&mut self, url: &str) {
        assert_eq!(url, "wss://example.org/ws");
        self.opened += 1;
    }

    fn send(&mut self, text: String) {
        self.sent.push(serde_json::from_str(&text).unwrap());
    }

    fn close(&mut self) {
        self.events.clear();
    }

    fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    fn wake_after(&mut self, delay: Duration) {
        self.alarm = delay;
    }
}

struct Bench {
    client: Client,
    wire: Script,
    now: Duration,
    seat: Player,
}

fn room(columns: &str) -> Room {
    let mut room = Room::new(&Profile::default(), Player::One);
    room = room.after(None, &Request::Join(Profile::default())).unwrap();
    room.round.game = columns.parse().unwrap();
    room
}

impl Bench {
    fn new(ticket: Ticket, seat: Player, seed: u64) -> Self {
        let client = Client::new(ticket, seed);
        let mut bench = Self { client, wire: Script::default(), now: Duration::ZERO, seat };
        bench.run();
        bench
    }

    fn seated(seat: Player, columns: &str) -> Self {
        let mut bench = Self::new(Ticket::visit("example.org#K7QM2XPD".parse().unwrap()), seat, 0);
        bench.event(Event::Opened);
        bench.show(5, room(columns));
        assert_eq!(bench.sent(), ["hello"]);
        bench
    }

    fn run(&mut self) {
        self.client.run(&mut self.wire, self.now);
    }

    fn event(&mut self, event: Event) {
        self.wire.events.push_back(event);
        self.run();
    }

    fn hear(&mut self, message: Value) {
        self.event(Event::Text(message.to_string()));
    }

    fn show(&mut self, version: u64, room: Room) {
        let code = "K7QM2XPD".parse().unwrap();
        let update = Update::new(code, version, Some(self.seat), Presence::default(), room);
        self.event(Event::Text(to_text(&Reply::Room(update.into()))));
    }

    fn command(&mut self, command: Command) {
        self.client.command(command).unwrap();
        self.run();
    }

    /// Lets the alarm ring, and says how long that took.
    fn sleep(&mut self) -> Duration {
        let slept = self.wire.alarm;
        self.now += slept;
        self.run();
        slept
    }

    fn reconnect(&mut self) {
        self.event(Event::Closed(String::new()));
        self.sleep();
        self.event(Event::Opened);
    }

    fn sent(&mut self) -> Vec<String> {
        let sent = mem::take(&mut self.wire.sent);
        sent.iter().map(|message| message["type"].as_str().unwrap().to_owned()).collect()
    }

    fn moves(&self) -> String {
        self.client.ticket().room().unwrap().round.game.to_string()
    }

    fn is_offline(&self) -> bool {
        matches!(self.client.status(), Status::Offline { .. })
    }
}

#[test]
fn ones_own_disc_shows_at_once_and_goes_if_it_is_refused() {
    let mut bench = Bench::seated(Player::One, "44");
    bench.command(Command::Play(Column::CENTRE));
    assert_eq!((bench.moves(), bench.sent()), ("444".to_owned(), vec!["move".to_owned()]));
    assert_eq!(bench.client.command(Command::Play(Column::CENTRE)), Err(Refusal::NotYourTurn));
    bench.show(6, room("441"));
    bench.hear(json!({"type": "refused", "reason": "late", "text": ""}));
    assert_eq!((bench.moves().as_str(), bench.client.ticket().pending()), ("441", &[][..]));
    assert!(matches!(bench.client.next_notice(), Some(Notice::Refused(_, Refusal::Late))));
}

#[test]
fn a_result_is_news_only_once_the_server_has_it() {
    let mut bench = Bench::seated(Player::One, "414141");
    bench.command(Command::Play(Column::CENTRE));
    assert_eq!(bench.client.ticket().unseen_result(), None);
    bench.show(6, room("4141414"));
    assert_eq!(bench.client.ticket().unseen_result(), Some(&room("4141414").round));
    bench.client.saw_result();
    bench.show(7, room("4141414"));
    assert_eq!(bench.client.ticket().unseen_result(), None);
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
    bench.command(Command::React(Reaction::Hello));
    bench.command(Command::Play(Column::CENTRE));
    assert_eq!(bench.sent(), ["react", "move"]);
    assert_eq!(bench.sleep(), Duration::from_secs(5));
    assert!(bench.is_offline() && !bench.client.allows(Command::React(Reaction::Wow)));
    bench.sleep();
    bench.event(Event::Opened);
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
    assert_eq!(bench.client.presence(), None);
}

#[test]
fn a_page_that_comes_back_probes_at_once_or_retries_at_once() {
    let mut bench = Bench::seated(Player::One, "-");
    bench.client.probe();
    bench.run();
    assert_eq!((bench.sent().join(" "), bench.sleep().as_secs()), ("probe".into(), 5));
    assert_eq!((bench.is_offline(), bench.wire.opened), (true, 1));
    bench.client.probe();
    bench.run();
    assert_eq!(bench.wire.opened, 2);
}

#[test]
fn retries_back_off_to_a_limit_and_differ_between_clients() {
    let waits = |seed| {
        let ticket = Bench::seated(Player::One, "-").client.ticket().clone();
        let mut bench = Bench::new(ticket, Player::One, seed);
        Vec::from_iter((0..50).map(|_| {
            bench.event(Event::Closed(String::new()));
            bench.sleep().as_millis()
        }))
    };
    for (failures, wait) in waits(1).into_iter().enumerate() {
        let longest = 500 << failures.min(4);
        assert!((longest / 2..=longest).contains(&wait), "{wait} after {failures}");
    }
    assert_ne!(waits(1), waits(2));
}

#[test]
fn a_socket_that_never_opens_is_given_up() {
    let ticket = Bench::seated(Player::One, "-").client.ticket().clone();
    let mut bench = Bench::new(ticket, Player::One, 0);
    assert_eq!((bench.moves().as_str(), bench.client.status()), ("-", &Status::Connecting));
    assert_eq!((bench.sleep().as_secs(), bench.is_offline()), (10, true));
}

#[test]
fn what_a_newer_server_adds_is_passed_over_and_its_goodbye_is_obeyed() {
    let mut bench = Bench::seated(Player::One, "-");
    bench.hear(json!({"type": "clock", "left": 3}));
    bench.hear(json!({"type": "done", "extra": true}));
    assert_eq!(*bench.client.status(), Status::Online);
    bench.hear(json!({"type": "bye", "reason": "moving-house", "text": "", "retry": true}));
    assert!(bench.is_offline());
    bench.sleep();
    bench.hear(json!({"type": "bye", "reason": "client-too-old", "text": "", "retry": false}));
    bench.sleep();
    assert_eq!(
        (bench.client.status(), bench.wire.opened),
        (&Status::Ended(Refusal::ClientTooOld), 2)
    );
    assert!(Refusal::ClientTooOld.to_string().contains("update"));
}

#[test]
fn each_reaction_is_told_once_and_being_away_is_said_once() {
    let mut bench = Bench::seated(Player::One, "-");
    let wow = Request::React { reaction: Reaction::Wow };
    let once = room("-").after(Some(Player::Two), &wow).unwrap();
    let twice = once.after(Some(Player::Two), &wow).unwrap();
    bench.client.set_away(true);
    for (version, room) in (6..).zip([once.clone(), once, twice]) {
        bench.show(version, room);
    }
    let notices = Vec::from_iter(std::iter::from_fn(|| bench.client.next_notice()));
    assert_eq!(notices, vec![Notice::Reacted(Player::Two, Reaction::Wow); 2]);
    assert_eq!(bench.wire.sent, [json!({"type": "presence", "away": true})]);
}

#[test]
fn in_the_guests_history_the_guest_is_player_1() {
    let bench = Bench::seated(Player::Two, "1212121");
    let ticket = bench.client.ticket();
    let played = ticket.played(&ticket.room().unwrap().round).unwrap();
    assert_eq!(played.game.outcome(), Some(Outcome::Win(Player::Two)));
    assert_eq!(
        (played.seats.opponent, played.seats.colour(Player::One).name()),
        (Controller::Remote, "blue")
    );
    assert!(!played.id.unwrap().0.contains("K7QM2XPD"));
}

#[test]
fn a_ticket_of_the_first_release_opens_whole() {
    let saved = json!({
        "server": "https://example.org/", "secret": "000102030405060708090a0b0c0d0e0f",
        "door": {"code": "K7QM2XPD"}, "seat": 1, "result_seen": 0,
        "pending": [{"type": "move", "at": {"game": 1, "number": 3, "undone": 0}, "column": 5}],
        "room": {
            "host": {"name": "Ada", "colour": "red", "wins": 0, "wish": null, "reacted": null},
            "guest": {"name": "", "colour": "blue", "wins": 0, "wish": "take-back", "reacted": null},
            "game": {"number": 1, "first": 1, "moves": "44", "undone": 0, "resigned": null},
            "previous": null, "draws": 0,
        },
    });
    let ticket: Ticket = serde_json::from_value(saved.clone()).unwrap();
    assert_eq!(ticket.room().unwrap().round.game.to_string(), "445");
    assert_eq!(serde_json::to_value(&ticket).unwrap(), saved);
}
