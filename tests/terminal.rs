//! The terminal game and `show`, through the real binary.

#[path = "support/games.rs"]
#[expect(dead_code, reason = "the 69 lines are for the rules' and the window's tests")]
mod games;
#[path = "support/scratch.rs"]
mod scratch;

use std::{
    fs,
    io::Write,
    process::{Command, Output, Stdio},
};

const PROMPT: &str = "Which column do you put a disc into?";
const AGAIN: &str = "Do you want to play another game?";

fn connect4(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_connect4"));
    command.args(arguments.split(' ').filter(|word| !word.is_empty()));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    // The game may rightly end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn printed(arguments: &str, input: &str) -> String {
    let output = feed(&mut connect4(arguments), input.as_bytes());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// What is printed, less the grids.
fn sentences(arguments: &str, input: &str) -> Vec<String> {
    let is_grid = |line: &str| line.starts_with("   ") || line.get(1..3) == Some(" |");
    printed(arguments, input).lines().filter(|line| !is_grid(line)).map(str::to_owned).collect()
}

fn complaint(command: &mut Command) -> String {
    let output = feed(command, b"");
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(!complaint.contains("panicked"), "{complaint}");
    complaint
}

fn one_a_line(moves: &str) -> String {
    moves.chars().flat_map(|digit| [digit, '\n']).collect()
}

#[test]
fn a_move_prints_the_grid_and_then_what_was_placed() {
    let upper_rows: String = (2..=6).rev().map(|row| format!("{row} | | | | | | | |\n")).collect();
    let foot = "   - - - - - - -\n   1 2 3 4 5 6 7";
    let expected = format!(
        "{upper_rows}1 | | | | | | | |\n{foot}\n{PROMPT}\n{upper_rows}1 | | | |R| | | |\n{foot}\n\
         Player 1 has placed a red disc in row 1, column 4.\n{PROMPT}\n"
    );
    assert_eq!(printed("play --opponent human", " 4 \r\n"), expected);
}

#[test]
fn bad_answers_are_named_and_keep_the_turn() {
    let long_line = "7".repeat(100_000);
    let input = format!("four\n\n{long_line}\n0\n-1\n8\n12345678901234567890\n4\n5\n");
    let mut said = sentences("play --opponent human --position 444444", &input);
    said.retain(|sentence| sentence != PROMPT);
    let mut expected = vec!["Please enter a number."; 3];
    expected.extend(["Please choose the number of a column, from 1 to 7."; 4]);
    expected.push("Column 4 is full. Please choose another column.");
    expected.push("Player 1 has placed a red disc in row 1, column 5.");
    assert_eq!(said, expected);
}

#[test]
fn bytes_that_are_not_text_are_not_a_number() {
    let output = feed(&mut connect4("play"), b"\xff\xfe\n");
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("Please enter a number."));
}

#[test]
fn the_example_games_end_with_the_right_words() {
    for example in games::examples() {
        let said = sentences("play --opponent human", &one_a_line(example.moves));
        let ending = match example.outcome_name {
            "player1" => vec!["Player 1 wins!", AGAIN],
            "player2" => vec!["Player 2 wins!", AGAIN],
            "draw" => vec!["It's a draw!", AGAIN],
            _ => vec![PROMPT],
        };
        assert_eq!(said[said.len() - ending.len()..], ending, "{}", example.moves);
    }
}

#[test]
fn only_yes_starts_another_game() {
    for (answer, again) in [
        ("yes", true),
        (" YeS \r", true),
        ("y", true),
        ("no", false),
        ("yes please", false),
        ("", false),
    ] {
        let said = sentences("play --opponent human --position 121212", &format!("1\n{answer}\n"));
        assert_eq!(said.last().unwrap(), if again { PROMPT } else { AGAIN }, "{answer:?}");
    }
}

#[test]
fn the_computer_answers_and_the_lone_person_is_just_player() {
    let said = sentences("play --seed 1", "4\n");
    assert_eq!(said[1], "Player has placed a blue disc in row 1, column 4.");
    assert!(said[2].starts_with("Player 2 has placed a green disc in row"), "{said:?}");
}

#[test]
fn the_computer_moves_at_once_when_the_position_is_its_turn() {
    assert_eq!(
        sentences("play --position 12121", ""),
        ["Player 2 has placed a green disc in row 4, column 1.", PROMPT]
    );
}

#[test]
fn names_colours_and_the_starter_follow_the_options() {
    let options = "play --opponent human --name1 Zoë --name2 Ωμέγα --colour2 orange --first 2 --position 121212";
    let said = sentences(options, "1\ny\n3\n");
    assert_eq!(said[1..3], ["Ωμέγα has placed an orange disc in row 4, column 1.", "Ωμέγα wins!"]);
    assert_eq!(said[5], "Ωμέγα has placed an orange disc in row 1, column 3.");
}

#[test]
fn a_seed_makes_a_game_repeatable() {
    let play =
        |seed: u32| printed(&format!("play --opponent easy --seed {seed}"), &one_a_line("4455331"));
    assert_eq!(play(7), play(7));
    assert!((0..8).any(|seed| play(seed) != play(7)));
}

#[test]
fn a_hint_nudges_first_and_names_the_column_second() {
    let said = sentences("play --position 121212", "hint\nHINT\n");
    assert!(said[1].contains("win") && !said[1].contains('1'), "{said:?}");
    assert!(said[3].to_lowercase().contains("column 1"), "{said:?}");
}

#[test]
fn discs_are_coloured_only_where_colour_is_wanted() {
    let has_colour = |command: &mut Command| feed(command, b"").stdout.contains(&0x1b);
    assert!(has_colour(connect4("show 44").env("CLICOLOR_FORCE", "1")));
    assert!(!has_colour(connect4("show 44").env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")));
    assert!(!has_colour(&mut connect4("show 44")));
}

#[test]
fn show_gives_the_outcome_as_json() {
    for example in games::examples() {
        let json: serde_json::Value =
            serde_json::from_str(&printed(&format!("show {} --json", example.moves), "")).unwrap();
        let expected = serde_json::json!({ "moves": example.moves, "outcome": example.outcome_name, "winning_cells": example.winning_cells });
        assert_eq!(json, expected);
    }
    assert_eq!(sentences("show -", ""), ["Player 1 is to move."]);
}

#[test]
fn bad_options_name_their_cause() {
    let cases = [
        ("show 4444444", "move 7: column 4 is full"),
        ("play --position 40", "columns count from 1"),
        ("play --opponent cat", "human, beginner, easy, medium, hard, expert, perfect"),
        ("play --colour1 red --colour2 RED", "both players cannot be red"),
        ("play --name1 abcdefghijklmnopqrstuvwxy", "at most 24 characters"),
        ("play --first 3", "the players are 1 and 2"),
    ];
    for (arguments, cause) in cases {
        let complaint = complaint(&mut connect4(arguments));
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = connect4("play --opponent human").spawn().unwrap();
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all(b"1\n2\n");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_sentence_points_to_the_terminal_game() {
    for display in ["", "/nowhere"] {
        let complaint = complaint(
            connect4("")
                .env("DISPLAY", "")
                .env("WAYLAND_DISPLAY", display)
                .env_remove("WAYLAND_SOCKET"),
        );
        assert!(
            complaint.contains("`connect4 play`") && complaint.lines().count() == 1,
            "{complaint}"
        );
    }
}

#[test]
fn the_terminal_game_saves_nothing() {
    let data = scratch::directory("saves-nothing");
    feed(
        connect4("play --opponent human").env("CONNECT4_DATA_DIR", &data),
        one_a_line("1212121").as_bytes(),
    );
    assert_eq!(fs::read_dir(data).unwrap().count(), 0);
}

#[test]
fn undo_takes_back_the_reply_too_and_quit_ends_the_game() {
    let said = sentences("play --seed 1", "undo\n4\nUndo\n4\nquit\n4\n");
    assert_eq!(said[..3], [PROMPT, "There is no move to take back.", PROMPT]);
    assert_eq!(said[3], "Player has placed a blue disc in row 1, column 4.");
    assert_eq!(said[5..7], [PROMPT, PROMPT]);
    assert_eq!(said[7..], said[3..6]);
}

#[test]
fn help_lists_the_words_and_is_not_advertised_to_a_pipe() {
    let help = printed("play", "help\n");
    assert!(["hint", "undo", "quit"].iter().all(|word| help.contains(word)), "{help}");
    assert!(!printed("play", "").contains("help"));
}
