//! The opponent as somebody: what it says, its stars, and the quiet screen.

use std::cmp::Reverse;

use bevy::prelude::*;
use connect4::internals::{
    engine::{Cancel, Level, Score, Solver},
    gui::links::OpenLink,
    session::{Controller, Options},
    store::{Animals, Files, MemoryStorage, Storage},
};

use crate::{
    headless::{Headless, options},
    scratch,
};

fn on_a_phone(options: Options, storage: impl Storage) -> Headless {
    let mut game = Headless::launch(options, storage);
    game.resize(390.0, 844.0).settle();
    game
}

pub fn win(game: &mut Headless) -> &mut Headless {
    play_out(game, |score| score)
}

pub fn lose(game: &mut Headless) -> &mut Headless {
    play_out(game, Reverse)
}

fn play_out<T: Ord>(game: &mut Headless, merit: fn(Option<Score>) -> T) -> &mut Headless {
    let mut solver = Solver::new();
    while game.settle().rules().outcome().is_none() {
        let board = game.rules().game();
        let scores = solver.column_scores(board, &Cancel::default()).unwrap();
        let best = board.legal_columns().max_by_key(|it| merit(scores[it.index()])).unwrap();
        game.keys(&best.to_string());
    }
    game
}

#[test]
fn a_newcomer_meets_the_chick_and_a_win_leads_to_the_rabbit() {
    let data = scratch::directory("newcomer");
    let mut game = on_a_phone(Options::default(), Files::in_directory(&data));
    assert_eq!(game.rules().seats().opponent(), Controller::Computer(Level::Beginner));
    win(&mut game).press("Next: Rabbit").settle();
    assert_eq!(game.moves(), "-");
    drop(game);

    let mut game = on_a_phone(Options::default(), Files::in_directory(&data));
    assert_eq!(game.rules().seats().opponent(), Controller::Computer(Level::Easy));
    assert!(game.press("Computer").shows("Stars: 2 of 18"), "{:?}", game.labels());
}

#[test]
fn a_look_for_the_board_needs_its_stars() {
    let mut game = on_a_phone(options("beginner", "-"), MemoryStorage::default());
    let open = |game: &Headless| ["Meadow", "Candy"].map(|it| game.button(it).unwrap().is_enabled);
    assert_eq!(open(game.press("Computer")), [false, false]);
    win(game.press("Go back")).press("Yes").settle();
    assert_eq!(open(game.press("Computer")), [true, false]);
}

#[test]
fn it_praises_a_block_above_the_prompt_unless_it_is_told_to_be_quiet() {
    for animals in [Animals::Lively, Animals::Quiet] {
        let mut game = on_a_phone(options("medium", "-"), MemoryStorage::default());
        game.prefer(|settings| settings.animals = animals);
        game.send(OpenLink("?pos=717161".into())).settle().keys("1");
        let mut has_spoken = false;
        game.until(|game| {
            let words = game.all::<Text>();
            has_spoken |= words.iter().any(|text| text.contains("Good block!"));
            game.moves().len() == 8 && game.is_still()
        });
        assert_eq!(has_spoken, animals == Animals::Lively);
        assert!(game.shows("Which column do you put a disc into?"));
    }
}
