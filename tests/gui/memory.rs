//! Closing the game, or killing it, and coming back.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use connect4::{
    gui::{memory::Archive, preferences::Preferences},
    rules::Player,
    session::Options,
    store::{Files, Job, Keeper, News, Theme},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};

use crate::{
    headless::{Headless, options},
    scratch,
};

fn start(directory: &Path, options: Options) -> Headless {
    Headless::launch(options, Files::in_directory(directory))
}

fn open_history(game: &mut Headless) -> &mut Headless {
    game.press("More")
        .press("History")
        .until(|game| game.get::<Archive>().history.is_some())
        .frames(1)
}

#[test]
fn everything_comes_back_and_the_computer_takes_its_turn() {
    let data = scratch::directory("comes-back");
    let mut game = start(&data, options("easy", "121212"));
    game.keys("1")
        .settle()
        .press("Yes")
        .press("Player 1")
        .frames(1)
        .keys("Ada")
        .frames(1)
        .press("Purple")
        .press("Done");
    game.press("More").press("Settings").press("Light").press("Done").keys("7").frames(1);
    drop(game);

    let mut game = start(&data, default());
    assert_eq!(game.moves(), "7");
    assert!(
        game.shows("Ada, purple, human, 1 win") && game.shows("Player 2, green, easy"),
        "{:?}",
        game.labels()
    );
    assert_eq!(game.get::<Preferences>().settings.theme, Theme::Light);
    assert_eq!(game.settle().moves().len(), 2);
    game.assert_discs_match_grid();
    assert!(
        open_history(&mut game).shows("Player 1 beat Player 2")
            && game.shows("Easy · 7 moves · assisted")
    );
}

#[test]
fn a_position_sends_the_unfinished_game_to_the_history_where_it_can_go_on() {
    let data = scratch::directory("displaced");
    start(&data, options("human", "-")).keys("445566").frames(1);
    let mut game = start(&data, options("human", "1"));
    assert_eq!(game.moves(), "1");
    open_history(&mut game)
        .press("Unfinished")
        .think()
        .press("Play on from here")
        .keys("7")
        .settle();
    assert_eq!(game.rules().series().game().to_string(), "4455667");
}

#[test]
fn undo_and_redo_record_a_game_once_and_a_rematch_records_it_again() {
    let mut game = Headless::new("human", "-");
    for keys in ["1212121", "u", "r", "y", "1212121"] {
        game.keys(keys).settle();
    }
    assert_eq!(
        open_history(&mut game).get::<Archive>().history.as_ref().unwrap().records().len(),
        2
    );
}

#[test]
fn a_dropped_file_is_imported_and_shows_in_the_statistics() {
    let mut game = Headless::new("human", "-");
    let path_buf = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/export-v1.json");
    game.keys("17")
        .frames(1)
        .send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    game.until(|game| game.shows("Imported, with 3 new games")).settle();
    assert_eq!(
        (game.moves().as_str(), game.get::<Preferences>().settings.theme),
        ("44536", Theme::HighContrast)
    );
    assert!(open_history(&mut game).shows("Human · 2 moves"), "the game that made way is kept");
    game.press("Done").press("More").press("Statistics").frames(1);
    assert!(
        game.shows("Medium, 1 won · 0 drawn · 1 lost")
            && game.shows("Lost the last game · best streak 1 · 1 assisted")
    );
}

#[test]
fn the_player_is_told_of_a_damaged_save_and_plays_on() {
    let data = scratch::directory("damaged");
    fs::write(data.join("save.json"), "{\"connect4_form").unwrap();
    let mut game = start(&data, default());
    assert!(game.shows("kept aside as save.json.damaged-"));
    assert_eq!(game.keys("4").settle().moves().len(), 2);
}

#[test]
fn where_nothing_can_be_written_the_player_is_told_once() {
    let not_a_directory = scratch::directory("unwritable").join("file");
    fs::write(&not_a_directory, "").unwrap();
    let mut game = start(&not_a_directory, options("human", "-"));
    game.until(|game| game.shows("The game cannot be saved"));
    game.keys("1212121").settle();
    assert!(open_history(&mut game).shows("Player 1 beat Player 2"));
    assert_eq!(game.notice(), None);
}

const VICTIM_DIRECTORY: &str = "CONNECT4_TEST_VICTIM";
/// The victim plays this game again and again.
const GAME: &str = "1212121";

/// How many moves the saved series has seen in all.
fn saved_moves(directory: &Path) -> usize {
    let mut keeper = Keeper::new(Files::in_directory(directory));
    let series = keeper.load().series;
    assert!(keeper.take_news().is_empty(), "the save is damaged");
    series.earlier_tally().wins(Player::One) as usize * GAME.len() + series.game().moves().len()
}

/// Plays as fast as the disk allows, and says how many moves it has made before it makes each.
fn play_until_killed(directory: &Path) -> ! {
    let mut game = start(directory, Options { opponent: "human".parse().ok(), ..default() });
    for made in saved_moves(directory).. {
        game.until(|_| saved_moves(directory) == made);
        if game.rules().outcome().is_some() {
            game.press("Reset");
        }
        println!("move {}", made + 1);
        game.keys(&GAME[made % GAME.len()..][..1]).frames(1);
    }
    unreachable!()
}

#[test]
fn two_hundred_kills_lose_at_most_the_last_move() {
    if let Some(directory) = env::var_os(VICTIM_DIRECTORY) {
        play_until_killed(directory.as_ref());
    }
    let data = scratch::directory("kills");
    let mut rng = ChaCha12Rng::seed_from_u64(5);
    for _ in 0..200 {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args([
                "--exact",
                "memory::two_hundred_kills_lose_at_most_the_last_move",
                "--nocapture",
            ])
            .env(VICTIM_DIRECTORY, &data)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut moves =
            lines.filter_map(|line| line.ok()?.rsplit_once("move ")?.1.parse::<usize>().ok());
        let first = moves.next().unwrap();
        thread::sleep(Duration::from_micros(rng.random_range(0..15_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let last = moves.last().unwrap_or(first);
        let saved = saved_moves(&data);
        assert!([last, last - 1].contains(&saved), "{last} moves were made, and {saved} saved");
        let mut keeper = Keeper::new(Files::in_directory(&data));
        keeper.work(Job::ReadHistory);
        let news = keeper.take_news();
        assert!(
            matches!(&news[..], [News::History(history)] if history.records().len() >= saved / GAME.len()),
            "{news:?}"
        );
    }
    assert!(saved_moves(&data) > 2 * GAME.len());
}
