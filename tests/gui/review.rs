//! The review, its retries and "Show threats", as a player meets them.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use connect4::internals::{
    coach::{Parity, Urgency},
    gui::{
        tween::Mark,
        ui::{Readout, Role},
    },
    store::{Motion, TextSize},
};

use crate::{
    headless::{FRAME, Headless},
    tidy::{assert_tidy, faults_at, is_inside},
};

/// Player 1 wastes a threat, allows a stack, and then misses the block.
const LOST: &str = "444325333543344755562657";

/// The review of a game that two people have just played, on a phone. Its opening is set up, which
/// spares the solver.
fn reviewing(moves: &str) -> Headless {
    let (opening, moves) = moves.split_at(16);
    let mut game = Headless::new("human", opening);
    game.resize(390.0, 844.0).keys(moves).settle().think().press("Review").settle();
    game
}

fn graph(game: &Headless) -> Rect {
    game.get::<Readout>().iter().find(|it| it.label.starts_with("Who was")).unwrap().rect
}

#[test]
fn a_lost_game_is_reviewed_retried_and_won_and_the_record_stands() {
    let mut game = Headless::new("medium", "121212");
    game.keys("7").settle().think();
    let recorded = game.rules().series().current().clone();
    assert_eq!(game.button("Review").unwrap().label, "Review, 1 moment");

    game.press("Review").think();
    assert_eq!(
        (game.text("Label"), game.text("Accuracy")),
        ("Missed win".into(), "Accuracy 0%".into())
    );
    assert!(
        !game.button("Back").unwrap().is_enabled,
        "the discs that were set up are not reviewed"
    );
    assert_eq!(game.press("Try again").keys("5").settle().think().settle().moves(), "12121252");
    assert_eq!(game.press("Try again").keys("1").settle().text("Headline"), "You won it!");
    game.press("Back to the review").press("Close").settle().assert_discs_match_grid();
    assert_eq!(*game.rules().series().current(), recorded);
    game.press("More")
        .press("Statistics")
        .until(|game| game.shows("Other games, 0 won · 0 drawn · 1 lost"));
}

#[test]
fn the_moments_come_in_turn_and_each_is_shown_with_real_discs() {
    let mut game = reviewing(LOST);
    assert_eq!((game.moves().as_str(), game.text("Label")), (&LOST[..22], "Missed block".into()));
    assert!(game.shows("Column 7: Blocks") && game.shows("Column 1: Loses now"));
    assert_eq!(game.marks(|mark| matches!(mark, Mark::Lit(_))).len(), 4);

    assert_eq!(game.press("Moment 1 of 3").settle().text("Label"), "Allowed stack");
    game.press("Show me").until(|game| game.rules().outcome().is_some()).settle();
    assert_eq!(game.moves(), format!("{}2766", &LOST[..20]));
    assert_eq!(game.marks(|mark| matches!(mark, Mark::Winner(_))).len(), 4);
    game.assert_discs_match_grid();

    assert_eq!(game.press("Moment 2 of 3").settle().moves(), LOST[..16]);
    assert_eq!(game.press("Next").settle().text("Place"), "Move 18");
    assert_eq!(game.press("3 moments").settle().moves(), LOST[..22]);
    game.resize(1280.0, 800.0).settle();
    assert_eq!(game.press("Wasted threat").settle().text("Place"), "Moment 3 of 3");
}

#[test]
fn a_line_that_is_shown_can_be_followed_even_with_reduced_motion() {
    let mut game = reviewing(LOST);
    game.prefer(|settings| settings.motion = Some(Motion::Reduced));
    game.press("Moment 1 of 3").think().press("Show me").until(|game| game.moves().len() == 21);
    for discs in 21..24 {
        let mut waited = Duration::ZERO;
        while game.moves().len() == discs {
            game.frames(1);
            waited += FRAME;
            assert!(waited < Duration::from_secs(1));
        }
        assert!(waited > Duration::from_millis(350), "{waited:?} after disc {discs}");
    }
}

#[test]
fn a_retry_that_is_right_leads_on_to_the_next_moment() {
    let mut game = reviewing(LOST);
    assert_eq!(game.think().press("Try again").settle().text("Headline"), "Find the block");
    assert!(!game.shows("Blocks"));
    assert_eq!(game.click_column(7).settle().think().frames(2).text("Headline"), "Blocked!");
    assert_eq!(game.press("Next moment").settle().text("Label"), "Allowed stack");
}

#[test]
fn a_pasted_game_is_stepped_through_and_other_lines_are_tried() {
    let moves = "4455326";
    let mut game = Headless::new("medium", "-");
    game.press("More").press("Set up a board").press("Type a position").keys("48").frames(2);
    assert!(!game.button("Set up").unwrap().is_enabled);
    game.key(Key::Backspace).keys(&moves[1..]).frames(1).key(Key::Enter).settle();
    game.press("Review").think();

    game.key(Key::Home).frames(1).key(Key::ArrowRight).frames(1).key(Key::ArrowRight).frames(1);
    assert_eq!(game.press("Next").moves(), "445");
    assert_eq!(game.keys("12").think().press("Real moves").moves(), "445");
    assert_eq!(game.key(Key::End).frames(1).key(Key::ArrowLeft).settle().moves(), moves[..6]);

    let graph = graph(&game);
    assert_eq!(game.click_at(graph.center().with_x(graph.min.x + 5.0)).settle().moves(), "-");
    assert_eq!(game.press("Go back").rules().series().game().to_string(), "-");
}

#[test]
fn threats_are_marked_during_play_and_count_as_help() {
    let mut game = Headless::new("human", "-");
    let threats = |game: &mut Headless| {
        let marks = game.settle().frames(2).marks(|mark| matches!(mark, Mark::Threat(..)));
        let mut threats = Vec::from_iter(marks.into_iter().filter_map(|mark| match mark {
            Mark::Threat(cell, icon, _) => Some((cell.to_string(), icon.row, icon.urgency)),
            _ => None,
        }));
        threats.sort_by(|a, b| a.0.cmp(&b.0));
        threats
    };
    assert_eq!(threats(game.keys("112233")), []);
    assert!(!game.rules().series().current().assisted);

    game.press("More").press("Settings").press("Show threats").press("Close");
    let ready = ("d1".to_owned(), Parity::Odd, Urgency::Ready);
    assert_eq!(threats(&mut game), [ready, ("d2".to_owned(), Parity::Even, Urgency::Waiting)]);
    assert_eq!(threats(game.keys("4")), []);
    assert!(game.rules().series().current().assisted);
}

#[test]
fn a_review_and_its_retry_are_tidy_at_every_size() {
    let mut game = reviewing(LOST);
    assert_tidy(game.think(), "a moment");
    // On the smallest phone the card needs no scrolling.
    faults_at(&mut game, Vec2::new(320.0, 568.0), TextSize::Normal);
    for element in game.get::<Readout>().iter().filter(|it| it.role == Role::Button) {
        assert!(is_inside(element.rect, element.visible), "{element:?}");
    }
    assert_tidy(game.press("Back").press("Back").press("Back").think(), "a move between moments");
    assert_tidy(game.keys("1").think().settle(), "a line of one's own");
    game.resize(390.0, 844.0).settle().press("3 moments").think().press("Try again");
    assert_tidy(game.keys("7").settle().think(), "a retry that is done");
}
