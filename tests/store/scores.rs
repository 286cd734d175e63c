//! Scores follow from the games.

use std::{io, ops::Range};

use connect4::internals::{engine::Level, rules::Player, session::*, store::*};
use serde_json::Value;

use crate::window::{Disk, LOSS, WIN, Window, old_export, old_game};

const NOBODY: [&str; 2] = ["", ""];

fn games(days: Range<u32>, moves: &str) -> Vec<Value> {
    days.map(|day| old_game(day, moves, "medium", NOBODY)).collect()
}

/// A device that has imported both files, in each order and then both again.
fn in_either_order(files: [String; 2]) -> [Window; 2] {
    let mut windows = [[0, 1, 0, 1], [1, 0, 1, 0]].map(|order| {
        let disk = Disk::default();
        order.iter().for_each(|&file| _ = Window::open(disk.clone()).import(&files[file]));
        Window::open(disk)
    });
    let [first, second] = &mut windows;
    assert_eq!((first.records(), first.statistics()), (second.records(), second.statistics()));
    windows
}

#[test]
fn two_devices_that_share_ten_wins_add_up() {
    let here = games(0..15, WIN);
    let there = [games(0..10, WIN), games(20..26, LOSS)].concat();
    // With their games, and with only the counters left.
    for (here, there) in [(here, there), (vec![], vec![])] {
        let files = [
            old_export("medium", NOBODY, [15, 0], &here),
            old_export("medium", NOBODY, [10, 6], &there),
        ];
        assert_eq!(in_either_order(files).map(|window| window.score()), [[15, 6]; 2]);
    }
}

#[test]
fn a_score_against_one_person_does_not_replace_anothers() {
    let export = |rival, days: Range<u32>, wins: u32| {
        let (names, first) = (["Zoe", rival], days.start);
        let game = |day| old_game(day, if day < first + wins { WIN } else { LOSS }, "human", names);
        let games = Vec::from_iter(days.map(game));
        old_export("human", names, [wins, games.len() as u32 - wins], &games)
    };
    for mut window in in_either_order([export("Mum", 0..4, 3), export("Joe", 10..15, 0)]) {
        for (rival, score) in [("Mum", [3, 1]), ("Joe", [0, 5])] {
            window.apply(PlayCommand::Rename(Player::Two, rival.parse().unwrap()));
            assert_eq!(window.score(), score);
        }
    }
}

#[test]
fn what_an_old_save_counted_beyond_its_games_carries_over_once() {
    let export = old_export("medium", NOBODY, [7, 2], &games(0..3, WIN));
    let mut disk = Disk::default();
    for name in ["save.json", "history/old.json"] {
        disk.write(name, &export).unwrap();
    }
    let mut window = Window::open(disk.clone());
    assert_eq!(window.play(WIN).import(&export).score(), [8, 2]);
    let mut elsewhere = Window::open(Disk::default());
    assert_eq!(elsewhere.import(&export).import(&window.export()).score(), [8, 2]);
    assert_eq!(Window::open(disk).score(), [8, 2]);
}

#[test]
fn a_score_that_was_cleared_in_an_old_save_stays_cleared() {
    let history = [games(0..4, WIN), games(4..6, LOSS)].concat();
    // The second counter fits no run of the latest games, so it had drifted.
    for (counter, score) in [([1, 2], [1, 2]), ([3, 0], [4, 2])] {
        let mut window = Window::open(Disk::default());
        assert_eq!(window.import(&old_export("medium", NOBODY, counter, &history)).score(), score);
        assert_eq!(window.statistics().rows()[Level::Medium as usize].1.tally.games(), 6);
    }
}

#[test]
fn no_import_brings_back_a_cleared_score() {
    let [mut here, mut there] = [(); 2].map(|()| Window::open(Disk::default()));
    let backup = here.play(WIN).apply(PlayCommand::AnotherGame).play(WIN).export();
    assert_eq!(here.apply(PlayCommand::ClearScore).import(&backup).score(), [0, 0]);
    there.play(WIN).apply(PlayCommand::ClearScore).play(LOSS);
    for window in in_either_order([here.export(), there.export()]) {
        assert_eq!(window.score(), [0, 1]);
    }
}

#[test]
fn a_win_that_is_taken_back_to_the_start_stays_gone_on_every_device() {
    let disk = Disk::default();
    let (mut here, mut there) =
        (Window::between_people(disk.clone()), Window::between_people(Disk::default()));
    assert_eq!(there.import(&here.play(WIN).export()).score(), [1, 0]);
    (0..WIN.len()).for_each(|_| assert_eq!(here.apply(PlayCommand::Undo).score(), [0, 0]));
    here.apply(PlayCommand::Reset);
    for window in [there.import(&here.export()), &mut Window::open(disk)] {
        assert_eq!((window.score(), window.history()), ([0, 0], vec![]));
    }
}

#[test]
fn a_game_that_ends_just_before_a_reload_is_still_studied() {
    let disk = Disk::default();
    Window::open(disk.clone()).play(LOSS);
    let questions = Window::open(disk).session.questions();
    assert!(
        matches!(&questions[..], [Question::Study(subject)] if subject.game.to_string() == LOSS)
    );
}

/// Storage that fails a test which looks into the history.
struct NoHistory(Disk);

impl Storage for NoHistory {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        assert!(!name.starts_with("history"));
        self.0.read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.0.write(name, text)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        panic!("{folder} was listed")
    }
}

#[test]
fn neither_starting_nor_playing_reads_the_history() {
    let disk = Disk::default();
    Window::open(disk.clone()).import(&old_export("medium", NOBODY, [100, 0], &games(0..100, WIN)));
    for round in 1..=8 {
        assert_eq!(Window::open(NoHistory(disk.clone())).play(LOSS).score(), [100, round]);
    }
    assert!(disk.contents()["scores.json"].len() < 1200);
}

#[test]
fn the_scores_are_worked_out_again_if_their_file_is_lost_or_wrong() {
    let mut disk = Disk::default();
    let mut window = Window::open(disk.clone());
    let stale = disk.contents()["scores.json"].clone();
    window.play(WIN).apply(PlayCommand::AnotherGame).play(LOSS);

    disk.remove("scores.json").unwrap();
    assert_eq!(Window::open(disk.clone()).score(), [1, 1]);
    disk.write("scores.json", "{").unwrap();
    assert_eq!(Window::open(disk.clone()).score(), [1, 1]);
    disk.write("scores.json", &stale).unwrap();
    let mut window = Window::open(disk);
    assert_eq!((window.history().len(), window.score(), &window.notices), (2, [1, 1], &vec![]));
}
