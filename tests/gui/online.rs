//! Online games: the window against the terminal and against another window, through a real
//! server on the loopback address.

#![cfg(feature = "online")]

use std::{
    io::{BufRead, BufReader, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener},
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use bevy::{prelude::*, text::EditableText};
use connect4::internals::{
    gui::{
        links::OpenLink,
        online::{NamedServer, link},
        platform::network::Hosting,
        requests::Shared,
        ui::{Readout, Role},
    },
    network::server::Database,
    session::SessionCommand,
    store::Files,
};

use crate::{
    headless::Headless,
    scratch,
    tidy::{assert_tidy, is_inside},
};

pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn connect4(folder: &Path, arguments: &[&str]) -> Process {
    let mut command = Command::new(env!("CARGO_BIN_EXE_connect4"));
    command.args(arguments).env("CONNECT4_DATA_DIR", folder);
    Process(
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
    )
}

/// Below the ports that the system hands out, so that it stays free through a restart.
pub fn free_address() -> SocketAddr {
    let mut ports = std::iter::repeat_with(|| rand::random_range(15_000..32_000));
    let free = ports.find_map(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok());
    free.unwrap().local_addr().unwrap()
}

pub fn serve(folder: &Path, address: SocketAddr) -> Process {
    let mut server = connect4(folder, &["serve", "--listen", &address.to_string()]);
    BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    server
}

pub fn window(folder: PathBuf) -> Headless {
    let mut game = Headless::launch(default(), Files::in_directory(folder));
    game.resize(390.0, 844.0).frames(2);
    game
}

impl Headless {
    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.frames(1).until(|game| game.shows(words)).slide()
    }

    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        let mut elements = self.get::<Readout>().iter();
        let field = elements.find(|it| it.role == Role::Field && it.label == label).unwrap().entity;
        self.app.world_mut().get_mut::<EditableText>(field).unwrap().editor_mut().set_text(text);
        self.frames(4)
    }

    #[track_caller]
    pub fn play(&mut self, column: usize) -> &mut Self {
        self.until(|game| game.rules().person_to_move().is_some() && game.is_still());
        let discs = self.rules().game().moves().len();
        self.keys(&column.to_string()).frames(1);
        assert_eq!(self.rules().game().moves().len(), discs + 1, "the disc falls at once");
        self
    }

    pub fn link(&mut self) -> String {
        let find = |game: &Self| link(game.rules(), game.get());
        find(self.until(|game| find(game).is_some())).unwrap()
    }

    /// A window sends only while its frames run, and only what the store has written.
    pub fn sent(&mut self) -> &mut Self {
        self.frames(1)
            .until(|game| game.rules().online_games().iter().all(|(_, it)| !it.has_unsent()))
    }

    fn online_games(&self) -> usize {
        self.rules().online_games().iter().count()
    }

    pub fn host_on(&mut self, address: SocketAddr, folder: &Path) -> &mut Self {
        let place = (address, Database::file(&folder.join("hosted.sqlite")));
        self.app.world_mut().resource_mut::<Hosting>().place = Some(place);
        self
    }
}

/// Ada hosts, and Grace has joined.
fn two_windows(name: &str) -> (String, [Headless; 2]) {
    let folder = scratch::directory(name);
    let [mut ada, mut grace] = ["ada", "grace"].map(|name| window(folder.join(name)));
    ada.host_on(free_address(), &folder).press("Invite").fill("Your name", "Ada");
    let link = ada.press("Host on this network").link();
    grace.press("Invite").press("I have a code").fill("Code or link", &link).press("Open");
    grace.sees("Ada invites you to play");
    assert!(ada.frames(5).shows("Waiting for your friend"), "opening a link takes no seat");
    grace.fill("Your name", "Grace").press("Join").sees("Ada's turn");
    ada.sees("Grace, Here");
    (link, [ada, grace])
}

#[test]
fn the_window_plays_the_terminal_through_a_killed_server_and_a_restart() {
    let (folder, address) = (scratch::directory("online-terminal"), free_address());
    let server = serve(&folder, address);
    let mut game = window(folder.join("window"));
    game.press("Invite").fill("Server", &address.to_string()).press("Invite a friend");
    let link = game.link();
    game.sees(&link).sees("A QR code");
    let mut terminal = connect4(&folder, &["play", "--join", &link, "--name2", "Grace"]);
    terminal.0.stdin.take().unwrap().write_all(b"2\n2\n2\nyes\n4\nresign\nno\n").unwrap();
    game.sees("Your turn").play(1).until(|game| game.moves() == "12");
    assert!(!game.rules().allows(&SessionCommand::Hint) && game.rules().questions().is_empty());

    drop(server);
    game.sees("You are offline").play(1).frames(2);
    drop(game);
    let _server = serve(&folder, address);
    let mut game = window(folder.join("window"));
    game.sees("Your turn").until(|game| game.button("Grace").is_some());
    assert!(game.all::<Window>()[0].title.starts_with("(1) "));
    game.press("Grace");
    assert_eq!(game.moves(), "1212");
    game.play(1).play(1).sees("Player 1 wins!").sees("Grace wants another game");
    game.assert_discs_match_grid();

    game.press("Review");
    assert!(game.rules().review().is_some());
    game.key(bevy::input::keyboard::Key::Escape).sees("Grace wants another game").press("Yes");
    game.until(|game| game.moves() == "4").play(4).sees("Grace has resigned.");
    game.sees("Player 1, You, 2 wins").sees("Grace does not want another game.");
    assert!(terminal.0.wait().unwrap().success());
    game.press("Leave").press("More").press("History").sees("Grace");
    let wins =
        game.labels().iter().filter(|label| label.starts_with("Player 1 beat Grace")).count();
    assert_eq!((wins, game.online_games()), (2, 0), "{:?}", game.labels());
}

#[test]
fn two_windows_take_back_react_and_resign_with_a_third_watching() {
    let (link, [mut ada, mut grace]) = two_windows("online-windows");
    let mut watcher = window(scratch::directory("online-watcher"));
    watcher.send(OpenLink(link)).sees("You are watching.");
    ada.play(4).press("Undo").sent();
    grace.sees("Ada asks to take a move back.").press("Yes").sent();
    ada.until(|game| game.moves() == "-").play(3).sent();
    grace.play(3).press("React").press("Wow!").sent();
    ada.sees("Grace: Wow!").press("Undo").sent();
    grace.sees("Ada asks").press("No").sent();
    ada.sees("Grace would rather play on.");
    watcher.until(|game| game.moves() == "33").keys("1").frames(3);
    assert_eq!(watcher.moves(), "33");

    grace.press("Leave").frames(2);
    ada.sees("Grace, Away").press("Resign").press("Give up").sent().sees("Grace wins!");
    grace.sees("See how it ended").press("Ada").sees("Ada has resigned.").press("Leave");
    assert!(!grace.frames(3).shows("See how it ended"));
    grace.press("More").press("History").sees("Grace beat Ada");
    watcher.sees("Grace wins!");
}

#[test]
fn every_moment_of_a_game_is_tidy() {
    let folder = scratch::directory("online-tidy");
    let [mut host, mut guest] = ["host", "guest"].map(|name| window(folder.join(name)));
    let mut untidy = Vec::new();
    let mut check = |game: &mut Headless, name: &'static str| {
        // Caught, so that one run names them all.
        let checked = catch_unwind(AssertUnwindSafe(|| assert_tidy(game.settle(), name)));
        untidy.extend(checked.err().map(|_| name));
        game.prefer(|settings| settings.text_size = default());
        game.resize(390.0, 844.0).frames(3);
    };
    host.host_on(free_address(), &folder).press("Invite").fill("Your name", &"W".repeat(24));
    let link = host.press("Host on").link();
    check(host.sees("A QR code"), "the invitation");
    check(guest.send(OpenLink(link)).sees("invites you"), "being invited");
    check(guest.press("Join").sees("Here").press("React"), "the reactions");
    host.sees("Here").play(4).press("Undo").sent();
    check(guest.press("Close").sees("asks to take"), "a take-back");
    host.press("Resign").press("Give up").press("Yes").sent();
    check(guest.sees("wants another game"), "the end");
    check(guest.press("Leave").sees("Waiting for your answer"), "the start");
    check(guest.play(4).sees("WW · Waiting"), "the banner");
    check(
        guest.until(|game| game.rules().person_to_move().is_some()).press("Reset").press("Invite"),
        "the list of games",
    );
    drop(host);
    check(guest.press("WWW").sees("offline"), "offline");
    check(guest.press("Player 2, You"), "the name");
    guest.press("Close").press("Yes").play(1).press("Resign").press("Give up").press("Leave");
    check(guest.press("Invite").press("Remove from the list").sees("not been sent"), "removing");
    assert_eq!(untidy, [""; 0]);
}

#[test]
fn a_move_lights_the_other_card_without_making_either_again() {
    let (_, [mut ada, _grace]) = two_windows("online-cards");
    let cards = |game: &mut Headless| {
        ["Ada, You", "Grace, Here"].map(|label| {
            let mut elements = game.get::<Readout>().iter();
            let card = elements.find(|it| it.label.starts_with(label)).unwrap().entity;
            let (edge, ground) =
                game.app.world().entity(card).components::<(&BorderColor, &BackgroundColor)>();
            (card, edge.top != ground.0)
        })
    };
    let [(own, true), (friends, false)] = cards(ada.settle()) else { panic!("Ada's is not lit") };
    assert_eq!(cards(ada.play(4).settle()), [(own, false), (friends, true)]);
}

#[test]
fn what_is_typed_first_is_the_name_and_not_the_server() {
    let mut game = window(scratch::directory("online-typing"));
    game.press("Invite").keys("Ada").frames(3).press("Close").sees("Ada, blue");
    assert_eq!(game.get::<NamedServer>().0, None);
}

#[test]
fn a_game_that_waits_is_in_sight_on_a_short_phone() {
    let mut game = window(scratch::directory("online-short"));
    game.press("Invite").press("Play by sending links").play(1).press("Leave");
    for (width, height) in [(320.0, 568.0), (568.0, 320.0), (390.0, 664.0), (390.0, 844.0)] {
        game.resize(width, height).frames(3).steady();
        let mut elements = game.get::<Readout>().iter();
        let row = elements.find(|it| it.label.contains("not sent yet")).unwrap();
        assert!(is_inside(row.rect, row.visible), "{width}×{height}: {row:?}");
    }
}

#[test]
fn with_no_server_each_move_is_a_link() {
    let folder = scratch::directory("online-post");
    let [mut one, mut two] = ["one", "two"].map(|name| window(folder.join(name)));
    one.press("Invite").press("Play by sending links");
    let first = one.play(1).sees("Send your move").link();
    let mut link = first.clone();
    for _ in 0..3 {
        link = two.send(OpenLink(link)).frames(3).play(2).frames(2).link();
        link = one.send(OpenLink(link)).frames(3).play(1).frames(2).link();
    }
    one.sees("Player 1 wins!");
    two.send(OpenLink(link)).sees("Player 1 wins!").sees("Player 2, You");
    two.send(OpenLink(first)).sees("That link is from earlier in the game.");
    assert_eq!((two.moves().as_str(), two.online_games()), ("1212121", 1));
    two.press("Leave").press("More").press("History").sees("Player 1 beat Player 2");
    drop(one);
    let mut one = window(folder.join("one"));
    one.sees("Your move is not sent yet");
    let link = one.press("Player 2, Your move").sees("Send your move").link();
    one.send(Shared(link)).sees("another game").press("No").frames(3);
    assert_eq!(one.online_games(), 0);
}

#[test]
fn a_wrong_code_and_a_port_in_use_are_told_in_words() {
    let (folder, address) = (scratch::directory("online-wrong"), free_address());
    let _server = serve(&folder, address);
    let mut game = window(folder.join("window"));
    game.host_on(address, &folder).press("Invite").press("Host on").sees("cannot host");
    game.fill("Server", &address.to_string()).press("I have a code");
    game.fill("Code or link", "K7QM 2XP0").sees("No code has");
    game.fill("Code or link", "k7qm 2xpd").press("Open").sees("There is no game with that code.");
    assert!(
        game.get::<Readout>().iter().any(|it| it.role == Role::Field),
        "the code is there to mend"
    );
    game.press("Close").frames(3);
    assert!(game.rules().is_playing() && game.online_games() == 0);
}

#[test]
fn a_name_is_given_after_inviting_and_a_banner_leads_back_from_another_game() {
    let (_, [mut ada, mut grace]) = two_windows("online-banner");
    grace.press("Grace, You").fill("Your name", "Lin").press("Close").sent().press("Leave").play(4);
    ada.sees("Lin, Away").play(3).sent();
    assert_eq!(grace.sees("Ada · Your turn").press("Ada · Your turn").moves(), "3");
}

#[test]
fn the_bin_asks_before_it_drops_a_move_and_nothing_is_left_of_a_game_that_never_began() {
    let mut game = window(scratch::directory("online-bin"));
    game.press("Invite").press("Play by sending links").sees("Make your move, and then send it");
    assert_eq!(game.press("Leave").frames(2).online_games(), 0);

    game.press("Invite").press("Play by sending links").play(4).press("Resign").press("Give up");
    game.press("Leave").press("Invite").press("Remove from the list").press("Keep it");
    assert_eq!(game.online_games(), 1);
    assert_eq!(game.press("Remove from the list").press("Remove anyway").online_games(), 0);
}
