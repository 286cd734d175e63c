//! Hints, the row of truths, the review and puzzles, as a player meets them.

use bevy::input::keyboard::Key;
use connect4::{
    engine::{Cancel, Solver},
    gui::{memory::Archive, tween::Mark, ui::Readout},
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

fn win_it_out(game: &mut Headless) {
    while game.rules().outcome().is_none() {
        let (_, right) = wrong_and_right(game);
        game.keys(&right.to_string()).settle();
    }
}

#[test]
fn a_hint_nudges_first_and_then_shows_the_column() {
    let mut game = Headless::new("medium", "-");
    game.press("Player 2").press("Human").press("Done").keys("121272").settle();
    assert!(!game.rules().series().current().assisted);
    let nudge = game.press("Hint").think().text("Detail");
    assert!(nudge.contains("threatens to win") && !nudge.contains("column"), "{nudge}");
    assert_eq!(game.marks(|mark| matches!(mark, Mark::Lit(_) | Mark::Foreseen(_))), []);

    assert!(game.press("Hint").think().text("Detail").to_lowercase().contains("column 2"));
    assert_eq!(game.marks(|mark| matches!(mark, Mark::Lit(_))).len(), 4);
    assert!(game.rules().series().current().assisted);
    assert_eq!(game.keys("2").settle().marks(|mark| matches!(mark, Mark::Lit(_))), []);
}

#[test]
fn the_row_of_truths_speaks_for_the_player_to_move_and_holds_up_nothing() {
    let mut game = Headless::new("human", "4455");
    game.press("More").press("Settings").press("Show").press("Done").think();
    assert!(
        game.shows("Column 3: Win in 2") && game.shows("Column 6: Win in 2"),
        "{:?}",
        game.labels()
    );
    assert_eq!(game.keys("3").frames(1).keys("1").frames(1).moves(), "445531");
    assert!(game.keys("u").think().shows("Column 1: Loss in 1"));
}

#[test]
fn a_lost_game_is_reviewed_retried_and_won_and_the_record_stands() {
    let mut game = Headless::new("medium", "121212");
    game.keys("7").settle();
    let recorded = game.rules().series().clone();
    assert_eq!(game.text("Headline"), "Player 2 wins!");

    game.press("Review").think();
    assert_eq!(game.moves(), "121212");
    assert!(game.spoken().starts_with("Move 7 · Column 7 · Blunder"), "{}", game.spoken());
    assert!(
        game.shows("Column 1: Win in 1")
            && !game.marks(|mark| matches!(mark, Mark::Lit(_))).is_empty()
    );

    game.press("Try again from here").keys("5").settle();
    assert_eq!(game.text("Detail"), "Player 2 answers in column 2 and wins.");
    assert_eq!(game.press("Try again").keys("1").settle().text("Headline"), "You won it!");
    game.press("Back to the review").press("Close").settle().assert_discs_match_grid();
    assert_eq!(*game.rules().series(), recorded);
    game.press("More")
        .press("Statistics")
        .until(|game| game.shows("Medium, 0 won · 0 drawn · 1 lost"));
}

#[test]
fn a_pasted_game_is_stepped_through_and_other_lines_are_tried() {
    let mut game = Headless::new("medium", "-");
    game.press("More").press("Open a position").frames(1).keys("48").frames(2);
    assert!(
        game.shows("Move 2: '8' is not a column") && !game.button("Review").unwrap().is_enabled
    );
    game.key(Key::Backspace).keys(&LOST_GAME[1..]).frames(1).key(Key::Enter).think();

    assert_eq!(
        game.press("First")
            .key(Key::ArrowRight)
            .key(Key::ArrowRight)
            .frames(1)
            .press("Next")
            .moves(),
        "445"
    );
    assert!(game.keys("36").think().spoken().starts_with("Your line · Column 6"));
    assert_eq!(game.press("Back to the real moves").moves(), "445");
    assert_eq!(game.press("Last").key(Key::ArrowLeft).settle().moves(), LOST_GAME[..11]);

    let graph = game
        .get::<Readout>()
        .iter()
        .find(|element| element.label.starts_with("Who was winning"))
        .unwrap()
        .rect;
    assert_eq!(game.click_at(graph.center().with_x(graph.min.x + 5.0)).settle().moves(), "-");
    assert_eq!(game.press("Close").rules().series().game().to_string(), "-");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_remembers_a_solution() {
    let mut game = Headless::new("medium", "-");
    game.press("Puzzles").press("Fork").settle();
    let start = game.moves();
    assert!(game.text("Headline").starts_with("Play blue and win in"));

    let (wrong, _) = wrong_and_right(&game);
    game.keys(&wrong.to_string()).settle();
    assert_eq!(
        (game.text("Headline").as_str(), game.moves().len()),
        ("Not that one", start.len() + 2)
    );
    win_it_out(game.press("Try again"));
    assert_eq!(game.text("Headline"), "Solved!");
    assert_ne!(game.press("Next puzzle").settle().moves(), start);
    game.press("Puzzles").until(|game| game.button("Fork").unwrap().label.contains("1 of"));
}

#[test]
fn a_missed_win_comes_back_as_a_puzzle() {
    let mut game = Headless::new("medium", "121212");
    game.keys("7").settle().think().until(|game| {
        !game.get::<Archive>().puzzles.shelf(connect4::session::Shelf::Missed).is_empty()
    });
    assert_eq!(game.press("Puzzles").press("Your missed wins").settle().moves(), "121212");
    assert_eq!(game.keys("1").settle().text("Headline"), "Solved!");
}
