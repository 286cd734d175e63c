//! Damaged files, newer ones and full disks.

use std::fs;

use connect4::internals::{rules::Player, session::*, store::*};
use serde_json::{Value, json};

use crate::{
    scratch,
    window::{Disk, VERSION_1, Window},
};

#[test]
fn a_damaged_save_is_kept_aside_and_the_game_starts() {
    let mut damages = vec![
        Vec::new(),
        vec![0xff; 100],
        b"[]".to_vec(),
        // As saved in Latin-1: reading on would lose the name.
        VERSION_1.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect(),
    ];
    damages.extend(
        (1..VERSION_1.len() - 2).step_by(97).map(|length| VERSION_1.as_bytes()[..length].to_vec()),
    );
    for damaged in damages {
        let directory = scratch::directory("damaged");
        fs::write(directory.join("save.json"), &damaged).unwrap();
        let mut window = Window::between_people(Files::in_directory(&directory));
        let [Notice::Damaged { kept_as }] = &window.play("44").notices[..] else { panic!() };
        assert_eq!(fs::read(directory.join(kept_as)).unwrap(), damaged);
        assert_eq!(Window::open(Files::in_directory(&directory)).moves(), "44");
    }
}

#[test]
fn an_impossible_board_of_the_editor_is_refused_by_name() {
    let parse = |column: &str, first: u8| {
        let editor = format!(r#"{{"columns":[{column},[],[],[],[],[],[2]],"first":{first}}}"#);
        Document::parse(&format!(r#"{{"connect4_format":2,"editor":{editor}}}"#))
    };
    let kept = parse("[1,1,1,1,1,2]", 2).unwrap();
    assert_eq!(Document::parse(&kept.to_compact_text()), Ok(kept));
    let wide = r#"{"board":"8x7","columns":[[],[],[],[],[],[],[],[1,2,1,2,1,2,1]],"first":1}"#;
    let kept = Document::parse(&format!(r#"{{"connect4_format":3,"editor":{wide}}}"#)).unwrap();
    assert_eq!(Document::parse(&kept.to_compact_text()), Ok(kept));
    for (column, first, field) in [
        ("[1,2,1,2,1,2,1]", 1, "editor.columns"),
        ("[3]", 1, "editor.columns"),
        ("[1]", 0, "editor.first"),
    ] {
        assert_eq!(parse(column, first), Err(FileFault::Impossible { field: field.into() }));
    }
}

#[test]
fn a_newer_save_is_left_untouched() {
    let mut disk = Disk::default();
    let newer = r#"{"connect4_format": 4, "series": "who knows"}"#;
    disk.write("save.json", newer).unwrap();
    let mut window = Window::between_people(disk.clone());
    assert_eq!(window.play("1212121").notices, [Notice::CannotRead(FileFault::Newer)]);
    let before = disk.contents();
    assert_eq!(window.import(VERSION_1).notices[1], Notice::ImportRefused(FileFault::Newer));
    assert_eq!((disk.contents(), before["save.json"].as_str()), (before.clone(), newer));
    assert_eq!(Window::open(disk).listed(), ["1212121"]);
}

#[test]
fn a_full_disk_is_reported_once_and_catches_up_later() {
    let disk = Disk::default();
    disk.leave_room(Some(0));
    let mut window = Window::between_people(disk.clone());
    window.play("1212121").apply(PlayCommand::AnotherGame).play("12");
    assert_eq!(window.notices, [Notice::CannotSave(FileFault::Full)]);
    assert_eq!(window.listed(), ["1212121"]);

    disk.leave_room(None);
    window.play("3");
    let mut restarted = Window::open(disk);
    assert_eq!((restarted.moves(), restarted.listed()), ("123".into(), vec!["1212121".into()]));
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let path = scratch::directory("oversized").join("huge.json");
    fs::File::create(&path).unwrap().set_len(MAX_DOCUMENT_BYTES as u64 + 1).unwrap();
    assert_eq!(read_text(&path).map_err(fault_of), Err(TOO_LARGE));
}

fn version_1_with(changes: &[(&str, Value)]) -> String {
    let mut file: Value = serde_json::from_str(VERSION_1).unwrap();
    for (pointer, value) in changes {
        *file.pointer_mut(pointer).unwrap() = value.clone();
    }
    file.to_string()
}

#[test]
fn a_bad_part_of_a_save_costs_only_that_part() {
    let whole = ("44536", Some("Zoë"), Colour::Purple, Theme::HighContrast, [3, 1]);
    for (pointer, value, expected) in [
        ("/series/game/moves", json!("4444444"), ("-", whole.1, whole.2, whole.3, whole.4)),
        ("/series/seats/names/0", json!(7), (whole.0, None, whole.2, whole.3, whole.4)),
        (
            "/series/seats/colours/1",
            json!("purple"),
            (whole.0, whole.1, Colour::Blue, whole.3, whole.4),
        ),
        ("/settings/theme", json!("pink"), (whole.0, whole.1, whole.2, Theme::Dark, whole.4)),
        ("/series/undone", json!([8]), whole),
        ("/settings/muted", json!("very"), whole),
    ] {
        let (mut disk, damaged) = (Disk::default(), version_1_with(&[(pointer, value)]));
        disk.write("save.json", &damaged).unwrap();
        let first = Window::open(disk.clone());
        let [Notice::Damaged { kept_as }] = &first.notices[..] else { panic!("{pointer}") };
        assert_eq!(disk.contents()[kept_as], damaged);
        let again = Window::open(disk);
        assert_eq!(again.notices, []);
        for window in [first, again] {
            let (moves, seats) = (window.moves(), window.session.seats());
            let (name, colour) = (seats.chosen_name(Player::One), seats.colour(Player::One));
            let found = (moves.as_str(), name, colour, window.settings.theme, window.score());
            assert_eq!(found, expected, "{pointer}");
        }
    }
}

#[test]
fn a_bad_game_or_puzzle_costs_only_itself() {
    let mut disk = Disk::default();
    let damaged =
        version_1_with(&[("/games/1/date", json!(0)), ("/puzzles/missed/0/theme", json!(""))]);
    for name in ["history/imported.json", "puzzles.json"] {
        disk.write(name, &damaged).unwrap();
    }
    for _ in 0..2 {
        let mut window = Window::open(disk.clone());
        assert_eq!(window.listed(), ["4453", "4645464"]);
        assert_eq!(window.progress(Default::default()).puzzles_solved(), 1);
    }
}

#[test]
fn a_won_game_with_a_move_to_redo_opens_as_the_first_release_left_it() {
    let game = json!({ "first": 1, "moves": "1212121" });
    let file = version_1_with(&[("/series/game", game), ("/series/given", json!(0))]);
    let mut disk = Disk::default();
    disk.write("save.json", &file).unwrap();
    let (saved, mut imported) = (Window::open(disk), Window::open(Disk::default()));
    assert_eq!(saved.notices, []);
    for window in [&saved, imported.import(&file)] {
        assert_eq!((window.score(), window.settings.theme), ([4, 1], Theme::HighContrast));
        assert_eq!(window.session.seats().chosen_name(Player::One), Some("Zoë"));
    }
}

#[cfg(unix)]
#[test]
fn every_stored_file_is_its_owners_alone() {
    use std::os::unix::fs::PermissionsExt;

    let directory = scratch::directory("private");
    fs::write(directory.join("save.json"), VERSION_1).unwrap();
    fs::set_permissions(directory.join("save.json"), PermissionsExt::from_mode(0o644)).unwrap();
    Window::open(Files::in_directory(&directory)).import(VERSION_1);
    Files::in_directory(&directory).write("online/seat.json", "a secret").unwrap();
    let entries = ["", "history", "online"].map(|it| fs::read_dir(directory.join(it)).unwrap());
    let modes = entries.into_iter().flatten().map(|entry| entry.unwrap().metadata().unwrap());
    let modes = modes.filter(fs::Metadata::is_file).map(|file| file.permissions().mode() & 0o777);
    assert_eq!(Vec::from_iter(modes), [0o600; 6]);
}
