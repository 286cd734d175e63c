//! Merging, bounds and storage.

use connect4::internals::{
    coach::{
        Label, Motif,
        lessons::Lesson,
        puzzles::{self, PuzzleKind, Study},
    },
    session::{
        FileFault, GameId,
        progress::{ChosenPuzzle, Event, Progress, PuzzleSource, Try},
    },
    store::Document,
    words,
};
use jiff::{ToSpan, civil::DateTime};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};

use crate::learner::FIRST_DAY;

fn studied(id: usize, mistakes: &[Label]) -> Event {
    let puzzles = vec![puzzles::all()[id].puzzle()];
    let study = Study {
        puzzles,
        accuracy: Some((id % 101) as u8),
        mistakes: mistakes.to_vec(),
        missed_opening: None,
    };
    Event::Studied(GameId(id.to_string()), study)
}

fn minute(number: usize) -> DateTime {
    FIRST_DAY.at(0, 0, 0, 0) + (number as i64).minutes()
}

/// Few keys and few times, so that copies clash.
fn random_progress(rng: &mut ChaCha12Rng) -> Progress {
    let mut progress = Progress::default();
    for _ in 0..40 {
        let key = rng.random_range(0..5);
        let step =
            *[Try::Wrong, Try::Hinted, Try::SolvedAtLast, Try::SolvedCleanly].choose(rng).unwrap();
        let tried = |source| {
            Event::Tried(ChosenPuzzle { puzzle: puzzles::all()[key].puzzle(), source }, step)
        };
        let event = match rng.random_range(0..4) {
            0 => tried(PuzzleSource::Rated(PuzzleKind::Win)),
            1 => tried(PuzzleSource::Daily(FIRST_DAY + (key as i64).days())),
            2 => Event::Exercised(Lesson::ALL[key], rng.random_range(1..=5)),
            _ => studied(
                key,
                &[Label::MissedBlock, Label::Allowed(Motif::Fork)][..rng.random_range(0..=2)],
            ),
        };
        progress.note(event, minute(rng.random_range(0..4)));
    }
    progress
}

fn merged(ours: &Progress, theirs: &Progress) -> Progress {
    let mut merged = ours.clone();
    merged.merge(theirs.clone());
    merged
}

#[test]
fn merging_gives_one_result_in_any_order_and_any_number_of_times() {
    let rng = &mut ChaCha12Rng::seed_from_u64(1);
    for _ in 0..50 {
        let [a, b, c] = [(); 3].map(|()| random_progress(rng));
        let both = merged(&a, &b);
        assert_eq!(both, merged(&b, &a));
        assert_eq!(both, merged(&both, &a));
        assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
        assert!(both.puzzles_solved() >= a.puzzles_solved().max(b.puzzles_solved()));
    }
}

#[test]
fn progress_comes_back_whole_from_its_text() {
    let rng = &mut ChaCha12Rng::seed_from_u64(2);
    for _ in 0..20 {
        let document = Document { puzzles: Some(random_progress(rng)), ..Document::default() };
        assert_eq!(Document::parse(&document.to_compact_text()).unwrap(), document);
    }
}

#[test]
fn the_oldest_games_and_own_puzzles_make_way() {
    let mut progress = Progress::default();
    (0..600).for_each(|game| progress.note(studied(game, &[]), minute(game)));
    assert_eq!((progress.accuracies().len(), progress.accuracies()[0]), (500, 100));
    assert_eq!(progress.own_puzzles().count(), 400);
    let has =
        |index: usize| progress.own_puzzles().any(|own| *own == puzzles::all()[index].puzzle());
    assert_eq!([has(199), has(200)], [false, true]);
}

#[test]
fn the_commonest_mistake_is_of_recent_games_and_the_centre_comes_last() {
    let fork = Label::Allowed(Motif::Fork);
    let mut progress = Progress::default();
    let mut add = |games: std::ops::Range<usize>, mistakes: &[Label]| {
        games.for_each(|game| progress.note(studied(game, mistakes), minute(game)));
        progress.weakness().map(|it| (it.lesson, it.games, it.out_of))
    };
    assert_eq!(add(0..1, &[Label::Slip]), None);
    assert_eq!(add(1..4, &[Label::OffCentre]), Some((Lesson::Centre, 3, 4)));
    assert_eq!(add(4..6, &[Label::MissedBlock, fork]), Some((Lesson::Block, 2, 6)));
    assert_eq!(add(6..7, &[fork]), Some((Lesson::Fork, 3, 7)));
    assert_eq!(add(7..27, &[]), None);
}

#[test]
fn what_format_1_solved_stays_solved_and_unrated() {
    let text = r#"{"connect4_format": 1, "puzzles": {"solved": ["11321624223754"], "missed": []}}"#;
    let progress = Document::parse(text).unwrap().puzzles.unwrap();
    assert!(progress.is_solved(&puzzles::listed("11321624223754").unwrap().puzzle()));
    assert_eq!(progress.ratings(), Progress::default().ratings());
}

#[test]
fn an_impossible_value_is_named() {
    let faults = [
        (r#""lessons": {"fork": 99}"#, "lessons"),
        (
            r#""attempts": [{"moves": "8", "at": "2027-01-01T09:00:00", "clean": true}]"#,
            "attempts[0].moves",
        ),
        (
            r#""days": [{"date": "2027-02-30", "solved": true, "wrong": 0, "hinted": false}]"#,
            "days[0].date",
        ),
        (
            r#""games": [{"id": "a", "at": "2027-01-01T09:00:00", "accuracy": 101, "mistakes": []}]"#,
            "games[0].accuracy",
        ),
    ];
    for (part, field) in faults {
        let text = format!(
            r#"{{"connect4_format": 2, "puzzles": {{"solved": [], "missed": [], {part}}}}}"#
        );
        assert_eq!(
            Document::parse(&text),
            Err(FileFault::Impossible { field: format!("puzzles.{field}") })
        );
    }
}

#[test]
fn a_daily_puzzle_with_a_hint_is_not_solved_at_the_first_try() {
    let said = |steps: &[Try]| {
        let mut progress = Progress::default();
        let daily = progress.next_puzzle(PuzzleSource::Daily(FIRST_DAY), FIRST_DAY).unwrap();
        steps.iter().for_each(|&step| progress.note(Event::Tried(daily.clone(), step), minute(0)));
        words::learn::daily_state(progress.day(FIRST_DAY))
    };
    assert_eq!(said(&[Try::SolvedCleanly]), "Solved at the first try");
    assert_eq!(said(&[Try::Hinted, Try::SolvedAtLast]), "Solved with a hint");
    assert_eq!(said(&[Try::Wrong, Try::SolvedAtLast]), "Solved in 2 tries");
}
