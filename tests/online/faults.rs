//! Faults that other online games have shipped. Each test is named for what must happen instead.

use connect4::internals::{
    rules::{Outcome, Player},
    session::{
        SessionCommand,
        online::{ConnectionStatus, OnlineCommand, OnlineNews, OnlineStage, Profile, RoomCommand},
    },
};
use serde_json::{Value, json};

use crate::support::{
    WIN,
    device::Device,
    eventually,
    proxy::{Fault, Proxy},
    raw::{Bot, play, together},
    server::Server,
};

/// A host behind a bad network, and a guest who is not.
fn through_a_proxy() -> (Server, Proxy, [Device; 2]) {
    let server = Server::start("");
    let proxy = Proxy::to(vec![server.address]);
    let pair = Device::pair([proxy.address, server.address]);
    (server, proxy, pair)
}

#[test]
fn a_phone_that_was_locked_finds_its_socket_dead_and_catches_up() {
    let (_server, proxy, [mut host, mut guest]) = through_a_proxy();
    host.play("4");
    host.until_moves("4");
    proxy.afflict(Fault::Stall, || true);
    guest.play("5");
    guest.until_moves("45");
    host.connections.probe();
    host.until(|game| matches!(game.status(), ConnectionStatus::Offline(_)));
    host.until_moves("45");
}

#[test]
fn after_a_reconnection_each_player_has_their_own_seat_and_no_other() {
    let server = Server::start("");
    let host = Bot::invite(server.address);
    let mut host = host.again(server.address);
    assert_eq!(host.ask(json!({"type": "join"})), "done");
    assert_eq!((&host.seen["you"], &host.seen["room"]["guest"]), (&json!(1), &Value::Null));

    for (seat, bot) in (1..).zip(Bot::pair(server.address)) {
        assert_eq!(bot.again(server.address).seen["you"], seat);
    }
}

#[test]
fn a_lost_reply_loses_neither_the_room_nor_the_seat() {
    let server = Server::start("");
    let mut first = Device::invite(server.address);
    let mut second = first.copy();
    let [link, again] = [&mut first, &mut second].map(|host| {
        host.until(|game| game.seat() == Some(Player::One));
        host.link()
    });
    assert_eq!(link, again);

    let mut guest = Device::default();
    guest.follow(&link).until(|game| game.stage() == OnlineStage::Invited);
    let mut before_the_reply = guest.apply(RoomCommand::Join(Profile::default())).save().copy();
    assert_eq!(before_the_reply.game().seat(), None);
    for guest in [&mut guest, &mut before_the_reply] {
        assert_eq!(guest.until(|game| !game.has_unsent()).seat(), Some(Player::Two));
        assert_eq!(guest.news, []);
    }
}

#[test]
fn an_old_socket_that_closes_late_does_not_mark_the_player_as_gone() {
    let server = Server::start("");
    let [old, mut guest] = Bot::pair(server.address);
    let new = old.again(server.address);
    drop(old);
    eventually(|| server.metric("sockets") == 2);
    assert_eq!(guest.ask(json!({"type": "probe"})), "alive");
    assert_eq!(guest.seen["here"], json!([true, true]));
    drop(new);
    guest.until(|seen| seen["here"] == json!([false, true]));
}

#[test]
fn a_move_made_offline_outlasts_a_reload_and_is_played() {
    let (server, proxy, [mut host, mut guest]) = through_a_proxy();
    proxy.go_down();
    host.until(|game| matches!(game.status(), ConnectionStatus::Offline(_)));
    guest.until(|game| game.presence().is_some_and(|who| who.here == [false, true]));
    host.play("4");
    host.reload();
    assert_eq!(host.moves(), "4");
    proxy.come_up();
    host.until_moves("4");
    guest.until_moves("4");
    assert_eq!(server.metric("moves_total"), 1);
}

#[test]
fn a_move_whose_acknowledgement_was_lost_is_played_once() {
    let (server, proxy, [mut host, mut guest]) = through_a_proxy();
    proxy.afflict(Fault::Deafen, || true);
    host.play("4");
    assert!(host.run().game().has_unsent());
    eventually(|| server.metric("moves_total") == 1);
    guest.play("4");
    guest.until_moves("44");
    host.until_moves("44");
    assert_eq!((server.metric("moves_total"), host.news), (2, vec![]));
}

#[test]
fn of_those_who_press_join_together_one_gets_the_seat() {
    let server = Server::start("");
    for _ in 0..5 {
        let code = Bot::invite(server.address).code();
        let mut visitors = [(); 4].map(|()| Bot::watch(server.address, &code));
        let answers = together(&mut visitors, &json!({"type": "join"}));
        let seats = visitors.iter().map(|bot| bot.seen["you"].as_u64());
        let mut results = Vec::from_iter(answers.iter().map(String::as_str).zip(seats));
        results.sort();
        assert_eq!(results[0], ("done", Some(2)));
        assert_eq!(results[1..], [("seat-taken", None); 3]);
    }
}

#[test]
fn a_restart_ends_no_game() {
    let mut server = Server::start("");
    let mut pair = Device::pair([server.address; 2]);
    for (discs, column) in WIN.char_indices() {
        pair[discs % 2].play(&column.to_string());
        pair[discs % 2].until_moves(&WIN[..=discs]);
        if discs % 3 == 0 {
            server.restart();
        }
    }
    pair[1].until_moves(WIN);
}

#[test]
fn two_who_ask_for_a_rematch_together_start_one_game() {
    let server = Server::start("");
    let mut pair = Bot::pair(server.address);
    for game in 1..=4 {
        assert_eq!(pair[0].ask(json!({"type": "resign", "game": game})), "done");
        let again = json!({"type": "rematch", "game": game, "wanted": true});
        for _ in 0..2 {
            assert_eq!(together(&mut pair, &again), ["done", "done"]);
        }
        for bot in &pair {
            assert_eq!(bot.seen["at"], json!({"game": game + 1, "number": 1, "undone": 0}));
            assert_eq!(bot.seen["room"]["guest"]["wins"], game);
        }
    }
}

#[test]
fn a_take_back_cannot_be_accepted_after_another_move() {
    let server = Server::start("");
    let mut pair = Bot::pair(server.address);
    play(&mut pair, "44");
    let at = pair[0].seen["at"].clone();
    assert_eq!(pair[0].ask(json!({"type": "ask-take-back", "at": at})), "done");
    play(&mut pair, "5");
    let accept = |at| json!({"type": "answer-take-back", "at": at, "accept": true});
    assert_eq!(pair[1].ask(accept(at)), "late");
    assert_eq!(pair[1].ask(accept(pair[0].seen["at"].clone())), "not-asked");
    assert_eq!(pair[1].moves(), "445");
}

#[test]
fn a_result_that_came_while_the_player_was_away_is_shown_once() {
    let server = Server::start("");
    let [mut host, mut guest] = Device::pair([server.address; 2]);
    let id = host.id();
    let mut other_tab = host.apply(SessionCommand::Leave).copy();
    guest.command(RoomCommand::Resign).command(RoomCommand::Rematch { wanted: true });
    guest.until_moves("-");
    eventually(|| host.run().list()[0].is_over());
    assert_eq!(host.reload().list()[0].unseen_result().unwrap().resigned, Some(Player::Two));
    host.apply(OnlineCommand::Open(id.clone())).apply(SessionCommand::Leave).save();
    assert_eq!(host.reload().list()[0].unseen_result(), None);

    // Even if the next game has begun.
    host.apply(OnlineCommand::Open(id.clone())).command(RoomCommand::Rematch { wanted: true });
    host.until_moves("-");
    eventually(|| other_tab.run().list()[0].room().unwrap().round.number == 2);
    let news = other_tab.apply(OnlineCommand::Open(id)).game().news();
    assert_eq!(news, Some(OnlineNews::LastGame(Outcome::Win(Player::One))));
}
