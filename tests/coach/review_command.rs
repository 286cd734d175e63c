//! `connect4 review`, run as a program.

use std::process::{Command, Output};

use serde_json::{Value, json};

/// Player 2 allows an open three in row 1.
const GAME: &str = "4455326";

fn review(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_connect4")).arg("review").args(arguments).output().unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = review(arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn json_grades_every_move_from_the_movers_side() {
    let review = json(&[GAME]);
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.len(), GAME.len());
    let open_three = json!({
        "column": 3, "score": 18, "best_score": 18, "best_columns": [3, 6], "grade": "best",
        "reason": "Column 3 makes three in row 1 with both ends open. Green can block only one end.",
        "label": "best",
    });
    assert_eq!(moves[4], open_three);
    assert_eq!(
        (&moves[0]["score"], &moves[1]["score"], &moves[3]["score"]),
        (&json!(1), &json!(-1), &json!(-18))
    );
    for graded in moves {
        assert!(graded["grade"] == "best" || graded["reason"].is_string(), "{graded}");
    }
}

fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&printed(&[arguments, &["--json"]].concat())).unwrap()
}

#[test]
fn json_opens_on_the_missed_block_whose_grade_is_still_good() {
    let review = json(&["2731435"]);
    assert_eq!(review["moves"][5]["grade"], "good");
    assert_eq!(review["moves"][5]["label"], "missed-block");
    assert_eq!(review["accuracy"], json!([80, 30]));
    let missed_block = json!({
        "move": 6, "label": "missed-block", "best_columns": [5], "line": [3, 5],
        "reason": "Column 3 lets Blue make four in row 1. Column 5 was the block.",
    });
    assert_eq!(review["moments"][0], missed_block);
}

#[test]
fn the_moments_are_the_losers_unless_a_player_is_named() {
    let first = |arguments: &[&str]| {
        let moment = json(arguments)["moments"][0].take();
        format!("{} {}", moment["move"], moment["label"].as_str().unwrap())
    };
    assert_eq!(first(&["452512213"]), "8 missed-block");
    assert_eq!(first(&["452512213", "--player", "2"]), "8 missed-block");
    assert_eq!(first(&["452512213", "--player", "1"]), "7 missed-win");
    let refused = review(&[GAME, "--player", "3"]);
    assert!(!refused.status.success());
    assert!(String::from_utf8(refused.stderr).unwrap().contains("the players are 1 and 2"));
}

#[test]
fn the_table_has_a_row_a_move_and_then_the_accuracy_and_the_moments() {
    let text = printed(&[GAME]);
    let [table, accuracy, moment] = text.split("\n\n").collect::<Vec<_>>()[..] else {
        panic!("{text}")
    };
    assert_eq!(table.lines().count(), 1 + GAME.len());
    let row = "   4  Green   5       Allowed open three  Loss in 2   3: Win in 19";
    assert!(table.lines().nth(4).unwrap().starts_with(row), "{table}");
    assert_eq!(accuracy, "Accuracy of Blue: 90%\nAccuracy of Green: 42%");
    assert!(moment.starts_with("Moment 1 of 1, before move 4: Allowed open three\n6 |"), "{text}");
    assert!(moment.ends_with("The line, by column: 5, 3, 2, 6.\n"), "{text}");
}

#[test]
fn the_empty_grid_has_no_moves_to_grade() {
    let nothing = json!({
        "moves": [], "accuracy": [null, null], "moments": [], "losing_move": null, "deciding_gap": null,
    });
    assert_eq!(json(&["-"]), nothing);
}

#[test]
fn a_bad_position_fails_and_names_the_move() {
    let output = review(&["4444444"]);
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8(output.stderr).unwrap().contains("move 7: column 4 is full"));
}

#[test]
fn moves_may_count_from_0_but_a_board_has_none_to_review() {
    assert_eq!(json(&["3344215", "--zero-based"]), json(&[GAME]));
    let output = review(&["000000000000000000000000000000000002201100"]);
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8(output.stderr).unwrap().contains("no order of moves"));
}
