//! Lessons, puzzles, the daily tile and the progress page, as a player meets them on a phone.

use bevy::prelude::*;
use connect4::internals::{
    coach::lessons::Lesson,
    engine::{Cancel, Level, Solver},
    gui::{persistence::Archive, requests::Share, tween::WaitingDisc, ui::Today},
    session::{Controller, DrillState},
    store::Motion,
    words,
};

use crate::headless::Headless;

const PHONE: Vec2 = Vec2::new(320.0, 568.0);

fn on_a_phone() -> Headless {
    let mut game = Headless::new("medium", "-");
    game.resize(PHONE.x, PHONE.y).prefer(|settings| settings.motion = Some(Motion::Reduced));
    game
}

/// Waits for every disc that falls by itself.
pub fn watch(game: &mut Headless) -> &mut Headless {
    let is_quiet = |game: &mut Headless| {
        let rules = game.rules();
        rules.computer_move().is_none() && rules.questions().is_empty() && game.is_still()
    };
    game.frames(2).until(is_quiet).frames(2)
}

/// The worst and the best column of the position on the board.
fn worst_and_best(game: &Headless) -> [usize; 2] {
    let mut solver = Solver::with_table_bytes(1 << 20);
    let scores = solver.column_scores(game.rules().game(), &Cancel::default()).unwrap();
    let scored = || scores.iter().zip(1..).filter(|(score, _)| score.is_some());
    [scored().min(), scored().max()].map(|scored| scored.unwrap().1)
}

pub fn err(game: &mut Headless) -> &mut Headless {
    let [worst, _] = worst_and_best(game);
    watch(game.pause().click_column(worst))
}

pub fn solve(game: &mut Headless) -> &mut Headless {
    while !matches!(game.rules().drill_state(), Some(DrillState::Done(_))) {
        let ([_, best], before) = (worst_and_best(game), game.moves());
        assert_ne!(watch(game.pause().click_column(best)).moves(), before);
    }
    game
}

/// The button that leads on can be pressed with no scrolling.
fn go_on<'a>(game: &'a mut Headless, label: &str) -> &'a mut Headless {
    let button = game.button(label).unwrap_or_else(|| panic!("no {label} in {:?}", game.labels()));
    assert_eq!(button.visible, button.rect, "{}", game.spoken());
    game.assert_discs_match_grid();
    watch(game.press(label))
}

#[test]
fn every_lesson_can_be_played_on_the_smallest_phone() {
    let mut game = on_a_phone();
    watch(game.press("Learn").press("Make four"));
    for lesson in Lesson::ALL {
        assert!(game.shows(&words::learn::lesson_title(lesson)));
        for _ in 1..lesson.scenes().len() {
            go_on(&mut game, "Next");
        }
        go_on(&mut game, "Now you try");
        go_on(err(&mut game), "Try again");
        for _ in 1..lesson.exercises().len() {
            go_on(solve(&mut game), "Next");
        }
        assert_eq!(solve(&mut game).text("Headline"), "Lesson done!");
        assert!(!game.is_visible::<WaitingDisc>(), "nobody is to move in {lesson:?}");
        go_on(&mut game, if lesson.following().is_some() { "Next lesson" } else { "Play Perfect" });
    }
    assert_eq!(game.rules().seats().opponent(), Controller::Computer(Level::Perfect));
    game.press("Learn");
    assert!(game.shows("10 of 10") && game.shows("5 of 5") && game.shows("2 of 2"));
}

#[test]
fn back_leads_from_a_lesson_to_learn_and_from_there_to_the_game_as_it_was() {
    let mut game = Headless::new("human", "-");
    game.keys("44").settle().press("More").press("Learn").press("Block");
    assert!(game.press("Go back").shows("Make four"));
    assert!(game.press("Your progress").press("Go back").shows("Make four"));
    assert_eq!(game.press("Go back").settle().moves(), "44");
}

#[test]
fn the_daily_tile_keeps_a_streak_and_shares_a_result() {
    let mut game = on_a_phone();
    let first = solve(watch(game.press("Learn").press("Today"))).rules().game().prefix(10);
    assert!(game.shows("1 day in a row"));
    let place = game.press("Close").settle().press("Learn").reach("Share your result");
    let mut shares = game.get::<Messages<Share>>().get_cursor_current();
    game.pause().click_at(place).frames(1);
    let shared: Vec<&Share> = shares.read(game.get::<Messages<Share>>()).collect();
    assert!(
        matches!(shared[..], [Share::Result(text, link)] if text.contains("\n🟩\n") && link.starts_with("daily=")),
        "{shared:?}"
    );

    // With no clipboard, the result is shown to be copied by hand.
    if game.frames(2).button("Dismiss").is_some() {
        game.press("Dismiss");
    }

    let tomorrow = game.get::<Today>().tomorrow().unwrap();
    game.app.insert_resource(Today(tomorrow));
    assert!(game.frames(2).shows("A new one every day, 1 day in a row"));
    assert_ne!(solve(watch(game.press("Today"))).rules().game().prefix(10), first);
    assert!(game.shows("2 days in a row"));
}

#[test]
fn a_lost_game_becomes_a_puzzle_and_points_to_its_lesson() {
    let mut game = Headless::new("human", "-");
    game.keys("717161").settle().keys("5").settle().keys("1").think();
    game.until(|game| game.get::<Archive>().puzzles.weakness().is_some());
    watch(game.press("More").press("Learn").press("From your games, 1"));
    assert_eq!(game.moves(), "717161");
    solve(&mut game).press("More puzzles").press("Your progress");
    assert!(game.shows("Missed block") && game.shows("In your first game"));
    assert_eq!(game.press("Practise it").rules().course().unwrap().lesson(), Lesson::Block);
}

#[test]
fn match_me_is_among_the_opponents() {
    let mut game = on_a_phone();
    assert_eq!(
        game.press("Computer").press("Match me").rules().seats().opponent(),
        Controller::Matching
    );
}
