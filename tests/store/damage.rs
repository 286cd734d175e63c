//! Damaged files, newer ones and full disks.

use std::fs;

use connect4::internals::{session::*, store::*};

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
        VERSION_1.replace("44536", "4444444").into_bytes(),
        VERSION_1.replace("orange", "purple").into_bytes(),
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
    let newer = r#"{"connect4_format": 3, "series": "who knows"}"#;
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
