//! The protocol and the database, which are promises, word for word.

use std::net::Ipv4Addr;

use connect4::internals::{
    network::server::{Database, EmbeddedServer, ServerSettings},
    session::online::ConnectionStatus,
};
use serde_json::{Value, json};

use crate::support::{
    WIN,
    device::Device,
    directory,
    raw::{Bot, play},
    server::{Server, connect4, sql},
};

const SECRET: &str = "000102030405060708090a0b0c0d0e0f";
const ITS_HASH: &str = "be45cb2605bf36bebde684841a28f0fd43c69850a3dce5fedba69928ee3a8991";

#[test]
fn the_manuals_conversation_is_what_a_server_says() {
    let server = Server::start("");
    let mut bots = [Bot::connect(server.address), Bot::connect(server.address)];
    let mut lines = 0;
    for line in include_str!("../../docs/protocol.md").lines() {
        let mut words = line.splitn(3, ' ');
        let (Some(who @ ("host" | "guest")), Some(arrow), Some(text)) =
            (words.next(), words.next(), words.next())
        else {
            continue;
        };
        let (bot, message) = (&mut bots[usize::from(who == "guest")], serde_json::from_str(text));
        let message: Value = message.unwrap();
        if arrow == "→" {
            bot.send(message);
        } else if message["type"] == "room" {
            bot.until(|seen| *seen == message);
        } else {
            let mut heard = std::iter::repeat_with(|| bot.next());
            assert_eq!(heard.find(|heard| heard["type"] != "room"), Some(message));
        }
        lines += 1;
    }
    assert!(lines >= 8);
}

#[test]
fn a_row_of_the_first_release_is_a_game_that_goes_on() {
    let server = Server::start("");
    let room = json!({
        "host": {"name": "Ada", "colour": "green", "wins": 1, "wish": null,
                 "reacted": {"reaction": "good-game", "count": 2}},
        "guest": {"name": "", "colour": "blue", "wins": 0, "wish": "take-back", "reacted": null},
        "game": {"number": 2, "first": 2, "moves": "4", "undone": 1, "resigned": null},
        "previous": {"number": 1, "first": 1, "moves": "-", "undone": 0, "resigned": 2},
        "draws": 0,
    });
    let row = format!("'K7QM2XPD', 9, '{room}', '{ITS_HASH}', 'ff', 4000000000");
    sql(
        &server.database,
        &format!("INSERT INTO rooms (code, version, room, host, guest, active) VALUES ({row})"),
    );
    let mut host = Bot { secret: SECRET.to_owned(), ..Bot::connect(server.address) };
    assert_eq!(host.try_hello("k7qm2xpd")["room"], room);
    assert_eq!(host.ask(host.move_in(5)), "done");
    assert_eq!((host.moves(), &host.seen["version"]), ("45", &json!(10)));
}

#[test]
fn a_watcher_sees_the_game_and_can_do_nothing_to_it() {
    let server = Server::start("");
    let mut pair = Bot::pair(server.address);
    let mut watcher = Bot::watch(server.address, &pair[0].code());
    let at = watcher.seen["at"].clone();
    for request in [
        watcher.move_in(4),
        json!({"type": "resign", "game": 1}),
        json!({"type": "ask-take-back", "at": at}),
        json!({"type": "react", "reaction": "wow"}),
    ] {
        assert_eq!(watcher.ask(request), "not-seated");
    }
    assert_eq!(pair[1].ask(watcher.move_in(4)), "not-your-turn");
    play(&mut pair, WIN);
    watcher.until(|seen| seen["outcome"] == "player1");
    assert_eq!((&watcher.seen["you"], &pair[0].seen["watchers"]), (&Value::Null, &json!(1)));
}

#[test]
fn no_secret_is_shown_logged_or_stored_and_a_stolen_hash_is_no_secret() {
    let server = Server::start("");
    let mut pair = Bot::pair(server.address);
    play(&mut pair, "44");
    let watcher = Bot::watch(server.address, &pair[0].code());
    let hash = sql(&server.database, "SELECT host FROM rooms").remove(0);
    let stored = sql(&server.database, "SELECT code || room || host || guest FROM rooms").remove(0);
    let shown =
        format!("{}{}{}{}", watcher.seen, pair[0].seen, server.get("/metrics", ""), server.log());
    for bot in &pair {
        assert!(!stored.contains(&bot.secret) && !shown.contains(&bot.secret));
    }
    assert!(!shown.contains(&hash));
    let mut thief = Bot { secret: hash[..32].to_owned(), ..Bot::connect(server.address) };
    assert_eq!(thief.try_hello(&pair[0].code())["you"], Value::Null);
}

#[test]
fn a_name_stays_text() {
    let mut server = Server::start("");
    for name in ["<b>'); DROP TABLE rooms", "\"\\ { $name } 👩‍👩‍👧‍👦"] {
        let mut guest = Bot::watch(server.address, &Bot::invite(server.address).code());
        assert_eq!(guest.ask(json!({"type": "join", "name": name})), "done");
        server.restart();
        assert_eq!(guest.again(server.address).seen["room"]["guest"]["name"], name);
    }
}

#[test]
fn a_player_who_looks_away_is_not_here_and_still_hears() {
    let server = Server::start("");
    let mut pair = Bot::pair(server.address);
    pair[1].send(json!({"type": "presence", "away": true}));
    pair[0].until(|seen| seen["here"] == json!([true, false]));
    play(&mut pair, "4");
    pair[1].send(json!({"type": "presence", "away": false}));
    pair[0].until(|seen| seen["here"] == json!([true, true]));
}

#[test]
fn another_version_is_told_which_side_to_update_whatever_else_it_says() {
    let server = Server::start("");
    for (protocol, reason) in [(0, "client-too-old"), (3, "server-too-old")] {
        let mut bot = Bot::connect(server.address);
        bot.send(json!({"protocol": protocol, "type": 7}));
        let bye = bot.next();
        assert_eq!((&bye["reason"], &bye["retry"]), (&json!(reason), &json!(false)));
        assert!(bye["text"].as_str().unwrap().contains("update"));
    }
}

#[test]
fn a_damaged_row_spoils_only_its_own_game_and_is_left_as_it_is() {
    let server = Server::start("");
    let ([mut spoiled, _], mut sound) = (Bot::pair(server.address), Bot::pair(server.address));
    let code = spoiled.code();
    sql(&server.database, &format!("UPDATE rooms SET room = 'oh' WHERE code = '{code}'"));
    assert_eq!(spoiled.ask(spoiled.move_in(4)), "bye: damaged");
    play(&mut sound, WIN);
    assert_eq!(
        sql(&server.database, &format!("SELECT room FROM rooms WHERE code = '{code}'")),
        ["oh"]
    );
    assert!(server.log().contains("damaged") && !server.log().contains(&code));
}

#[test]
fn a_move_that_cannot_be_stored_is_not_acknowledged_and_is_played_later() {
    let server = Server::start("");
    let [mut host, mut guest] = Device::pair([server.address; 2]);
    sql(&server.database, "ALTER TABLE rooms RENAME TO away");
    host.play("4");
    host.until(|game| matches!(game.status(), ConnectionStatus::Busy(_)));
    assert!(host.game().has_unsent());
    assert!(server.get("/health", "").starts_with("HTTP/1.1 503"));
    sql(&server.database, "ALTER TABLE away RENAME TO rooms");
    host.until_moves("4");
    guest.until_moves("4");
}

#[test]
fn players_follow_a_database_that_goes_back_to_a_backup() {
    let server = Server::start("");
    let [mut host, mut guest] = Device::pair([server.address; 2]);
    sql(&server.database, "CREATE TABLE backup AS SELECT * FROM rooms");
    host.play("4");
    guest.play("4");
    guest.until_moves("44");
    sql(
        &server.database,
        "BEGIN; DELETE FROM rooms; INSERT INTO rooms SELECT * FROM backup; COMMIT",
    );
    host.play("4");
    host.until_moves("-");
    host.play("1");
    guest.until_moves("1");
}

#[test]
fn a_database_of_a_newer_version_is_refused() {
    let mut server = Server::start("");
    server.kill();
    sql(&server.database, "UPDATE _sqlx_migrations SET version = 99 WHERE version = 2");
    let output = connect4("serve --listen 0 --database").arg(&server.database).output().unwrap();
    assert_eq!(output.stderr, b"error: the database is from a newer version of connect4\n");
}

#[test]
fn a_host_inside_a_program_stops_when_dropped_and_keeps_its_games() {
    let file = directory().join("new folder/games.sqlite");
    let listen = (Ipv4Addr::LOCALHOST, crate::support::postgres::lasting_port()).into();
    let start = || EmbeddedServer::start(listen, Database::file(&file), ServerSettings::default());
    let hosting = start().unwrap();
    assert_eq!(
        (hosting.own_address(), hosting.address_for_others()),
        (listen.into(), Some(listen.into()))
    );
    assert!(start().err().unwrap().to_string().starts_with("cannot listen on"));
    let [mut host, mut guest] = Device::pair([listen; 2]);
    drop(hosting);
    host.until(|game| matches!(game.status(), ConnectionStatus::Offline(_)));
    host.play("4");
    let _hosting = start().unwrap();
    host.until_moves("4");
    guest.until_moves("4");
}
