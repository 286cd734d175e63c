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
    let review: Value = serde_json::from_str(&printed(&[GAME, "--json"])).unwrap();
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.len(), GAME.len());
    let open_three = json!({
        "column": 3, "score": 18, "best_score": 18, "best_columns": [3, 6], "grade": "best",
        "reason": "Column 3 makes three in row 1 with both ends open. Green can block only one.",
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

#[test]
fn the_table_has_a_row_a_move_and_then_the_turning_point() {
    let text = printed(&[GAME]);
    let (table, turning_point) = text.split_once("\n\n").unwrap();
    assert_eq!(table.lines().count(), 1 + GAME.len());
    assert!(
        table.lines().nth(5).unwrap().starts_with("   5  Blue    3       Best     Win in 2"),
        "{table}"
    );
    assert!(turning_point.starts_with("The turning point, before move 4:\n6 |"), "{text}");
    assert!(turning_point.contains("three in row 1 with both ends open"), "{text}");
}

#[test]
fn the_empty_grid_has_no_moves_to_grade() {
    assert_eq!(printed(&["-", "--json"]), "{\"moves\":[]}\n");
}

#[test]
fn a_bad_position_fails_and_names_the_move() {
    let output = review(&["4444444"]);
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8(output.stderr).unwrap().contains("move 7: column 4 is full"));
}
