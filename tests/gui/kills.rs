//! Killing the game at any moment: ten times, or as often as `KILLS` says.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use connect4::internals::{
    gui::rules::Apply,
    rules::Player,
    session::{Options, PlayCommand},
    store::{Files, Job, News, Store},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};

use crate::{headless::Headless, scratch};

const VICTIM_DIRECTORY: &str = "CONNECT4_TEST_VICTIM";
/// The victim plays this game again and again.
const GAME: &str = "1212121";

/// How many moves the saved series has seen in all.
fn saved_moves(directory: &Path) -> usize {
    let mut store = Store::new(Files::in_directory(directory));
    let series = store.load().series;
    assert!(store.take_news().is_empty(), "the save is damaged");
    series.score_before_this_game(Player::One).wins as usize * GAME.len()
        + series.game().moves().len()
}

/// Plays as fast as the disk allows, and says how many moves it has made before it makes each.
fn play_until_killed(directory: &Path) -> ! {
    let mut game = Headless::launch(
        Options { opponent: "human".parse().ok(), ..default() },
        Files::in_directory(directory),
    );
    for made in saved_moves(directory).. {
        game.until(|_| saved_moves(directory) == made);
        if game.rules().outcome().is_some() {
            game.send(Apply::of(PlayCommand::AnotherGame)).frames(1);
        }
        println!("move {}", made + 1);
        game.keys(&GAME[made % GAME.len()..][..1]).frames(1);
    }
    unreachable!()
}

#[test]
fn a_kill_loses_at_most_the_last_move() {
    if let Some(directory) = env::var_os(VICTIM_DIRECTORY) {
        play_until_killed(directory.as_ref());
    }
    let data = scratch::directory("kills");
    let mut rng = ChaCha12Rng::seed_from_u64(5);
    for _ in 0..env::var("KILLS").map_or(10, |kills| kills.parse().unwrap()) {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["--exact", "kills::a_kill_loses_at_most_the_last_move", "--nocapture"])
            .env(VICTIM_DIRECTORY, &data)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut moves =
            lines.filter_map(|line| line.ok()?.rsplit_once("move ")?.1.parse::<usize>().ok());
        // Each victim gets to finish a few moves, so that the games go on however slow the disk is.
        let first = moves.nth(rng.random_range(2..5)).unwrap();
        thread::sleep(Duration::from_micros(rng.random_range(0..15_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let last = moves.last().unwrap_or(first);
        let saved = saved_moves(&data);
        assert!([last, last - 1].contains(&saved), "{last} moves were made, and {saved} saved");
        let mut store = Store::new(Files::in_directory(&data));
        store.load();
        store.work(Job::ReadHistory);
        let news = store.take_news();
        assert!(
            matches!(&news[..], [News::History(history)] if (saved / GAME.len()..=last / GAME.len()).contains(&history.records().len())),
            "{news:?}"
        );
    }
    assert!(saved_moves(&data) > 2 * GAME.len());
}
