//! Format 1 opens whole, and format 2 only adds to it.

use std::{fs, path::Path};

use connect4::internals::{engine::Level, rules::Player, session::*, store::*};
use serde_json::Value;

use crate::{
    scratch,
    window::{Disk, VERSION_1, Window},
};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/saves-v1");

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to)
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

#[track_caller]
fn assert_holds(new: &Value, old: &Value, path: &str) {
    match (new, old) {
        (_, Value::Object(fields)) => {
            for (name, old) in fields.iter().filter(|(name, _)| *name != "connect4_format") {
                assert_holds(
                    new.get(name).unwrap_or_else(|| panic!("no {path}.{name}")),
                    old,
                    &format!("{path}.{name}"),
                );
            }
        }
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).for_each(|(new, old)| assert_holds(new, old, path));
        }
        _ => assert_eq!(new, old, "{path}"),
    }
}

#[test]
fn a_released_directory_and_its_export_keep_every_field_where_it_was() {
    let released = fs::read_to_string(Path::new(RELEASED).join("export.json")).unwrap();
    let directory = scratch::directory("released");
    copy(&Path::new(RELEASED).join("directory"), &directory);
    let mut migrated = Window::open(Files::in_directory(&directory));
    let untouched = migrated.export();
    migrated.apply(PlayCommand::SetStarter(Starter::InTurn));
    migrated.apply(PlayCommand::SetStarter(Starter::Always(Player::Two)));
    assert!(
        fs::read_to_string(directory.join("save.json")).unwrap().contains("\"connect4_format\": 2")
    );
    let imported = Window::open(Disk::default()).import(&released).export();

    for export in [untouched, migrated.export(), imported] {
        let new: Value = serde_json::from_str(&export).unwrap();
        assert_eq!(new["connect4_format"], 2);
        assert_holds(&new, &serde_json::from_str(&released).unwrap(), "");
        assert_eq!(Document::parse(&export), Document::parse(&released));
    }
    assert_eq!(migrated.notices, []);
}

#[test]
fn a_version_1_file_opens_whole() {
    let Document { settings, series, puzzles, games, .. } = Document::parse(VERSION_1).unwrap();
    let expected = Settings {
        theme: Theme::HighContrast,
        text_size: TextSize::Large,
        motion: Some(Motion::Reduced),
        volume: Volume::Soft,
        muted: true,
        language: None,
    };
    assert_eq!(settings, Some(expected));

    let mut play = Play::new(series.unwrap(), Seeds::default());
    let series = play.series();
    assert_eq!(series.seats().chosen_name(Player::One), Some("Zoë"));
    assert_eq!(
        Player::BOTH.map(|player| series.seats().colour(player)),
        [Colour::Purple, Colour::Orange]
    );
    assert_eq!(
        (series.seats().opponent, series.starter()),
        (Controller::Computer(Level::Hard), Starter::Always(Player::Two))
    );
    assert_eq!(
        (series.tally().wins(Player::One), series.tally().draws(), series.run()),
        (3, 2, Run::Wins(2))
    );
    assert!(series.current().assisted);
    play.apply(PlayCommand::Redo);
    assert_eq!(play.series().game().to_query(), "pos=4453672&first=2");

    let puzzles = puzzles.unwrap();
    assert_eq!(puzzles.own_puzzles().next().unwrap().to_string(), "121212 four 1");
    assert!(puzzles.is_solved(&"4455 open-three 2".parse().unwrap()));

    let medium = History::new(games, &PlayedGame::default()).against(Level::Medium);
    assert_eq!(
        (medium.results(), medium.assisted, medium.run, medium.longest_winning_run),
        ([1, 0, 1], 1, Run::Losses(1), 1)
    );
}

#[test]
fn an_impossible_value_is_refused_by_name() {
    let many = Value::from(vec![4; 100_000]);
    for (pointer, value, field) in [
        ("/series/given", 99.into(), "series.given"),
        ("/series/undone", many, "series.undone"),
        ("/series/undone/0", 8.into(), "series.undone"),
        ("/series/starter", 3.into(), "series.starter"),
        ("/series/seats/colours/1", "purple".into(), "series.seats.colours"),
        ("/series/seats/opponent", "remote".into(), "series.seats.opponent"),
        ("/series/seats/names/0", "x".repeat(25).into(), "series.seats.names"),
        ("/settings/theme", "pink".into(), "settings.theme"),
        ("/puzzles/missed/0/win_in", 0.into(), "puzzles.missed[0].win_in"),
        ("/puzzles/missed/0/win_in", 22.into(), "puzzles.missed[0].win_in"),
        ("/puzzles/missed/0/game/moves", "1212121".into(), "puzzles.missed[0].game.moves"),
        ("/puzzles/solved/0", "9".into(), "puzzles.solved"),
        ("/games/2/game/moves", "4645469".into(), "games[2].game.moves"),
        ("/games/1/date", "yesterday".into(), "games[1].date"),
    ] {
        let mut file: Value = serde_json::from_str(VERSION_1).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        assert_eq!(
            Document::parse(&file.to_string()),
            Err(FileFault::Impossible { field: field.into() })
        );
    }
}

#[test]
fn a_save_opens_however_an_editor_left_it() {
    let utf16: Vec<u8> =
        format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        VERSION_1.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{VERSION_1}").into_bytes(),
        utf16,
    ];
    let directory = scratch::directory("encodings");
    for bytes in variants {
        fs::write(directory.join("save.json"), bytes).unwrap();
        let loaded = Store::new(Files::in_directory(&directory)).load();
        assert_eq!(Some(loaded.series), Document::parse(VERSION_1).unwrap().series);
    }
}

#[test]
fn the_limit_has_room_for_a_quarter_of_a_million_of_the_longest_games() {
    let mut window = Window::between_people(Disk::default());
    for player in Player::BOTH {
        window.apply(PlayCommand::Rename(player, "小".repeat(24).parse().unwrap()));
    }
    window.apply(PlayCommand::Recolour(Player::One, Colour::Purple));
    let draw = "671435264733666176331224574513711272425545";
    let one = window.play(draw).export().len();
    let two = window.apply(PlayCommand::AnotherGame).play(draw).export().len();
    assert!((two - one) * 250_000 < MAX_DOCUMENT_BYTES, "{} bytes a game", two - one);
}
