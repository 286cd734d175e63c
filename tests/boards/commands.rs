//! Boards through the real binary.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
};

use connect4::rules::Game;

use crate::{
    forms::{self, Damage},
    program::{file, run, start},
};

const BEGINNER: [&str; 3] = ["move", "--level", "beginner"];

fn samples() -> Vec<String> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/boards")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert_eq!(paths.len(), 14);
    paths.into_iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn answered(out: &str) -> Vec<Game> {
    out.lines().map(|line| line.split(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn every_command_reads_every_sample() {
    let grid = run(&["show", "4152"], "").out;
    for board in samples() {
        let solved = run(&["solve", "-a"], &board);
        assert_eq!(solved.out, "4152 0 3 0 7 4 18 3\n", "{board}");
        assert!(solved.succeeded && solved.err.contains("--opener"), "{}", solved.err);
        assert_eq!(run(&["show", &board], "").out, grid, "{board}");
        let json = run(&["show", "--json"], &board).out;
        assert!(json.contains(r#""made_up":4,"moves":"4152""#), "{json}");
        let played = run(&["play", "--position", &board], "").out;
        assert!(played.contains("1 |G|G| |B|B| | |"), "{played}");
    }
}

#[test]
fn boards_may_touch_each_other_and_lists_of_moves() {
    for (between, answers) in [("", "4152 18\n"), ("4455\n", "4152 18\n4455 18\n")] {
        let text: String = samples().iter().map(|board| format!("{board}{between}")).collect();
        let solved = run(&["solve", &file(&format!("touching-{}.txt", between.len()), text)], "");
        assert_eq!((solved.out, solved.succeeded), (answers.repeat(14), true), "{}", solved.err);
    }
    assert_eq!(run(&["solve", "--zero-based"], samples().join("\n")).out, "3041 18\n".repeat(14));
}

#[test]
fn what_show_prints_is_solved_for_the_player_to_move() {
    for position in ["4152", "?pos=4152&first=2", "?pos=415&first=2", "-"] {
        let solved = run(&["solve"], run(&["show", position], "").out);
        assert_eq!((solved.out, solved.err), (run(&["solve"], position).out, String::new()));
    }
}

#[test]
fn a_file_of_every_form_gives_each_board_once() {
    let (mut rng, mut text, mut grids) = (forms::rng(5), String::new(), Vec::new());
    for form in forms::all().repeat(6) {
        let game = forms::game(&mut rng);
        if game.outcome().is_none() && !form.is_ambiguous(&forms::cells(&game)) {
            text += &format!("{}\n\n{game} 0\n", form.write(&forms::cells(&game)));
            text += if form.is_filled_rows() || grids.len() % 3 > 0 { "\n" } else { "# next\n" };
            grids.extend([*game.grid(); 2]);
        }
    }
    let run = run(&[&BEGINNER[..], &[&file("every-form.txt", text)]].concat(), "");
    assert!(run.succeeded, "{}", run.err);
    assert!(answered(&run.out).iter().map(Game::grid).eq(&grids));
}

#[test]
fn no_part_of_a_damaged_board_is_answered() {
    let (mut rng, mut text, mut boards) = (forms::rng(6), String::new(), 0);
    for form in forms::all() {
        for damage in [Damage::ShortRow, Damage::LongRow, Damage::ThirdSymbol].repeat(6) {
            let game = forms::game(&mut rng);
            let cells = damage.done_to(&forms::cells(&game), &mut rng);
            // Without a hole, a few rows of digits are lists of moves.
            let has_hole = cells.iter().any(|row| row.contains(&0) && row.iter().any(|&c| c > 0));
            // So is a damaged first row of digits, which is answered before the next is seen.
            let first = form.write(&cells).lines().next().unwrap().parse::<Game>();
            if game.moves().len() > 8 && (has_hole || !form.is_filled_rows()) && first.is_err() {
                text += &format!("{}\n\n7\n\n", form.write(&cells));
                boards += 1;
            }
        }
    }
    let run = run(&[&BEGINNER[..], &[&file("damaged.txt", format!("7\n\n{text}"))]].concat(), "");
    let others: Vec<&str> = run.out.lines().filter(|line| !line.starts_with("7 ")).collect();
    assert_eq!((others, run.out.lines().count()), (vec![], boards + 1));
    assert_eq!(run.err.matches("error: ").count(), boards);
}

#[test]
fn the_number_of_a_row_is_no_move() {
    let run = run(&BEGINNER, "1 |B|G|B|G|B|G|B|\n\n1 oo.xx..\n\n1 2201100\n");
    let lengths: Vec<usize> = answered(&run.out).iter().map(|game| game.moves().len()).collect();
    assert_eq!(lengths, [7, 4, 4]);
}

#[test]
fn moves_that_look_like_rows_are_still_moves() {
    let lines =
        ["1122121", "1122122", "1122123", "1234567", "1 2 1 2 2 1 1", "112212 0", "bgbggbb"];
    let run = run(&[&BEGINNER[..], &[&file("like-rows.txt", lines.join("\n"))]].concat(), "");
    let lengths: Vec<usize> = answered(&run.out).iter().map(|game| game.moves().len()).collect();
    assert_eq!((lengths, run.err.as_str()), (vec![7, 7, 7, 7, 7, 6, 7], ""));
}

#[test]
fn a_conversation_gets_each_answer_without_sending_more() {
    let mut child = start(&BEGINNER);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let six_rows = ".......\n".repeat(5) + "oo.xx..\n\n";
    let own_grid = run(&["show", "445"], "").out;
    for (sent, moves) in [
        (six_rows.as_str(), "4152 "),
        ("o..x...\n\n", "41 "),
        (&own_grid, "4"),
        ("4453\n", "4453 "),
        ("1122121\n", "1122121 "),
        ("1234567\n", "1234567 "),
        ("[[0, 0, 0, 1, 0, 0, 0]]\n", "4 "),
    ] {
        child.stdin.as_mut().unwrap().write_all(sent.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(moves), "{sent}");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn bench_takes_the_score_beside_a_board() {
    let digits = "0".repeat(35) + "2201100";
    let list = digits.chars().map(String::from).collect::<Vec<_>>().join(",");
    let text = format!("{digits} 18\n[{list}],18\n{{\"board\": [{list}], \"score\": 17}}\n");
    let run = run(&["bench", "--book", "--json"], text);
    assert!(
        run.out.contains(r#""positions":3"#) && run.out.contains(r#""wrong":1"#),
        "{}",
        run.out
    );
    assert!(run.err.contains("error: line 3: the score is 18"), "{}", run.err);
}

#[test]
fn the_options_reach_every_command() {
    let row = "-1 -1 0 1 1 0 0";
    assert!(run(&["solve", "--opener", "-1"], row).out.starts_with("1425 "));
    assert!(run(&["show", row, "--opener", "-1", "--json"], "").out.contains("\"1425\""));
    let played = run(&["play", "--opponent", "human", "--position", row, "--opener", "-1"], "7");
    assert!(played.out.contains("Player 2 has placed"), "{}", played.out);
    assert_eq!(run(&["show", "--zero-based", "3041"], "").out, run(&["show", "4152"], "").out);
    assert!(run(&["show", "--zero-based", "3041", "--json"], "").out.contains("\"3041\""));
    assert!(run(&["show", "--jsno"], "").err.contains("no such option"));
}
