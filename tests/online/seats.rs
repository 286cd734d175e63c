//! A seat on a real server: it is kept, found again, and given up only when its owner says so.

use std::{fs, path::Path};

use connect4::internals::{
    rules::Player,
    session::{
        Notice, SessionCommand,
        online::{
            ConnectionStatus, OnlineCommand, OnlineGame, OnlineNews, OnlineStage, Profile,
            Reaction, Refusal, RoomCommand,
        },
    },
    store::Storage,
    words,
};
use serde_json::json;

use crate::support::{
    WIN,
    device::{Device, Disk},
    eventually,
    server::{Server, connect4, new_database},
};

fn is_offline(game: &OnlineGame) -> bool {
    matches!(game.status(), ConnectionStatus::Offline(_))
}

#[test]
fn a_seat_outlasts_a_server_that_was_started_on_the_wrong_folder() {
    let mut server = Server::start("");
    let [mut host, mut guest] = Device::pair([server.address; 2]);
    host.play("4").until_moves("4");
    server.kill();
    let mut wrong = connect4(&format!("serve --listen {}", server.address));
    wrong.args(["--database", &new_database()]);
    let wrong = Server::from_command(wrong);
    let id = guest.id();
    for player in [&mut host, &mut guest] {
        player.until(|game| game.stage() == OnlineStage::Unreachable(Refusal::NoSuchRoom));
    }
    guest.apply(SessionCommand::Leave).run();
    drop(wrong);
    server.restart();
    guest.reload().apply(OnlineCommand::Open(id)).play("5").until_moves("45");
    host.until_moves("45");
}

#[test]
fn another_name_for_the_server_leads_to_the_same_seat_and_is_sent_no_secret() {
    let server = Server::start("");
    let mut host = Device::invite(server.address);
    host.until_online();
    let link = host.link();
    host.apply(SessionCommand::Leave)
        .run()
        .reload()
        .follow(&link.replace("127.0.0.1", "localhost"));
    assert_eq!((host.game().stage(), host.list().len()), (OnlineStage::Inviting, 1));
    assert_eq!(host.link(), link);
}

#[test]
fn a_damaged_file_is_reported_and_a_running_game_writes_it_again() {
    let server = Server::start("");
    let [mut host, _guest] = Device::pair([server.address; 2]);
    let name = format!("online/{}.json", host.id().0);
    host.apply(SessionCommand::Leave).disk.write(&name, "{\"server\":").unwrap();
    assert!(
        matches!(&host.look().notices[..], [Notice::Damaged { kept_as }] if kept_as.starts_with(&name))
    );
    assert_eq!(host.reload().list()[0].seat(), Some(Player::One));

    host.disk.write(&name, "{\"version\":3}").unwrap();
    assert!(matches!(host.reload().notices[..], [Notice::CannotRead(_)]));
    assert_eq!(host.disk.read(&name).unwrap().unwrap(), "{\"version\":3}");
}

#[test]
fn a_win_that_is_not_sent_is_shown_so_and_is_not_removed_unasked() {
    let mut server = Server::start("");
    let mut pair = Device::pair([server.address; 2]);
    for (turn, column) in WIN[..6].chars().enumerate() {
        pair[turn % 2].play(&column.to_string());
    }
    let [host, guest] = &mut pair;
    host.until_moves(&WIN[..6]);
    server.kill();
    host.until(is_offline);
    let id = host.play("1").id();
    host.apply(SessionCommand::Leave).apply(OnlineCommand::Remove(id.clone())).run().reload();
    assert_eq!(words::online::summary(host.list()[0]), "Your move is not sent yet");
    assert!(host.session.allows(&OnlineCommand::Discard(id).into()) && host.history().is_empty());
    server.restart();
    eventually(|| !host.run().list()[0].has_unsent());
    guest.until_moves(WIN);
    assert_eq!((host.history().len(), guest.history().len()), (1, 1));
}

#[test]
fn removing_an_invitation_withdraws_it_even_through_an_outage() {
    let mut server = Server::start("");
    let mut host = Device::invite(server.address);
    host.until_online();
    let (id, link) = (host.id(), host.link());
    server.kill();
    host.apply(SessionCommand::Leave).apply(OnlineCommand::Remove(id)).run().reload();
    assert_eq!(words::online::summary(host.list()[0]), "Not withdrawn yet");
    server.restart();
    eventually(|| host.run().list().is_empty());
    assert!(host.reload().list().is_empty());
    let mut guest = Device::default();
    guest.follow(&link).until(|game| game.stage() == OnlineStage::Unreachable(Refusal::Withdrawn));
    assert_eq!(guest.game().check(&RoomCommand::Join(Profile::default())), Err(Refusal::Withdrawn));
}

#[test]
fn an_invitation_that_was_taken_up_first_stays_on_the_list() {
    let server = Server::start("");
    let (mut host, mut guest) = (Device::invite(server.address), Device::default());
    host.until_online();
    let id = host.id();
    guest.join(&host.link());
    host.apply(SessionCommand::Leave).apply(OnlineCommand::Remove(id));
    eventually(|| host.run().list()[0].is_my_turn() && !host.list()[0].has_unsent());
}

#[test]
fn the_host_can_move_and_give_a_name_before_the_friend_joins() {
    let server = Server::start("");
    let (mut host, mut guest) = (Device::invite(server.address), Device::default());
    host.until_online();
    host.apply(SessionCommand::Drop("4".parse()))
        .command(RoomCommand::Rename("Sam".parse().unwrap()));
    host.until_moves("4");
    guest.join(&host.link());
    guest.command(RoomCommand::Rename("sam".parse().unwrap())).play("5");
    host.until_moves("45");
    let names = Player::BOTH.map(|player| words::name(host.session.seats(), player).to_lowercase());
    assert_eq!(names, ["sam (red)", "sam (blue)"]);
}

#[test]
fn a_take_back_is_announced_either_way_and_hides_no_reaction() {
    let server = Server::start("");
    let [mut host, mut guest] = Device::pair([server.address; 2]);
    for (accept, news) in
        [(true, OnlineNews::TakenBack), (false, OnlineNews::TakeBackDeclinedBy(Player::Two))]
    {
        host.play("4").command(RoomCommand::AskTakeBack);
        guest.until(|game| game.proposals()[1].is_some());
        guest.command(RoomCommand::AnswerTakeBack { accept });
        for player in [&mut host, &mut guest] {
            player.until(|game| game.news() == Some(news));
        }
    }
    guest.command(RoomCommand::React(Reaction::Oops));
    host.until(|game| game.news() == Some(OnlineNews::Reacted(Player::Two, Reaction::Oops)));
}

#[test]
fn a_watcher_is_nobody_in_the_review_and_keeps_nothing() {
    let server = Server::start("");
    let (mut pair, mut watcher) = (Device::pair([server.address; 2]), Device::default());
    for (turn, column) in WIN.chars().enumerate() {
        pair[turn % 2].play(&column.to_string());
    }
    watcher.follow(&pair[0].link()).until(OnlineGame::is_over);
    for (device, you) in [(&mut watcher, None), (&mut pair[1], Some(Player::Two))] {
        device.until_moves(WIN);
        assert!(device.apply(SessionCommand::ReviewOnline).session.review().is_some());
        assert_eq!(device.session.addressee(), you);
        assert!(device.apply(SessionCommand::Leave).game().is_over());
    }
    assert!(
        watcher.apply(SessionCommand::Leave).history().is_empty()
            && watcher.reload().list().is_empty()
    );
}

#[test]
fn a_second_window_sends_the_move_that_the_first_could_not() {
    let mut server = Server::start("");
    let [mut first, mut guest] = Device::pair([server.address; 2]);
    let mut second = Device::on(first.disk.clone());
    server.kill();
    first.until(is_offline);
    first.play("4");
    drop(first);
    assert!(second.look().list()[0].has_unsent());
    server.restart();
    eventually(|| !second.run().list()[0].has_unsent());
    guest.until_moves("4");
}

#[test]
fn the_first_releases_page_terminal_and_server_play_on() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/saves-v2");
    let database = crate::support::directory().join("server.sqlite");
    fs::copy(data.join("server.sqlite"), &database).unwrap();
    let server = Server::on(&format!("sqlite:{}", database.display()), "");
    let mut disk = Disk::default();
    for folder in ["online", "terminal-seats"] {
        for file in fs::read_dir(data.join("directory").join(folder)).unwrap().flatten() {
            let text = fs::read_to_string(file.path()).unwrap();
            let text = text.replace("127.0.0.1:47311", &server.address.to_string());
            disk.write(&format!("{folder}/{}", file.file_name().display()), &text).unwrap();
        }
    }
    let mut device = Device::on(disk.clone());
    assert_eq!((&device.notices[..], disk.list("terminal-seats").unwrap()), (&[][..], vec![]));
    let seats = Vec::from_iter(device.reload().list().iter().map(|game| game.seat()));
    assert_eq!(seats, Player::BOTH.map(Some));
    let link = format!("{}/#KFVXDJTG", server.address);
    device.follow(&link).play("5").until_moves("4455");
    eventually(|| device.run().list()[0].is_my_turn());
    device.follow(&link).play("3").until_moves("44553");
}

#[test]
fn the_first_releases_unsent_move_and_game_by_links_open_whole() {
    let seat = |name, colour| json!({"name": name, "colour": colour, "wins": 0, "wish": null, "reacted": null});
    let room = |moves| {
        json!({
            "host": seat("Ada", "red"), "guest": seat("", "blue"), "previous": null, "draws": 0,
            "game": {"number": 1, "first": 1, "moves": moves, "undone": 0, "resigned": null},
        })
    };
    let ticket = json!({
        "server": "http://127.0.0.1:1/", "secret": "000102030405060708090a0b0c0d0e0f",
        "door": {"code": "K7QM2XPD"}, "seat": 1, "result_seen": 0, "room": room("44"),
        "pending": [{"type": "move", "at": {"game": 1, "number": 3, "undone": 0}, "column": 5}],
    });
    let post = json!({"letter": {"id": "D9ATDCX8", "seat": 1, "room": room(WIN)}, "unsent": true});
    let mut disk = Disk::default();
    for (name, way) in [("2", json!({"ticket": ticket})), ("1", json!({"post": post}))] {
        let file = json!({"way": way, "hosted": false, "recorded": 0});
        disk.write(&format!("online/{name}.json"), &file.to_string()).unwrap();
    }
    let mut device = Device::on(disk);
    let state = |game: &&OnlineGame| (game.played().game.to_string(), game.has_unsent());
    let states = Vec::from_iter(device.list().iter().map(state));
    assert_eq!(states, [("445".to_owned(), true), (WIN.to_owned(), true)]);
    assert_eq!(device.history().len(), 1, "a result that had not reached the history does");
}
