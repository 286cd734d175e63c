//! One history, whatever is done in however many windows.

use std::collections::HashMap;

use connect4::internals::{
    coach::puzzles::Puzzle,
    rules::Player,
    session::{progress::*, *},
    store::*,
};
use jiff::civil::DateTime;
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};

use crate::window::{Disk, Window};

fn two_windows(moves: &str) -> [Window; 2] {
    let disk = Disk::default();
    let mut first = Window::between_people(disk.clone());
    first.play(moves);
    [first, Window::open(disk)]
}

#[test]
fn a_game_is_listed_once_in_its_latest_state() {
    let mut window = Window::between_people(Disk::default());
    window.play("1212121").apply(SessionCommand::Undo).apply(SessionCommand::Undo);
    assert_eq!(window.listed(), [""; 0]);
    assert_eq!(window.play("21").listed(), ["1212121"]);

    window.apply(PlayCommand::AnotherGame).play("34343").apply(PlayCommand::Reset);
    let unfinished = window.history().into_iter().find(PlayedGame::is_unfinished).unwrap();
    window.apply(PlayCommand::Resume(unfinished.into())).play("43");
    assert_eq!(window.listed(), ["1212121", "3434343"]);
}

#[test]
fn a_change_in_a_stale_window_keeps_the_others_game_and_settings() {
    let [mut first, mut second] = two_windows("4");
    first.settings.muted = true;
    first.play("453").apply(PlayCommand::Rename(Player::One, "Ada".parse().unwrap()));
    second.settings.theme = Theme::Light;
    second.apply(PlayCommand::Rename(Player::Two, "Bo".parse().unwrap()));
    for window in [&mut second, first.look()] {
        assert_eq!((window.moves().as_str(), window.listed().len()), ("4453", 0));
        assert!(window.settings.muted && window.settings.theme == Theme::Light);
        let seats = window.session.seats();
        assert_eq!(Player::BOTH.map(|player| seats.chosen_name(player)), [Some("Ada"), Some("Bo")]);
    }
}

#[test]
fn a_move_in_a_stale_window_keeps_both_games() {
    for shared in ["", "44"] {
        let [mut first, mut second] = two_windows(shared);
        first.play("123");
        second.play("7");
        for window in [&mut second, first.look()] {
            assert_eq!(
                (window.moves(), window.listed()),
                (format!("{shared}7"), vec![format!("{shared}123")])
            );
        }
    }
}

#[test]
fn a_result_in_one_window_counts_once_in_both() {
    for is_cleared in [false, true] {
        let [mut first, mut second] = two_windows("");
        first.play("1212121");
        if is_cleared {
            first.apply(PlayCommand::AnotherGame);
        }
        second.play("7");
        for window in [&mut second, first.look()] {
            assert_eq!((window.score(), window.listed().len()), ([1, 0], 1));
        }
    }
}

#[test]
fn two_windows_keep_each_others_puzzles() {
    let mut windows = two_windows("");
    let puzzles = ["4455 open-three 2", "121212 four 1"].map(|line| line.parse().unwrap());
    for (window, puzzle) in windows.iter_mut().zip(&puzzles) {
        let mut progress = Progress::default();
        let chosen = ChosenPuzzle { puzzle: Puzzle::clone(puzzle), source: PuzzleSource::Own };
        progress.note(Event::Tried(chosen, Try::SolvedCleanly), DateTime::ZERO);
        window.work(Job::MergePuzzles(progress));
    }
    let news = windows[0].work(Job::MergePuzzles(Progress::default()));
    assert!(
        matches!(&news[..], [News::Puzzles(book)] if puzzles.iter().all(|puzzle| book.is_solved(puzzle)))
    );
}

fn do_something(window: &mut Window, exports: &mut Vec<String>, rng: &mut ChaCha12Rng) {
    let column = rng.random_range(1..=7).to_string();
    match rng.random_range(0..40) {
        0..22 => window.play(&column),
        22..25 => window.apply(SessionCommand::Undo),
        25 => window.apply(SessionCommand::Redo),
        26 | 27 => window.apply(PlayCommand::Reset),
        28..31 => window.apply(PlayCommand::AnotherGame).apply(SessionCommand::Leave),
        31 => window.apply(SessionCommand::OpenPosition(column.parse().unwrap())),
        32 => window.apply(PlayCommand::ClearScore),
        33 | 34 => match window.history().choose(rng) {
            Some(played) => window.apply(PlayCommand::Resume(played.clone().into())),
            None => window,
        },
        35 => {
            exports.push(window.export());
            window
        }
        36 | 37 => match exports.choose(rng) {
            Some(export) => window.import(export),
            None => window,
        },
        _ => window.apply(OfferCommand::Resume),
    };
}

/// With `stale`, a window is used without being looked at first, so one game can go two ways.
fn monkey(seed: u64, stale: bool) {
    let mut rng = ChaCha12Rng::seed_from_u64(seed);
    let disk = Disk::default();
    let mut windows = [Window::between_people(disk.clone()), Window::open(disk.clone())];
    let mut exports = Vec::new();
    let mut latest: HashMap<GameId, PlayedGame> = HashMap::new();
    for step in 0..150 {
        let window = &mut windows[rng.random_range(0..2)];
        if rng.random_ratio(1, 40) {
            *window = Window::open(disk.clone());
        }
        if !stale {
            window.look();
        }
        do_something(window, &mut exports, &mut rng);

        let board = window.look().session.series().current().clone();
        match board.id.clone() {
            Some(id) if board.is_begun() => drop(latest.insert(id, board.clone())),
            // Taking back every move is how a player discards a game.
            Some(id) => drop(latest.remove(&id)),
            None => {}
        }
        let score = window.score();
        let mut kept = window.history();
        // Reading the history works the score out afresh.
        assert_eq!(window.score(), score, "seed {seed}, step {step}");
        kept.extend(Some(board).filter(PlayedGame::is_unfinished));
        for (id, state) in &latest {
            let states = Vec::from_iter(kept.iter().filter(|kept| kept.id.as_ref() == Some(id)));
            let is_right = if stale {
                !states.is_empty()
            } else {
                matches!(states[..], [kept] if kept.game == state.game)
            };
            assert!(
                is_right,
                "seed {seed}, step {step}: {} {state:?} is kept as {states:?}",
                state.game
            );
        }
    }
}

#[test]
fn every_game_begun_is_on_the_board_or_in_the_history_exactly_once() {
    (0..12).for_each(|seed| monkey(seed, false));
}

#[test]
fn no_game_is_lost_even_between_stale_windows() {
    (0..12).for_each(|seed| monkey(seed, true));
}
