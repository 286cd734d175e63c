//! An import adds, all or nothing, and winds nothing back.

use connect4::internals::{
    session::{ImportedPart::*, *},
    store::*,
    words,
};

use crate::window::{Disk, VERSION_1, Window};

#[test]
fn an_import_is_stored_at_once() {
    let disk = Disk::default();
    let mut window = Window::open(disk.clone());
    assert_eq!(
        window.import(VERSION_1).notices,
        [Notice::Imported { new_games: 3, also: vec![Board, Scores, Progress, Players, Settings] }]
    );
    for mut window in [window, Window::open(disk)] {
        assert_eq!(
            (window.moves().as_str(), window.settings.theme),
            ("44536", Theme::HighContrast)
        );
        assert_eq!((window.history().len(), window.score()), (3, [3, 1]));
    }
}

#[test]
fn importing_the_same_file_after_more_moves_winds_nothing_back() {
    let own = Window::between_people(Disk::default()).play("4455").export();
    let released = VERSION_1.replace("\"hard\"", "\"human\"");
    for file in [own, released] {
        let mut window = Window::open(Disk::default());
        window.import(&file);
        for moves in ["7", "36", "121212"] {
            let before = (window.play(moves).session.series().clone(), window.listed());
            window.notices.clear();
            assert_eq!(
                window.import(&file).notices,
                [Notice::Imported { new_games: 0, also: vec![] }]
            );
            assert!(window.session.is_playing());
            assert_eq!((window.session.series().clone(), window.listed()), before);
        }
    }
}

#[test]
fn an_import_asks_before_it_takes_the_board_and_keeps_both_games() {
    let file = Window::between_people(Disk::default()).play("4455").export();
    for (choice, on_board, listed) in
        [(SessionCommand::Leave, "17", "4455"), (OfferCommand::Resume.into(), "4455", "17")]
    {
        let mut window = Window::between_people(Disk::default());
        assert!(window.play("17").import(&file).session.offer().is_some());
        assert_eq!(window.session.series().game().to_string(), "17");
        assert_eq!(
            (window.apply(choice).moves(), window.listed()),
            (on_board.into(), vec![listed.into()])
        );
    }
}

#[test]
fn a_later_state_from_another_device_replaces_the_earlier() {
    let mut here = Window::between_people(Disk::default());
    let mut there = Window::open(Disk::default());
    there.import(&here.play("12").export());
    assert_eq!(here.import(&there.play("12").export()).moves(), "1212");
    here.import(&there.play("121").export());
    assert_eq!((here.moves(), here.listed()), ("-".into(), vec!["1212121".into()]));
    assert_eq!(here.score(), [1, 0]);
}

#[test]
fn a_game_finished_two_ways_on_two_devices_is_two_games_on_both() {
    let mut here = Window::between_people(Disk::default());
    let mut there = Window::open(Disk::default());
    there.import(&here.play("12121").export());
    here.play("21");
    there.play("3434344445556667777");
    there.apply(PlayCommand::Reset);
    for _ in 0..2 {
        here.import(&there.export());
        there.import(&here.export());
        let games = &serde_json::from_str::<serde_json::Value>(&here.export()).unwrap()["games"];
        assert!(games[2].is_null() && games[0]["id"] != games[1]["id"], "{games}");
        assert_eq!(here.listed().len(), 2);
        assert_eq!(here.listed(), there.listed());
    }
}

#[test]
fn with_storage_nearly_full_an_import_is_all_or_nothing_and_the_game_still_saves() {
    let mut outcomes = Vec::new();
    for room in (200..40_000).step_by(150) {
        let disk = Disk::default();
        let mut window = Window::between_people(disk.clone());
        window.play("1");
        disk.leave_room(Some(room));
        let before = disk.contents();
        let notice = window.import(VERSION_1).apply(SessionCommand::Leave).notices.remove(0);
        match notice {
            Notice::Imported { .. } => assert_eq!(Window::open(disk.clone()).history().len(), 4),
            Notice::ImportRefused(FileFault::Full) => assert_eq!(disk.contents(), before),
            _ => panic!("{notice:?}"),
        }
        assert_eq!(window.play("234").notices, []);
        assert_eq!(Window::open(disk).moves(), "1234");
        outcomes.push(notice.tone());
    }
    outcomes.dedup();
    assert_eq!(outcomes, [Tone::Problem, Tone::Success]);
}

#[test]
fn a_newer_history_file_does_not_stop_an_import() {
    let mut disk = Disk::default();
    disk.write("history/new.json", r#"{"connect4_format": 4}"#).unwrap();
    let mut window = Window::open(disk.clone());
    assert!(matches!(
        window.import(VERSION_1).notices[..],
        [.., Notice::Imported { new_games: 3, .. }]
    ));
    assert_eq!(Window::open(disk).moves(), "44536");
}

#[test]
fn a_bad_import_changes_nothing_and_says_what_to_do() {
    for (text, cause) in [
        (
            VERSION_1.replace("4645464", "4645469"),
            "impossible value for games[2].game.moves. Export it again",
        ),
        (VERSION_1.replace("format\": 1", "format\": 7"), "Update the game"),
        (VERSION_1.replace("\"muted\": true", "\"muted\": tru"), "damaged at line"),
        ("{}".to_owned(), "not a Connect 4 save. Choose a file"),
        ("hello".to_owned(), "not a Connect 4 save"),
    ] {
        let disk = Disk::default();
        let (mut window, before) = (Window::open(disk.clone()), disk.contents());
        let said = words::notice(&window.import(&text).notices[0]);
        assert!(said.contains(cause) && !said.contains('`'), "{said}");
        assert_eq!(disk.contents(), before);
    }
}

#[test]
fn an_import_that_brings_nothing_new_changes_nothing() {
    let disk = Disk::default();
    let mut window = Window::open(disk.clone());
    window.import(VERSION_1).settings.theme = Theme::Dark;
    window
        .apply(PlayCommand::Rename(connect4::rules::Player::One, Default::default()))
        .notices
        .clear();
    let before = disk.contents();
    let said = words::notice(&window.import(VERSION_1).notices[0]);
    assert_eq!(said, "That file has nothing new, so nothing has changed.");
    assert_eq!((disk.contents(), window.settings.theme), (before, Theme::Dark));

    let one_more = VERSION_1.replace("00000000000000a1", "another");
    let said = words::notice(&window.import(&one_more).notices[1]);
    assert_eq!(
        said,
        "Imported, with 1 new game for the history. Also changed: names and colours, settings."
    );
}
