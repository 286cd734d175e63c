//! The three ways to move, and the moves that must not count.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use connect4::internals::gui::{
    layout::Layout,
    tween::{Mark, WaitingDisc},
};

use crate::headless::Headless;

#[test]
fn the_first_click_plays_and_the_computer_answers() {
    let mut game =
        Headless::launch(default(), connect4::internals::store::MemoryStorage::default());
    assert_eq!(game.text("Headline"), "Your turn");
    assert_eq!(game.text("Prompt"), "Which column do you put a disc into?");
    assert!(game.shows("Player 1, blue, human") && game.shows("Player 2, green, beginner"));
    game.click_column(4).settle();
    assert!(game.moves().starts_with('4') && game.moves().len() == 2);
    assert!(game.text("Detail").starts_with("Player 2 has placed a green disc in row"));
    game.assert_discs_match_grid();
}

#[test]
fn a_click_anywhere_in_a_column_plays_it() {
    for (width, height) in [(1280.0, 800.0), (360.0, 640.0)] {
        let mut game = Headless::new("human", "-");
        game.resize(width, height).frames(2);
        let cell = game.over_column(2, 0.0).x - game.over_column(1, 0.0).x;
        for number in 1..=7 {
            for (across, up) in [(-0.49, -0.6), (0.49, 6.4), (0.0, 2.5)] {
                game.pause();
                game.click_at(game.over_column(number, up) + Vec2::X * across * cell).frames(20);
                assert_eq!(game.moves(), number.to_string());
                game.press("Undo");
            }
        }
        game.click_at(Vec2::ONE).settle();
        assert_eq!(game.moves(), "-");
    }
}

#[test]
fn digits_and_arrows_play() {
    let mut game = Headless::new("human", "-");
    game.key(Key::ArrowLeft).key(Key::Enter).frames(1);
    game.keys("7")
        .key(Key::ArrowRight)
        .key(Key::Space)
        .key(Key::ArrowLeft)
        .key(Key::Enter)
        .settle();
    assert_eq!(game.moves(), "3776");
}

#[test]
fn the_waiting_disc_follows_the_pointer_and_a_ghost_shows_the_landing() {
    let mut game = Headless::new("human", "66");
    game.hover(game.over_column(6, 5.0)).settle();
    assert_eq!(game.position_of::<WaitingDisc>().x, 2.0);
    let ghosts = game.marks(|mark| matches!(mark, Mark::Ghost(_)));
    assert!(matches!(ghosts[..], [Mark::Ghost(ghost)] if ghost.cell.to_string() == "f3"));
    game.hover(Vec2::ONE).settle();
    assert_eq!(game.marks(|mark| matches!(mark, Mark::Ghost(_))), []);
}

#[test]
fn the_ghost_leaves_with_the_mouse_and_returns_with_it() {
    let mut game = Headless::new("human", "-");
    let over_board = game.over_column(1, 2.0);
    let is_ghost = |mark: &Mark| matches!(mark, Mark::Ghost(_));
    assert_eq!(game.hover(over_board).leave_window().settle().marks(is_ghost), []);
    assert_eq!(game.leave_window().hover(over_board).settle().marks(is_ghost).len(), 1);
    assert_eq!(game.leave_window().settle().marks(is_ghost), []);
}

#[test]
fn a_dragged_disc_drops_over_a_column_and_glides_back_from_anywhere_else() {
    let mut game = Headless::new("human", "-");
    let lane = game.get::<Layout>().lane_y();
    let outside = game.button("Hint").unwrap().rect.center();

    game.hover(game.over_column(4, lane))
        .mouse(ButtonState::Pressed)
        .frames(1)
        .hover(outside)
        .frames(1);
    let under_pointer = game.get::<Layout>().window_to_board(outside);
    assert!(game.position_of::<WaitingDisc>().truncate().distance(under_pointer) < 0.01);
    game.mouse(ButtonState::Released).frames(3);
    assert!(!game.is_still(), "it glides, and does not jump");
    assert_eq!(game.settle().position_of::<WaitingDisc>().truncate(), Vec2::new(0.0, lane));
    assert_eq!((game.moves().as_str(), game.rules().series().current().assisted), ("-", false));

    game.hover(game.over_column(4, lane)).mouse(ButtonState::Pressed).frames(1);
    game.hover(game.over_column(2, 3.0)).frames(1).mouse(ButtonState::Released).settle();
    assert_eq!(game.moves(), "2");
}

#[test]
fn a_finger_slides_to_aim_and_lifts_to_drop() {
    let mut game = Headless::new("human", "-");
    let [start, end] = [1, 5].map(|number| game.over_column(number, 1.0));
    game.touch(TouchPhase::Started, start).frames(1).touch(TouchPhase::Moved, end).settle();
    assert_eq!(game.moves(), "-");
    game.touch(TouchPhase::Ended, end).settle();
    game.touch(TouchPhase::Started, start).frames(1).touch(TouchPhase::Canceled, start).settle();
    assert_eq!(game.moves(), "5");

    let undo = game.button("Undo").unwrap().rect.center();
    game.touch(TouchPhase::Started, undo).touch(TouchPhase::Ended, undo).settle();
    assert_eq!(game.moves(), "-", "a tap within one frame presses a button");
}

#[test]
fn a_full_column_shakes_says_so_and_keeps_the_turn() {
    for (number, opponent) in (1..=7).zip(["human", "medium"].into_iter().cycle()) {
        let full = number.to_string().repeat(6);
        let mut game = Headless::new(opponent, &full);
        let rest = game.hover(game.over_column(number, 1.0)).settle().position_of::<WaitingDisc>();
        game.click_column(number).frames(3);
        assert_ne!(game.position_of::<WaitingDisc>(), rest);
        assert_eq!(
            game.text("Prompt"),
            format!("Column {number} is full. Please choose another column.")
        );
        assert!(game.settle().position_of::<WaitingDisc>().distance(rest) < 0.001);
        assert_eq!(game.moves(), full);
        game.click_column(number % 7 + 1).settle();
        assert_eq!(game.rules().game().moves()[6].player.number(), 1);
        assert_eq!(game.text("Prompt"), "Which column do you put a disc into?");
    }
}

#[test]
fn keys_0_8_and_9_ask_for_the_number_of_a_column() {
    for key in ["0", "8", "9"] {
        let mut game = Headless::new("medium", "-");
        game.keys(key).settle();
        assert_eq!(game.text("Prompt"), "Please choose the number of a column, from 1 to 7.");
        assert_eq!(game.moves(), "-");
    }
}

#[test]
fn between_two_people_quick_moves_all_count_in_order() {
    for frames_between in [0, 1, 5, 20] {
        let mut game = Headless::new("human", "-");
        for number in [4, 3, 4, 5, 4, 3] {
            game.click_column(number).frames(frames_between);
        }
        game.frames(1).keys("4441").settle();
        assert_eq!(game.moves(), "4345434");
        game.assert_discs_match_grid();
    }
}

#[test]
fn a_double_click_plays_once() {
    for (frames_between, moves) in [(0, "4"), (1, "4"), (17, "4"), (21, "4"), (22, "44")] {
        let mut game = Headless::new("human", "-");
        game.click_column(4).frames(frames_between).click_column(4).settle();
        assert_eq!(game.moves(), moves, "{frames_between} frames of 16 ms apart");
    }
}

#[test]
fn against_the_computer_a_move_out_of_turn_is_dropped() {
    let mut game = Headless::new("medium", "-");
    game.click_column(1).click_column(2).frames(5).keys("3").frames(5).click_column(7).settle();
    assert!(game.moves().starts_with('1') && game.moves().len() == 2, "{}", game.moves());
}

#[test]
fn no_button_and_no_sheet_lets_a_click_through_to_the_board() {
    for (width, height) in [(1280.0, 800.0), (360.0, 640.0), (640.0, 360.0)] {
        let mut game = Headless::new("human", "-");
        game.resize(width, height).frames(2);
        for label in ["Undo", "Redo", "Reset", "Player 1", "Player 2", "More"] {
            // Not `press`, which would wait for those that are switched off.
            let place = game.reach(label);
            game.pause().click_at(place).frames(1).slide().frames(1);
            if game.button("Close").is_some() {
                // On a phone this lands on the sheet; beside the board, on the scrim, which closes it.
                game.click_at(game.over_column(1, 5.6))
                    .frames(20)
                    .key(Key::Escape)
                    .frames(2)
                    .slide();
            }
            assert_eq!(game.settle().moves(), "-", "{label}");
        }
    }
}
