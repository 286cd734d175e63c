//! Keys, and where the focus goes.

use bevy::{input::keyboard::Key, prelude::*};
use connect4::internals::gui::{
    input::keys::BINDINGS,
    navigation::Sheet,
    tween::WaitingDisc,
    ui::{Operate, Readout},
};

use crate::{
    access::{focused, tab_to},
    headless::Headless,
};

#[test]
fn a_wrong_letter_asks_for_a_number() {
    for letter in ["q", "y", "ж"] {
        let mut game = Headless::new("human", "-");
        assert_eq!(game.keys(letter).settle().text("Prompt"), "Please enter a number.", "{letter}");
    }
}

#[test]
fn on_a_russian_layout_the_letters_work_and_the_question_mark_drops_nothing() {
    let mut game = Headless::new("human", "-");
    let russian = |letter: &str| Key::Character(letter.into());
    game.keys("44").settle();
    assert_eq!(game.key_at(KeyCode::KeyU, russian("г")).settle().moves(), "4");
    assert_eq!(game.key_at(KeyCode::KeyR, russian("к")).settle().moves(), "44");
    assert_ne!(game.key_at(KeyCode::KeyH, russian("р")).think().text("Advice"), "");
    game.key_at(KeyCode::Digit7, russian("?")).keys("1").settle();
    assert_eq!((game.sheet(), game.moves().as_str()), (Sheet::HELP, "44"));
}

#[test]
fn help_prints_every_line_of_the_table() {
    let mut game = Headless::new("human", "?board=7x6-popout-swap&moves=4");
    game.key(Key::F1).settle();
    for binding in &BINDINGS {
        assert!(game.shows(&(binding.meaning)()), "{:?}", binding.keys);
    }
    assert!(
        game.shows("U, Ctrl+Z, Undo") && game.shows("Enter, Space, Drop"),
        "{:?}",
        game.labels()
    );
}

#[test]
fn down_scrolls_a_sheet_or_drops_a_disc_and_never_both() {
    let mut game = Headless::new("human", "-");
    game.resize(568.0, 320.0)
        .prefer(|settings| settings.text_size = connect4::internals::store::TextSize::Largest);
    let is_scrolled =
        |game: &mut Headless| game.all::<ScrollPosition>().iter().any(|at| at.y > 0.0);
    assert!(is_scrolled(game.open(Sheet::HELP).key(Key::ArrowDown).settle()));
    assert_eq!(game.key(Key::Escape).settle().moves(), "-");
    assert!(!is_scrolled(game.key(Key::ArrowDown).settle()));
    assert_eq!(game.moves(), "4");
}

#[test]
fn enter_drops_in_the_column_that_has_the_ring() {
    let mut game = Headless::new("human", "-");
    let column =
        game.get::<Readout>().iter().find(|it| it.label == "Column 6, empty").unwrap().entity;
    game.key(Key::ArrowLeft).frames(1).send(Operate::Focus(column)).settle();
    assert_eq!(game.position_of::<WaitingDisc>().x, 2.0);
    assert_eq!(game.key(Key::Enter).settle().moves(), "6");
}

#[test]
fn enter_on_a_button_that_has_been_switched_off_drops_nothing() {
    let mut game = Headless::new("human", "-");
    tab_to(game.keys("4").settle(), "Undo").key(Key::Enter).settle();
    assert_eq!(game.key(Key::Enter).settle().moves(), "-");
}

#[test]
fn a_sheet_takes_the_focus_keeps_it_and_gives_it_back() {
    let mut game = Headless::new("human", "-");
    assert_eq!(focused(tab_to(&mut game, "More").key(Key::Enter).settle()), "Close");
    for _ in 0..20 {
        assert_ne!(focused(game.key(Key::Tab).frames(1)), "", "the focus is under the sheet");
    }
    tab_to(&mut game, "Settings").key(Key::Enter).settle();
    assert_eq!(focused(game.key(Key::Escape).settle()), "More");

    tab_to(&mut game, "Player 1, red, human, 0 wins. Change").key(Key::Enter).settle();
    assert!(focused(game.keys("Ada").key(Key::Enter).settle()).starts_with("Ada"));
    assert_eq!(game.moves(), "-");
}

#[test]
fn y_and_n_answer_the_replay_prompt() {
    let mut game = Headless::new("human", "-");
    assert_eq!(game.keys("1212121").settle().keys("y").settle().moves(), "-");
    game.keys("1212121").settle().keys("n").frames(1);
    assert_eq!(game.app.should_exit(), Some(AppExit::Success));
    assert!(game.settle().shows("Thanks for playing!"), "which only a page lives to show");
    assert_eq!(game.press("New game").moves(), "-");
}
