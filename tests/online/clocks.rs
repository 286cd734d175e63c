//! Clocks: the room's pure function, and then a real server that keeps the time.

use std::{thread, time::Duration};

use connect4::internals::{
    rules::Player::{self, One, Two},
    session::{
        Ruling, TimeControl,
        online::{OnlineGame, Profile, Refusal, Request, Room, RoomSetup, Start},
    },
};
use serde_json::{Value, json};

use crate::support::{
    device::Device,
    eventually,
    proxy::Proxy,
    raw::{Bot, play},
    server::{Server, sql},
};

fn room(clock: &str) -> Room {
    Room::new(
        &Profile::default(),
        RoomSetup { clock: Some(clock.parse().unwrap()), ..RoomSetup::default() },
    )
}

fn joined(room: &Room, now: u64) -> Room {
    room.after_at(None, &Request::Join(Profile::default()), now).unwrap()
}

fn moved(room: &Room, now: u64) -> Result<Room, Refusal> {
    let column = (room.turn().number % 7 + 1).to_string().parse().unwrap();
    room.after_at(Some(room.round.game.to_move()), &Request::Move { at: room.turn(), column }, now)
}

fn left(room: &Room, now: u64) -> [u64; 2] {
    Player::BOTH.map(|player| room.clock.unwrap().left(player, now))
}

#[test]
fn a_clock_is_read_as_it_is_written() {
    for text in ["3+2", "0.5+0", "180+180", "1+0.5", "3d", "14d"] {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
    }
    assert_eq!(" 5 ".parse(), Ok(TimeControl::minutes(5, 0)));
    for text in ["", "0+2", "-1+0", "181+0", "3+181", "nan+1", "0d", "15d", "1.5d", "3+2+1", "3m"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn it_starts_once_both_have_joined_and_a_disc_is_down() {
    let joined_first = joined(&room("1+2"), 1_000);
    assert_eq!(left(&joined_first.at(900_000), 900_000), [60_000; 2]);
    assert_eq!(left(&moved(&joined_first, 900_000).unwrap(), 905_000), [60_000, 55_000]);

    let moved_first = moved(&room("1+2"), 1_000).unwrap();
    assert_eq!(left(&moved_first, 900_000), [60_000; 2]);
    assert_eq!(left(&joined(&moved_first, 900_000), 905_000), [60_000, 55_000]);
}

#[test]
fn a_move_earns_the_increment_or_a_whole_new_allowance() {
    let second_move = |clock| moved(&moved(&joined(&room(clock), 0), 0).unwrap(), 10_000).unwrap();
    assert_eq!(left(&second_move("1+2"), 11_000), [59_000, 52_000]);
    assert_eq!(left(&second_move("1d"), 11_000), [86_399_000, 86_400_000]);
}

#[test]
fn a_move_and_the_end_of_time_cannot_both_count() {
    let waiting = moved(&joined(&room("1+0"), 0), 0).unwrap();
    assert_eq!(moved(&waiting, 59_999).unwrap().round.result(), None);
    assert_eq!(moved(&waiting, 60_000), Err(Refusal::GameOver));
    let over = waiting.at(60_000);
    assert_eq!((over.round.ruling(), over.host.wins), (Some(Ruling::OutOfTime(Two)), 1));
    assert_eq!(over.at(999_999), over);

    let again = |room: Room, player| {
        room.after_at(Some(player), &Request::Rematch { game: 1, wanted: true }, 70_000).unwrap()
    };
    assert_eq!(left(&again(again(over, One), Two), 999_999), [60_000; 2]);
}

#[test]
fn a_repeated_move_earns_nothing() {
    let before = moved(&joined(&room("1+5"), 0), 0).unwrap();
    let request = Request::Move { at: before.turn(), column: "4".parse().unwrap() };
    let once = before.after_at(Some(Two), &request, 1_000).unwrap();
    assert_eq!(once.after_at(Some(Two), &request, 2_000), Ok(once));
}

#[test]
fn the_server_ends_the_game_with_nobody_connected() {
    let server = Server::start("");
    let mut pair = Bot::pair_with(server.address, json!("0.01+0"));
    play(&mut pair, "4");
    let (code, [host, guest]) = (pair[0].code(), pair);
    let secret = host.secret.clone();
    drop((host, guest));
    eventually(|| sql(&server.database, "SELECT room FROM rooms")[0].contains("out-of-time"));
    let back = Bot { secret, ..Bot::connect(server.address) }.enter(server.address, &code);
    assert_eq!(
        (&back.seen["outcome"], &back.seen["left_ms"]),
        (&json!("player1"), &json!([600, 0]))
    );
}

#[test]
fn time_with_no_server_is_given_back() {
    let mut server = Server::start("");
    let mut pair = Bot::pair_with(server.address, json!("0.05+0"));
    play(&mut pair, "4");
    server.kill();
    thread::sleep(Duration::from_millis(3_200));
    server.restart();
    let guest = pair[1].enter(server.address, &pair[1].code());
    assert_eq!(guest.seen["outcome"], "ongoing");
    assert!(guest.seen["left_ms"][1].as_u64().unwrap() > 0, "{}", guest.seen);
}

#[test]
fn a_bot_of_version_1_is_told_that_it_is_too_old_for_a_clock() {
    let server = Server::start("");
    let [timed, _guest] = Bot::pair_with(server.address, json!("3+2"));
    assert_eq!(Bot::connect(server.address).try_hello(&timed.code())["reason"], "client-too-old");
    let [plain, _guest] = Bot::pair_with(server.address, Value::Null);
    assert_eq!(Bot::connect(server.address).try_hello(&plain.code())["type"], "room");
}

#[test]
fn a_client_counts_down_from_what_it_was_told_and_an_unsent_move_stops_no_clock() {
    let server = Server::start("");
    let network = Proxy::to(vec![server.address]);
    let setup = RoomSetup { clock: Some(TimeControl::minutes(10, 0)), ..RoomSetup::default() };
    let [mut host, mut guest] = [(); 2].map(|()| Device::default());
    host.begin(Start::Invite(network.address.into(), setup), Profile::default()).until_online();
    guest.join(&host.link());
    host.play("4").until_moves("4");
    guest.until(OnlineGame::is_my_turn);
    network.go_down();
    guest.play("3").until(OnlineGame::is_held_up);

    // The device's own time starts wherever it likes, and only its differences count.
    let left = |now| guest.game().clock(now).map(|(clock, now)| clock.left(Two, now)).unwrap();
    assert_eq!(left(100_000) - left(130_000), 30_000);
    assert_eq!(guest.game().clock(0).unwrap().0.running(), Some(Two));
}
