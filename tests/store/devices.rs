//! Two devices that export and import at random end with the same record.

use std::collections::BTreeMap;

use connect4::internals::{
    coach::puzzles::{self, PuzzleKind},
    engine::Level,
    rules::Player,
    session::{progress::*, *},
};
use jiff::{ToSpan, civil::DateTime};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};

use crate::window::{Disk, LOSS, VERSION_1, WIN, Window, old_export, old_game};

const OPPONENTS: [Controller; 3] =
    [Controller::Person, Controller::Computer(Level::Medium), Controller::Matching];
const NAMES: [&str; 3] = ["", "Mum", "Joe"];

fn do_something(window: &mut Window, files: &mut Vec<String>, rng: &mut ChaCha12Rng) {
    let name = NAMES.choose(rng).unwrap().parse().unwrap();
    match rng.random_range(0..40) {
        0..8 => window.apply(PlayCommand::AnotherGame).play([WIN, LOSS].choose(rng).unwrap()),
        8..14 => window.play(["1", "2", "12", "121"].choose(rng).unwrap()),
        14..18 => window.apply(PlayCommand::Undo),
        18 => window.apply(PlayCommand::Redo),
        19 | 20 => window.apply(PlayCommand::Reset),
        21 | 22 => window.apply(PlayCommand::SetOpponent(*OPPONENTS.choose(rng).unwrap())),
        23 | 24 => window.apply(PlayCommand::Rename(*Player::BOTH.choose(rng).unwrap(), name)),
        25 => window.apply(PlayCommand::ClearScore),
        26 => window.apply(PlayCommand::SetUp {
            position: "1212".parse().unwrap(),
            side: *Player::BOTH.choose(rng).unwrap(),
        }),
        27 | 28 => match window.history().choose(rng) {
            Some(played) => window.apply(PlayCommand::Resume(played.clone().into())),
            None => window,
        },
        29 | 30 => {
            let puzzle = puzzles::all()[rng.random_range(0..4)].puzzle();
            let tried = ChosenPuzzle { puzzle, source: PuzzleSource::Rated(PuzzleKind::Win) };
            let step = *[Try::Wrong, Try::SolvedAtLast, Try::SolvedCleanly].choose(rng).unwrap();
            let mut progress = Progress::default();
            progress
                .note(Event::Tried(tried, step), DateTime::ZERO + rng.random_range(0..9).days());
            window.progress(progress);
            window
        }
        31..35 => {
            files.push(window.export());
            window
        }
        _ => {
            window.import(files[files.len().saturating_sub(4)..].choose(rng).unwrap());
            window.apply(if rng.random() {
                OfferCommand::Resume.into()
            } else {
                SessionCommand::Leave
            })
        }
    };
}

/// What the cards and the opponents' tiles show, for every opponent and every pair of names.
fn scores(window: &Window) -> Vec<String> {
    let mut play = Play::new(window.session.series().clone(), Seeds::default());
    let mut shown = Vec::new();
    for opponent in OPPONENTS {
        play.apply(PlayCommand::SetOpponent(opponent));
        for names in NAMES.into_iter().flat_map(|one| NAMES.map(|two| [one, two])) {
            for (player, name) in Player::BOTH.into_iter().zip(names) {
                play.apply(PlayCommand::Rename(player, name.parse().unwrap()));
            }
            shown.push(format!("{opponent} {names:?} {:?}", play.series().against(opponent)));
        }
    }
    shown
}

fn two_devices(seed: u64) {
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
    let disks = [Disk::default(), Disk::default()];
    let mut windows = disks.clone().map(Window::open);
    let old = old_export("medium", ["", ""], [3, 1], &[old_game(0, WIN, "medium", ["", ""])]);
    let mut files = vec![VERSION_1.to_owned(), old];
    // Every result that a device saw, and did not itself take back.
    let mut results = BTreeMap::new();
    for _ in 0..80 {
        let device = rng.random_range(0..2);
        let window = &mut windows[device];
        if rng.random_ratio(1, 20) {
            *window = Window::open(disks[device].clone());
        }
        do_something(window, &mut files, rng);
        let board = window.session.series().current();
        if board.reopened > 0 {
            results.insert(board.id.clone(), None);
        } else if board.earned_outcome().is_some() {
            results.entry(board.id.clone()).or_insert(Some(board.game.clone()));
        }
    }

    let [here, there] = &mut windows;
    for window in [&mut *here, &mut *there] {
        window.apply(PlayCommand::Reset);
    }
    there.import(&here.export());
    here.import(&there.export());
    let [here, there] = &mut disks.map(Window::open);
    assert_eq!(scores(here), scores(there), "seed {seed}");
    assert_eq!(here.records(), there.records(), "seed {seed}");
    assert_eq!(here.statistics(), there.statistics(), "seed {seed}");
    assert_eq!(
        here.progress(Progress::default()),
        there.progress(Progress::default()),
        "seed {seed}"
    );

    let history = here.history();
    for (id, game) in results.into_iter().filter_map(|(id, game)| Some((id, game?))) {
        assert!(
            history.iter().any(|kept| kept.id == id && kept.game == game),
            "seed {seed}: {game}"
        );
    }
    let again = &here.import(&there.export()).notices;
    assert_eq!(again, &[Notice::Imported { new_games: 0, also: vec![] }], "seed {seed}");
}

#[test]
fn two_devices_end_with_the_same_history_scores_and_progress() {
    (0..16).for_each(two_devices);
}
