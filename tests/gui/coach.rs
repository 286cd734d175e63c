//! Hints, the column scores and puzzles, as a player meets them.

use bevy::ui::BackgroundColor;
use connect4::internals::{
    engine::{Cancel, Solver},
    gui::{tween::Mark, ui::Readout},
    rules::{Column, Player},
    session::Colour,
};

use crate::headless::Headless;

/// The worst column and the best.
fn wrong_and_right(game: &Headless) -> (Column, Column) {
    let scores = Solver::new().column_scores(game.rules().game(), &Cancel::default()).unwrap();
    let legal = || game.rules().game().legal_columns();
    (
        legal().min_by_key(|column| scores[column.index()]).unwrap(),
        legal().max_by_key(|column| scores[column.index()]).unwrap(),
    )
}

#[test]
fn a_hint_nudges_first_and_then_shows_the_column() {
    let mut game = Headless::new("medium", "-");
    game.press("Two players").keys("121272").settle();
    assert!(!game.rules().series().current().assisted);
    let nudge = game.press("Hint").think().text("Advice");
    assert!(nudge.contains("threatens to win") && !nudge.contains("column"), "{nudge}");
    assert_eq!(game.marks(|mark| matches!(mark, Mark::Lit(_) | Mark::Foreseen(_))), []);

    assert!(game.press("Show me where").think().text("Advice").to_lowercase().contains("column 2"));
    assert_ne!(game.marks(|mark| matches!(mark, Mark::Lit(_))), []);
    assert!(game.rules().series().current().assisted);
    assert_eq!(game.keys("2").settle().marks(|mark| matches!(mark, Mark::Lit(_))), []);
}

#[test]
fn the_column_scores_speak_for_the_player_to_move_and_hold_up_nothing() {
    let mut game = Headless::new("human", "4455");
    game.press("More").press("Settings").press("Show").press("Close").think();
    assert!(
        game.shows("Column 3: Win in 2") && game.shows("Column 6: Win in 2"),
        "{:?}",
        game.labels()
    );
    assert_eq!(game.keys("3").frames(1).keys("1").frames(1).moves(), "445531");
    assert!(game.keys("u").think().shows("Column 1: Los"), "{:?}", game.labels());
}

#[test]
fn a_winning_column_has_the_colour_of_the_player_to_move() {
    for (moves, mover) in [("4455", Player::One), ("14455", Player::Two)] {
        let mut game = Headless::new("human", moves);
        game.press("More").press("Settings").press("Show").press("Close").think();
        let win = game.get::<Readout>().iter().find(|it| it.label.contains("Win in 2")).unwrap();
        let ground = game.app.world().get::<BackgroundColor>(win.entity).unwrap().0.to_srgba();
        let seen = if ground.red > ground.blue { Colour::Red } else { Colour::Blue };
        assert_eq!(seen, game.rules().seats().colour(mover), "{moves}");
    }
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_leads_on_to_the_next() {
    let mut game = Headless::new("medium", "-");
    let start = game.press("Learn").press("Find the win").settle().moves();
    let (wrong, _) = wrong_and_right(&game);
    assert_eq!(game.keys(&wrong.to_string()).settle().moves().len(), start.len() + 2);
    game.press("Try again");
    while game.rules().outcome().is_none() {
        let (_, right) = wrong_and_right(&game);
        game.keys(&right.to_string()).settle();
    }
    assert_ne!(game.press("Next puzzle").settle().moves(), start);
}
