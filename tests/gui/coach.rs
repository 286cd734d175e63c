//! Hints, the row of truths, the review and puzzles, as a player meets them.

use bevy::input::keyboard::Key;
use connect4::{
    engine::{Cancel, Solver},
    gui::{tween::Mark, ui::Readout},
    rules::Column,
};

use crate::headless::Headless;

/// Player 1 overlooks an open three, and then player 2's column.
const LOST_GAME: &str = "445512172722";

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
fn the_row_of_truths_speaks_for_the_player_to_move_and_holds_up_nothing() {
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
fn a_lost_game_is_reviewed_retried_and_won_and_the_record_stands() {
    let mut game = Headless::new("medium", "121212");
    game.keys("7").settle();
    let recorded = game.rules().series().current().clone();
    assert_eq!(game.text("Headline"), "Player 2 wins!");

    game.press("Review").think().press("Try again").keys("5").settle();
    assert_eq!(game.moves(), "12121252");
    assert_eq!(game.press("Try again").keys("1").settle().moves(), "1212121");
    game.press("Back to the review").press("Go back").settle().assert_discs_match_grid();
    assert_eq!(*game.rules().series().current(), recorded);
    game.press("More")
        .press("Statistics")
        .until(|game| game.shows("Medium, 0 won · 0 drawn · 1 lost"));
}

#[test]
fn a_pasted_game_is_stepped_through_and_other_lines_are_tried() {
    let mut game = Headless::new("medium", "-");
    game.press("More").press("Open a position").keys("48").frames(2);
    assert!(!game.button("Review").unwrap().is_enabled);
    game.key(Key::Backspace).keys(&LOST_GAME[1..]).frames(1).key(Key::Enter).think();

    game.press("First").key(Key::ArrowRight).frames(1).key(Key::ArrowRight).frames(1);
    assert_eq!(game.press("Next").moves(), "445");
    assert_eq!(game.keys("36").think().press("Back to the real moves").moves(), "445");
    assert_eq!(game.press("Last").key(Key::ArrowLeft).settle().moves(), LOST_GAME[..11]);

    let graph =
        game.get::<Readout>().iter().find(|it| it.label.starts_with("Who was")).unwrap().rect;
    assert_eq!(game.click_at(graph.center().with_x(graph.min.x + 5.0)).settle().moves(), "-");
    assert_eq!(game.press("Go back").rules().series().game().to_string(), "-");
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
