//! Bad, huge, fast and unread traffic: each meets its limit by name, and other games go on.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use connect4::internals::network::{Code, server::Limits};
use connect4::rules::Variant;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{
    PATIENCE, WIN, eventually,
    raw::{Bot, play},
    server::{Server, sql},
};

#[test]
fn the_defaults_are_those_of_the_manual() {
    let limits = Limits::default();
    let counts = [limits.message_bytes, limits.message_rate, limits.message_burst];
    let for_an_address = [limits.new_rooms, limits.wrong_codes, limits.sockets];
    assert_eq!((counts.map(u32::from), limits.watchers), ([1024, 10, 30], 50));
    assert_eq!(for_an_address.map(u32::from), [200, 500, 1000]);
    assert_eq!([limits.hello_within, limits.ping_every], [10, 15].map(Duration::from_secs));
    let days = [30, 7].map(|days| Duration::from_hours(24 * days));
    assert_eq!([limits.keep_rooms, limits.keep_invitations], days);
}

#[test]
fn a_bad_message_is_named_and_closes_only_its_own_socket() {
    let server = Server::start("");
    let mut pair = Bot::pair(server.address);
    let at = &pair[0].seen["at"];
    let bad = [
        Message::text(""),
        Message::text("[".repeat(1000)),
        Message::binary(vec![0, 255]),
        Message::text(json!({"type": "chat", "text": "hi"}).to_string()),
        Message::text(json!({"type": "react", "reaction": "hi there"}).to_string()),
        Message::text(json!({"type": "move", "at": at, "column": 0}).to_string()),
        Message::text(json!({"type": "move", "column": 4}).to_string()),
        Message::text(json!({"type": "join", "name": "x".repeat(25)}).to_string()),
        Message::text(json!({"type": "join", "name": "\u{1b}[2J"}).to_string()),
        Message::text(json!({"type": "invite", "protocol": 1, "secret": "1234"}).to_string()),
    ];
    for message in bad {
        for mut bot in [Bot::connect(server.address), pair[0].again(server.address)] {
            bot.socket.send(message.clone()).unwrap();
            assert_eq!(bot.answer(), "bye: bad-message", "{message}");
        }
    }
    for number in [0, u64::MAX] {
        let at = json!({"game": 1, "number": number});
        assert_eq!(pair[0].ask(json!({"type": "move", "at": at, "column": 4})), "late");
    }
    assert_eq!(pair[0].ask(pair[0].move_in(8)), "illegal-move");
    play(&mut pair, WIN);
}

#[test]
fn a_client_of_protocol_1_enters_only_rooms_with_the_classic_board() {
    let server = Server::start("");
    let invite = |protocol: u64, board: &Value| {
        let mut host = Bot::connect(server.address);
        host.send(
            json!({"type": "invite", "protocol": protocol, "secret": host.secret, "board": board}),
        );
        (host.next(), host.secret)
    };
    let others = [
        Variant::new(8, 7, 4).unwrap(),
        Variant::CLASSIC.with_popout(true),
        Variant::CLASSIC.with_swap(true),
    ];
    for board in others.map(|board| json!(board)) {
        let (room, secret) = invite(2, &board);
        let code = room["code"].as_str().unwrap();
        let seated = || Bot { secret: secret.clone(), ..Bot::connect(server.address) };
        let as_watcher = Bot::connect(server.address).try_hello(code);
        for bye in
            [as_watcher, seated().try_hello(code), seated().try_invite(), invite(1, &board).0]
        {
            assert_eq!((&bye["reason"], &bye["retry"]), (&json!("client-too-old"), &json!(false)));
        }
        let hello = json!({"type": "hello", "protocol": 2, "code": code, "secret": secret});
        let mut host = seated();
        host.send(hello);
        assert_eq!(host.next()["you"], 1);
    }
    let (classic, _) = invite(2, &json!(Variant::CLASSIC));
    assert_eq!(Bot::watch(server.address, classic["code"].as_str().unwrap()).moves(), "-");
    assert_eq!(sql(&server.database, "SELECT code FROM rooms").len(), 4);
}

#[test]
fn a_message_may_have_a_kibibyte_and_a_huge_one_is_refused_at_its_header() {
    let server = Server::start("");
    let mut bot = Bot::invite(server.address);
    for (length, answer) in [(1024, "alive"), (1025, "bye: too-large")] {
        bot.socket.send(Message::text(format!("{:length$}", r#"{"type":"probe"}"#))).unwrap();
        assert_eq!(bot.answer(), answer);
    }
    let mut bot = Bot::connect(server.address);
    let a_terabyte_of_text = [0x81, 0xff, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    bot.socket.get_mut().write_all(&a_terabyte_of_text).unwrap();
    assert_eq!(bot.answer(), "bye: too-large");
}

#[test]
fn a_flood_gets_its_burst_and_no_more() {
    let server = Server::start("--message-rate 1");
    let mut pair = Bot::pair(server.address);
    for flood in [Message::text(r#"{"type":"probe"}"#), Message::Ping("".into())] {
        let mut bot = pair[0].again(server.address);
        for _ in 0..500 {
            bot.socket.write(flood.clone()).unwrap();
        }
        bot.socket.flush().unwrap();
        let answers = std::iter::repeat_with(|| bot.answer());
        let answered = answers.take_while(|answer| answer != "bye: too-fast").count();
        assert!(flood.is_ping() || (29..60).contains(&answered), "{answered}");
    }
    play(&mut pair, WIN);
    assert_eq!(server.metric(r#"refusals_total{reason="too-fast"}"#), 2);
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    let invite = |server: &Server, forwarded| {
        let mut bot = Bot::connect_with(server.address, &[("x-forwarded-for", forwarded)]).unwrap();
        bot.try_invite()["reason"].as_str().unwrap_or("room").to_owned()
    };
    let direct = Server::start("--new-rooms 1");
    assert_eq!(
        ["192.0.2.1", "192.0.2.2"].map(|by| invite(&direct, by)),
        ["room", "too-many-rooms"]
    );

    let proxied =
        Server::start("--new-rooms 1 --trusted-proxy 127.0.0.1 --trusted-proxy 10.0.0.0/8");
    for (forwarded, answer) in [
        ("192.0.2.1", "room"),
        ("192.0.2.2", "room"),
        ("192.0.2.3, 192.0.2.1", "too-many-rooms"),
        ("192.0.2.2, 10.1.2.3", "too-many-rooms"),
        ("::ffff:192.0.2.1", "too-many-rooms"),
        ("2001:db8:0:1::1", "room"),
        ("2001:db8:0:1::2", "too-many-rooms"),
        ("2001:db8:0:2::1", "room"),
        ("192.0.2.5:51000", "room"),
        ("192.0.2.5:51001, 10.1.2.3:443", "too-many-rooms"),
        ("[2001:db8:0:3::1]:51000", "room"),
        ("[2001:db8:0:3::2]", "too-many-rooms"),
        ("nonsense", "room"),
        ("192.0.2.4, nonsense", "too-many-rooms"),
    ] {
        assert_eq!(invite(&proxied, forwarded), answer, "{forwarded}");
    }
}

#[test]
fn after_too_many_wrong_codes_a_right_guess_is_refused_but_a_player_is_not() {
    let server = Server::start("--wrong-codes 2");
    let host = Bot::invite(server.address);
    let guess = |code: &str| Bot::connect(server.address).try_hello(code)["reason"].clone();
    let repeats_count_once = ["AAAAAAAA", "AAAAAAAA", "AAAAAAAA", "CCCCCCCC"];
    assert_eq!(repeats_count_once.map(guess), ["no-such-room"; 4]);
    assert_eq!([guess(&host.code()), guess("DDDDDDDD")], ["too-many-wrong-codes"; 2]);
    assert_eq!(host.again(server.address).seen["you"], 1);
}

#[test]
fn a_class_behind_one_address_gets_in_despite_its_typos_and_a_guesser_is_stopped() {
    for pupils in [35, 200] {
        let server = Server::start("");
        let mut wrong_codes = (1..).map(|number| Code::from_bits(number).to_string());
        let mut mistype = || Bot::connect(server.address).try_hello(&wrong_codes.next().unwrap());
        let hosts = Vec::from_iter((0..pupils).map(|_| Bot::invite(server.address).code()));
        for code in &hosts {
            for bye in [mistype(), mistype()] {
                assert_eq!(
                    (&bye["reason"], &bye["retry"]),
                    (&json!("no-such-room"), &json!(false))
                );
            }
            assert_eq!(Bot::watch(server.address, code).ask(json!({"type": "join"})), "done");
        }
        // The count starts again each minute, which a slow machine may see once.
        let stopped = (0..1000).map(|_| mistype()).find(|bye| bye["reason"] != "no-such-room");
        let bye = stopped.unwrap();
        assert_eq!(
            (&bye["reason"], &bye["retry"]),
            (&json!("too-many-wrong-codes"), &json!(false))
        );
    }
}

#[test]
fn watchers_are_limited_and_keep_no_player_out() {
    let server = Server::start("--watchers 2");
    let pair = Bot::pair(server.address);
    let code = pair[0].code();
    let [leaving, _staying] = [(); 2].map(|()| Bot::watch(server.address, &code));
    assert_eq!(Bot::connect(server.address).try_hello(&code)["reason"], "too-many-watchers");
    let mut guest = pair[1].again(server.address);
    drop(leaving);
    guest.until(|seen| seen["watchers"] == 1);
    Bot::watch(server.address, &code);

    Bot::pair(Server::start("--watchers 0").address);
}

#[test]
fn an_address_has_only_so_many_sockets() {
    let server = Server::start("--sockets 2");
    let [host, guest] = Bot::pair(server.address);
    assert_eq!(Bot::connect(server.address).answer(), "bye: too-many-sockets");
    drop(guest);
    eventually(|| server.metric("sockets") == 1);
    host.again(server.address);
}

#[test]
fn a_connection_that_does_not_say_who_it_is_is_closed() {
    let server = Server::start("--hello-within 1s");
    let silent = [&b""[..], b"GET /ws HTTP/1.1\r\nHost: "].map(|start| {
        let mut stream = TcpStream::connect(server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(start).unwrap();
        stream
    });
    assert_eq!(Bot::connect(server.address).answer(), "bye: too-slow");
    for mut stream in silent {
        assert_eq!(stream.read_to_end(&mut Vec::new()).unwrap(), 0);
    }
}

#[test]
fn a_client_that_does_not_read_is_dropped_and_one_that_does_is_kept() {
    let server = Server::start("--ping-every 500ms");
    let mut host = Bot::invite(server.address);
    let mut deaf = Bot::watch(server.address, &host.code());
    deaf.send(json!({"type": "join"}));
    host.until(|seen| seen["to_move"] == 1);
    host.until(|seen| seen["here"] == json!([true, false]));
    assert_eq!(host.ask(host.move_in(4)), "done");
    eventually(|| server.metric(r#"refusals_total{reason="not-reading"}"#) >= 1);
}

#[test]
fn rooms_expire_by_their_last_move_and_sooner_if_nobody_joined() {
    let mut server = Server::start("");
    let mut codes = Vec::new();
    for (joined, days_ago) in [(true, 29), (false, 6), (true, 31), (false, 8)] {
        let at = server.address;
        let code = if joined { Bot::pair(at)[0].code() } else { Bot::invite(at).code() };
        let age = format!("active = active - {days_ago} * 86400 WHERE code = '{code}'");
        sql(&server.database, &format!("UPDATE rooms SET {age}"));
        codes.push(code);
    }
    let mut revived = Bot::pair(server.address);
    sql(
        &server.database,
        &format!("UPDATE rooms SET active = 0 WHERE code = '{}'", revived[0].code()),
    );
    play(&mut revived, "4");
    codes.insert(0, revived[0].code());

    server.restart();
    eventually(|| server.metric("expired_rooms_total") == 2);
    let found =
        codes.iter().map(|code| Bot::connect(server.address).try_hello(code)["type"] == "room");
    assert_eq!(Vec::from_iter(found), [true, true, true, false, false]);
}

#[test]
fn someone_in_a_room_that_expires_is_told() {
    let server = Server::start("--keep-invitations 1s");
    assert_eq!(Bot::invite(server.address).answer(), "bye: no-such-room");
    eventually(|| server.metric("open_rooms") == 0);
}
