//! Undo, Redo and Reset, and a computer that may be in the middle of something.

use connect4::internals::{rules::Player, session::Options, store::MemoryStorage};

use crate::headless::{Headless, options};

#[test]
fn between_two_people_undo_and_redo_go_one_disc_at_a_time() {
    let mut game = Headless::new("human", "-");
    game.keys("445").frames(1);
    assert_eq!(game.press("Undo").press("Undo").moves(), "4");
    assert_eq!(game.press("Redo").moves(), "44");
    game.keys("1").settle().assert_discs_match_grid();
    assert!(!game.button("Redo").unwrap().is_enabled);
}

#[test]
fn against_the_computer_they_go_to_the_persons_turn() {
    let mut game = Headless::new("easy", "-");
    let first = game.keys("4").settle().moves();
    let second = game.keys("3").settle().moves();
    assert_eq!(game.press("Undo").settle().moves(), first);
    assert_eq!(game.press("Undo").settle().moves(), "-");
    assert_eq!(game.press("Redo").settle().moves(), first);
    assert_eq!(game.press("Redo").settle().moves(), second);
    assert!(game.rules().series().current().assisted);
}

/// At every third frame from the person's drop to the end of the computer's.
#[test]
fn the_computers_move_never_lands_after_a_reset_or_an_undo() {
    for label in ["Reset", "Undo"] {
        let mut game = Headless::new("medium", "-");
        for delay in (1..80).step_by(3) {
            game.keys("4").frames(delay).press(label).think().frames(3);
            assert_eq!(game.moves(), "-", "{label} after {delay} frames");
            game.assert_discs_match_grid();
        }
    }
}

#[test]
fn the_computer_thinks_while_the_disc_falls_and_moves_when_it_has_landed() {
    let mut game = Headless::new("medium", "-");
    game.app.world_mut().resource_mut::<bevy::time::Time<bevy::time::Virtual>>().pause();
    game.keys("4").until(|game| game.rules().computer_move().is_some()).frames(5);
    assert_eq!(
        (game.moves().as_str(), game.count::<connect4::internals::gui::tween::Falling>()),
        ("4", 1)
    );
}

#[test]
fn when_the_computer_opened_undo_stops_at_the_persons_first_turn() {
    let mut game = Headless::launch(
        Options { starter: Some(Player::Two), ..options("medium", "-") },
        MemoryStorage::default(),
    );
    let opening = game.settle().moves();
    assert!(opening.len() == 1 && opening != "-" && !game.button("Undo").unwrap().is_enabled);
    assert_eq!(game.keys("1").settle().keys("uuu").settle().moves(), opening);
    assert_eq!(game.rules().person_to_move(), Some(Player::One));
    assert_eq!(game.press("Reset").settle().rules().game().moves()[0].player, Player::Two);
}

#[test]
fn redo_of_a_move_that_was_never_answered_lets_the_computer_answer() {
    let mut game = Headless::new("medium", "-");
    assert_eq!(game.keys("4ur").settle().moves().len(), 2);
}

#[test]
fn undoing_a_win_takes_it_off_the_tally() {
    let mut game = Headless::new("medium", "121212");
    assert!(game.keys("1").settle().shows("1 win"));
    assert!(!game.press("Undo").settle().shows("1 win"));
    assert_eq!(game.rules().person_to_move(), Some(Player::One));
}

#[test]
fn a_seed_gives_the_same_game_whatever_was_undone() {
    let straight = "1762"
        .chars()
        .fold(&mut Headless::new("beginner", "-"), |game, key| game.keys(&key.to_string()).settle())
        .moves();
    let mut wavering = Headless::new("beginner", "-");
    for key in "1762".chars() {
        wavering.keys("4").frames(3).keys("u").keys(&key.to_string()).settle();
    }
    assert_eq!(wavering.moves(), straight);
}

#[test]
fn undo_brings_back_a_game_that_was_reset_and_a_score_that_was_cleared() {
    let mut game = Headless::new("human", "-");
    game.keys("1212121").settle().press("Yes").keys("44").settle();
    assert_eq!(game.press("Reset").moves(), "-");
    assert_eq!(game.press("Undo").moves(), "44");
    assert!(!game.press("Player 1").press("Clear the score").press("Done").shows("1 win"));
    assert!(game.press("Undo").shows("1 win"));
}
