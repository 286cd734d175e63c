//! What the releases stored opens whole, and an impossible value is named.

use std::{
    fs,
    path::{Path, PathBuf},
};

use connect4::internals::{
    engine::Level,
    rules::Player,
    session::{scores::*, *},
    store::*,
};
use serde_json::{Value, json};

use crate::{
    scratch,
    window::{Disk, VERSION_1, WIN, Window, old_game},
};

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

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

/// The fields that format 3 has in another form. The tests below look at what they came to.
const REPLACED: [&str; 7] = [
    "connect4_format",
    "earlier_tally",
    "earlier_run",
    "opponents",
    "strength",
    "solved",
    "attempts",
];

#[track_caller]
fn assert_holds(new: &Value, old: &Value, path: &str) {
    match (new, old) {
        (_, Value::Object(fields)) => {
            for (name, old) in fields.iter().filter(|(name, _)| !REPLACED.contains(&name.as_str()))
            {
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

/// A release's directory opened in place, and its export imported. Both hold all that it held.
fn open_release(name: &str) -> [Window; 2] {
    let old_export = fs::read_to_string(released(name).join("export.json")).unwrap();
    let directory = scratch::directory(name);
    copy(&released(name).join("directory"), &directory);

    let mut untouched = Store::new(Files::in_directory(&directory));
    untouched.work(Job::Export);
    let [News::Exported(export)] = &untouched.take_news()[..] else { panic!() };
    let new: Value = serde_json::from_str(export).unwrap();
    assert_eq!(new["connect4_format"], 3);
    assert_holds(&new, &serde_json::from_str(&old_export).unwrap(), "");

    let mut migrated = Window::open(Files::in_directory(&directory));
    let mut reopened = Window::open(Files::in_directory(&directory));
    let mut imported = Window::open(Disk::default());
    for window in [&mut migrated, &mut reopened, imported.import(&old_export)] {
        assert_eq!(window.export(), *export);
    }
    assert_eq!(
        migrated.import(&old_export).notices,
        [Notice::Imported { new_games: 0, also: vec![] }]
    );
    [reopened, imported]
}

#[test]
fn what_the_first_release_stored_opens_whole() {
    for mut window in open_release("saves-v1") {
        assert_eq!((window.moves().as_str(), window.history().len()), ("445362", 16));
        // Its counter had two wins against Easy, and its games have three.
        assert_eq!(
            window.session.series().score(Player::One),
            Tally { wins: 3, losses: 4, draws: 1 }
        );
        assert_eq!(window.progress(Default::default()).puzzles_solved(), 12);
    }
}

#[test]
fn what_the_second_release_stored_opens_whole() {
    for mut window in open_release("saves-v2") {
        assert_eq!((window.moves().as_str(), window.score()), ("35", [0, 2]));
        assert_eq!(window.listed(), ["14731572", "66257512721565"]);
        let medium = window.session.series().against(Controller::Computer(Level::Medium));
        assert_eq!((medium.streak, medium.beaten), (Streak::Losses(2), false));
        let progress = window.progress(Default::default());
        assert_eq!((progress.accuracies(), progress.own_puzzles().count()), (vec![53, 69], 1));
    }
    let mut store = Store::new(Files::in_directory(released("saves-v2/directory")));
    assert_ne!(store.load_sketch(), Default::default());
}

#[test]
fn a_guest_of_format_2_is_player_2_again_with_the_same_discs() {
    let mut game = old_game(0, "4453", "remote", ["Guest", "Host"]);
    game["seats"]["colours"] = json!(["blue", "red"]);
    (game["guest"], game["resigned"]) = (json!(true), json!(2));
    let document =
        Document::parse(&json!({ "connect4_format": 2, "games": [game] }).to_string()).unwrap();
    assert_eq!(Document::parse(&document.to_compact_text()).as_ref(), Ok(&document));

    let played = &document.games[0].played;
    assert_eq!(played.seats.lone_person(), Some(Player::Two));
    assert_eq!(
        played.result(),
        Some(GameResult::Win { winner: Player::Two, by: WinBy::Resignation })
    );
    let opener = &played.seats[played.game.first()];
    assert_eq!((opener.name.chosen(), opener.colour), (Some("Guest"), Colour::Blue));
}

#[test]
fn a_game_that_went_two_ways_is_known_under_its_longer_id() {
    let mut other_way = old_game(0, "1313131", "human", ["", ""]);
    let stored =
        json!({ "connect4_format": 2, "games": [old_game(0, WIN, "human", ["", ""]), other_way] });
    other_way["id"] = json!("game-0-1-1313131");
    let exported = json!({ "connect4_format": 2, "games": [other_way] });
    let mut window = Window::open(Disk::default());
    assert_eq!(
        window.import(&stored.to_string()).import(&exported.to_string()).listed(),
        [WIN, "1313131"]
    );
}

#[test]
fn a_game_on_another_board_comes_back_with_its_moves_to_redo() {
    use connect4::rules::{Game, Position};

    let disk = Disk::default();
    let game = Game::replay("8x7-popout".parse().unwrap(), Player::One, "48p4").unwrap();
    let mut window = Window::between_people(disk.clone());
    window.apply(PlayCommand::SetUp { position: Position::new(game, 0), side: Player::One });
    window
        .play("1212121")
        .apply(PlayCommand::Undo)
        .apply(PlayCommand::Redo)
        .apply(PlayCommand::ClearScore);
    window.play("12").apply(PlayCommand::Undo);
    assert_eq!(Window::open(disk).session.series(), window.session.series());
}

#[test]
fn a_version_1_file_opens_whole() {
    let mut window = Window::open(Disk::default());
    window.import(VERSION_1);
    let expected = Settings {
        theme: Theme::HighContrast,
        text_size: TextSize::Large,
        motion: Some(Motion::Reduced),
        volume: Volume::Soft,
        muted: true,
        language: None,
        ..Settings::default()
    };
    assert_eq!(window.settings, expected);

    let mut play = Play::new(window.session.series().clone(), Seeds::default());
    let series = play.series();
    assert_eq!(series.seats().chosen_name(Player::One), Some("Zoë"));
    assert_eq!(
        Player::BOTH.map(|player| series.seats().colour(player)),
        [Colour::Purple, Colour::Orange]
    );
    assert_eq!(
        (series.seats().opponent(), series.starter()),
        (Controller::Computer(Level::Hard), Starter::Always(Player::Two))
    );
    assert_eq!(
        (series.score(Player::One), series.against(series.seats().opponent()).streak),
        (Tally { wins: 3, losses: 1, draws: 2 }, Streak::Wins(2))
    );
    assert!(series.current().assisted);
    play.apply(PlayCommand::Redo);
    assert_eq!(play.series().game().to_query(), "pos=4453672&first=2");

    let puzzles = window.progress(Default::default());
    assert_eq!(puzzles.own_puzzles().next().unwrap().to_string(), "121212 four 1");
    assert!(puzzles.is_solved(&"4455 open-three 2".parse().unwrap()));

    let medium = play.series().against(Controller::Computer(Level::Medium));
    assert_eq!(
        (medium.tally, medium.assisted, medium.streak, medium.best_streak),
        (Tally { wins: 1, losses: 1, draws: 0 }, 1, Streak::Losses(1), 1)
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
        ("/puzzles/solved/0", "9".into(), "puzzles.solved[0]"),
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
        assert_eq!(
            loaded.series.current(),
            Document::parse(VERSION_1).unwrap().series.unwrap().current()
        );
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
