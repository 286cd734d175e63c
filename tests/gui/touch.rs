//! A press counts only on what was there when it began.

use bevy::{input::touch::TouchPhase, prelude::*};
use connect4::internals::gui::navigation::{GoBack, Sheet};

use crate::headless::Headless;

fn on_a_phone(opponent: &str, position: &str) -> Headless {
    let mut game = Headless::new(opponent, position);
    game.resize(390.0, 844.0).settle();
    game
}

#[test]
fn a_slow_tap_outside_a_sheet_closes_it_and_presses_nothing_beneath() {
    let mut game = Headless::new("human", "44");
    // Sideways, the ends of the toolbar are beside the sheet.
    game.resize(1000.0, 400.0).settle();
    let card = game.reach("More");
    for frames_down in [0, 1, 10, 40] {
        game.press("Player 1").pause().touch(TouchPhase::Started, card).frames(frames_down);
        game.touch(TouchPhase::Ended, card).settle();
        assert_eq!(
            (game.sheet(), game.moves().as_str()),
            (Sheet::NONE, "44"),
            "{frames_down} frames"
        );
    }
}

#[test]
fn a_finger_that_was_down_before_a_sheet_closed_presses_nothing() {
    let mut game = on_a_phone("human", "44");
    for place in [game.reach("Reset"), game.over_column(1, 5.0)] {
        game.press("More").pause().touch(TouchPhase::Started, place).frames(1);
        game.send(GoBack).settle().touch(TouchPhase::Ended, place).settle();
        assert_eq!((game.sheet(), game.moves().as_str()), (Sheet::NONE, "44"));
    }
}

#[test]
fn the_second_half_of_a_double_tap_is_not_for_what_came_into_its_place() {
    for frames_between in [0, 3, 10, 17] {
        let mut game = on_a_phone("medium", "-");
        let twice = |game: &mut Headless, place| {
            game.pause().tap(place).frames(frames_between).tap(place).settle();
        };
        let tile = game.reach("Computer");
        twice(&mut game, tile);
        assert!(game.shows("Pick an opponent") && game.button("Medium").unwrap().is_chosen);

        let chick = game.reach("Beginner");
        twice(&mut game, chick);
        assert!(game.shows("beginner") && game.moves() == "-", "{frames_between} frames apart");

        let scrim = game.press("More").over_column(4, 5.0);
        twice(&mut game, scrim);
        assert_eq!((game.sheet(), game.moves().as_str()), (Sheet::NONE, "-"));
    }
}

#[test]
fn a_double_click_on_a_sheet_that_closes_at_once_drops_no_disc() {
    let mut game = on_a_phone("medium", "-");
    game.prefer(|settings| settings.motion = Some(connect4::internals::store::Motion::Reduced));
    let close = game.press("More").reach("Close");
    assert!(game.get::<connect4::internals::gui::layout::Layout>().column_at(close).is_some());
    game.pause().click_at(close).frames(8).click_at(close).settle();
    assert_eq!((game.sheet(), game.moves().as_str()), (Sheet::NONE, "-"));
}

#[test]
fn between_two_people_a_double_tap_is_one_move_however_long_its_second_half() {
    for (frames_between, frames_down, drift) in [(16, 1, 0.0), (20, 30, 0.0), (10, 1, 12.0)] {
        let mut game = on_a_phone("human", "-");
        let edge = game.over_column(4, 2.0).lerp(game.over_column(5, 2.0), 0.4);
        let second = edge + Vec2::X * drift;
        game.tap(edge).frames(frames_between).touch(TouchPhase::Started, second);
        game.frames(frames_down).touch(TouchPhase::Ended, second).settle();
        assert_eq!(game.moves(), "4", "{frames_between} frames apart");
        assert_eq!(game.pause().tap(edge).settle().moves(), "44");
    }
}

#[test]
fn two_quick_taps_on_one_button_both_count() {
    let mut game = on_a_phone("human", "-");
    let undo = game.keys("445").settle().reach("Undo");
    assert_eq!(game.tap(undo).frames(3).tap(undo).settle().moves(), "4");
}

#[test]
fn a_finger_that_scrolls_presses_nothing() {
    let mut game = Headless::new("medium", "-");
    game.resize(568.0, 320.0).settle().press("Computer");
    let start = game.reach("Hard");
    game.pause().swipe(start, Vec2::new(0.0, -30.0)).settle();
    assert!(game.button("Hard").unwrap().rect.center().y < start.y - 10.0);
    assert!(game.button("Medium").unwrap().is_chosen);
}
