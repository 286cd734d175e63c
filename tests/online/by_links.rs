//! Play by links, with no server.

use connect4::internals::{
    rules::{Outcome, Player},
    session::{
        GameResult, SessionCommand, WinBy,
        online::{
            Invitation, InvitationError, LinkFault, OnlineCommand, OnlineNews, RoomCommand,
            RoomSetup, Start,
        },
    },
};

use crate::support::{
    WIN,
    device::{Device, named},
};

/// Both sides, with every move sent and opened. The latest link was sent too.
fn after(columns: &str) -> [Device; 2] {
    let mut sides = [Device::default(), Device::default()];
    sides[0].begin(Start::ByLinks(RoomSetup::default()), named("Ada & #1."));
    for (turn, column) in columns.chars().enumerate() {
        let link = send(sides[turn % 2].play(&column.to_string()));
        let invitation = Invitation::read(&link, None).unwrap();
        sides[1 - turn % 2].begin(Start::Follow(invitation), named("Grace"));
    }
    sides
}

fn send(device: &mut Device) -> String {
    let link = device.link();
    device.apply(OnlineCommand::LinkSent(link.clone())).save();
    link
}

fn results(device: &mut Device) -> Vec<(String, Option<GameResult>)> {
    device.history().iter().map(|played| (played.game.to_string(), played.result())).collect()
}

fn win(winner: Player, by: WinBy) -> Option<GameResult> {
    Some(GameResult::Win { winner, by })
}

#[test]
fn a_game_and_its_rematch_are_played_by_links() {
    let [mut host, mut guest] = after(WIN);
    guest.command(RoomCommand::Rematch { wanted: true }).play("4");
    assert_eq!(guest.session.person_to_move(), None);
    host.follow(&guest.link()).command(RoomCommand::Resign);
    assert_eq!(guest.follow(&host.link()).game().room(), host.game().room());
    let fields = "game=2&first=2&pos=4&resigned=1&last=1212121&name1=Ada+%26+%231.&colour1=red\
                  &wins1=1&name2=Grace&colour2=blue&wins2=1&to=2";
    let id = host.game().saved().code().unwrap();
    assert_eq!(host.link(), format!("https://example.org/c4/#post={id}&{fields}"));
}

#[test]
fn a_link_of_the_first_release_still_opens() {
    let link = "https://example.org/#post=K7QM2XPD&game=2&first=2&pos=4&name1=Ada&colour1=red\
                &wins1=1&colour2=blue&to=1";
    let mut host = Device::default();
    assert!(host.follow(link).game().is_my_turn());
    assert_eq!((host.moves(), host.game().room().unwrap().host.wins), ("4".to_owned(), 1));
}

#[test]
fn an_old_link_ones_own_link_and_a_changed_game_leave_the_board_alone() {
    let [mut host, mut guest] = after("44");
    let old = guest.link();
    let own = host.play("5").link();
    guest.follow(&own).follow(&own.replace("pos=445", "pos=446")).follow(&own);
    host.follow(&old).follow(&own);
    let faults = [LinkFault::Old, LinkFault::Own, LinkFault::Differs].map(OnlineNews::BadLink);
    assert_eq!([&host.news[..], &guest.news].concat(), faults);
    assert_eq!([host.moves(), guest.moves()], ["445"; 2]);
    assert_eq!(guest.game().news(), None, "a good link withdraws the word about a bad one");
}

#[test]
fn a_link_that_was_cut_short_is_refused() {
    let whole = after("4453")[1].link();
    for length in whole.find('=').unwrap() + 1..whole.len() {
        assert_eq!(Invitation::read(&whole[..length], None), Err(InvitationError::DamagedLink));
    }
}

#[test]
fn a_link_is_unsent_until_that_very_link_has_been_shared() {
    let [mut host, mut guest] = after("4");
    let earlier = guest.play("4").link();
    assert!(guest.reload().game().needs_me(), "asking for the link does not send it");
    guest.command(RoomCommand::Resign).apply(OnlineCommand::LinkSent(earlier));
    assert!(guest.game().has_unsent());
    host.follow(&send(&mut guest));
    assert!(!guest.reload().game().needs_me());
}

#[test]
fn there_is_no_link_before_the_move_is_stored() {
    let [_, mut guest] = after("4");
    *guest.disk.is_full.lock().unwrap() = true;
    assert_eq!(guest.play("4").game().link(None, None), None);
    *guest.disk.is_full.lock().unwrap() = false;
    assert!(guest.look().link().contains("pos=44&"));
}

#[test]
fn the_first_link_of_a_rematch_brings_the_last_games_result() {
    let [mut host, mut guest] = after(&WIN[..6]);
    host.play("1").command(RoomCommand::Rematch { wanted: true });
    guest.follow(&host.link());
    assert_eq!(results(&mut guest), [(WIN.to_owned(), win(Player::One, WinBy::Line))]);
    assert_eq!(guest.game().news(), Some(OnlineNews::LastGame(Outcome::Win(Player::One))));
    assert!(guest.game().is_my_turn());
}

#[test]
fn a_resignation_stands_against_the_move_that_it_crosses() {
    for (before, crossing) in [("44", "5"), (&WIN[..6], "1")] {
        let [mut host, mut guest] = after(before);
        let links = [host.play(crossing).link(), guest.command(RoomCommand::Resign).link()];
        host.follow(&links[1]);
        guest.follow(&links[0]);
        for side in [&mut host, &mut guest] {
            assert_eq!(results(side), [(before.to_owned(), win(Player::One, WinBy::Resignation))]);
            assert_eq!((side.game().room().unwrap().host.wins, &side.news[..]), (1, &[][..]));
        }
    }
}

#[test]
fn an_old_link_of_a_removed_game_finds_it_over() {
    let [mut host, mut guest] = after(&WIN[..5]);
    let old = host.link();
    host.follow(&guest.play("2").link()).play("1");
    let id = guest.follow(&host.link()).id();
    guest.apply(SessionCommand::Leave).apply(OnlineCommand::Remove(id)).save().reload();
    assert!(guest.list().is_empty());
    assert!(guest.follow(&old).game().is_over());
    assert!(guest.apply(SessionCommand::Leave).list().is_empty());
    assert_eq!(results(&mut guest).len(), 1);

    let rematch = host.command(RoomCommand::Rematch { wanted: true }).link();
    assert_eq!(guest.follow(&rematch).apply(SessionCommand::Leave).list().len(), 1);
}

#[test]
fn leaving_before_the_first_move_leaves_nothing() {
    let [mut host, _] = after("");
    assert_eq!(host.game().link(None, None), None);
    assert!(host.apply(SessionCommand::Leave).save().reload().list().is_empty());
}

#[test]
fn a_name_can_be_given_at_any_time() {
    let [mut host, mut guest] = after("44");
    host.command(RoomCommand::Rename("Lin".parse().unwrap())).play("4");
    guest.command(RoomCommand::Rename("Kim".parse().unwrap())).follow(&host.link());
    let names = Player::BOTH.map(|player| guest.session.seats().chosen_name(player));
    assert_eq!(names, [Some("Lin"), Some("Kim")]);
}

#[test]
fn a_link_carries_its_board() {
    let (mut host, mut guest) = (Device::default(), Device::default());
    let board = "9x7-popout".parse().unwrap();
    host.begin(Start::ByLinks(RoomSetup { board, ..RoomSetup::default() }), named("")).play("9");
    host.follow(&guest.follow(&host.link()).play("8").link()).play("p9");
    assert_eq!(guest.follow(&host.link()).session.game(), host.session.game());
    assert!(host.link().contains("&pos=9x7-popout_98p9&"), "{}", host.link());
}
