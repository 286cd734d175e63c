use std::{
    collections::BTreeSet,
    fs,
    io::{BufRead, BufReader, Write},
};

use crate::{
    program::{file, run, start},
    solver::positions,
};

#[test]
fn solve_prints_scores_signs_or_columns() {
    let solve = |options: &[&str], input| run(&[&["solve"], options].concat(), input).out;
    assert_eq!(solve(&[], "4455\n44553"), "4455 18\n44553 -18\n");
    assert_eq!(solve(&["-w", "--no-book"], "4455\n44553"), "4455 1\n44553 -1\n");
    assert_eq!(solve(&["-a"], "11111137475"), "11111137475 -1000 -15 -15 -15 -15 -15 -15\n");
    assert_eq!(solve(&["-aw"], "-"), "- -1 -1 0 1 0 -1 -1\n");
    assert_eq!(solve(&["--zero-based"], "3344\n0 6 0 6 0 6"), "3344 18\n060606 18\n");
}

#[test]
fn every_command_works_on_other_boards() {
    let out = |line: &str, input| run(&line.split(' ').collect::<Vec<_>>(), input).out;
    assert_eq!(out("solve --board 6x4 --memory 1 --threads 2", "-"), "- -1\n");
    assert_eq!(out("solve -aw --board 4x4 --swap", "1"), "1 0 0 0 0 0\n");
    assert_eq!(out("solve --board 10x10", "009988"), "009988 47\n");
    assert_eq!(out("solve --popout --depth 6", "33445\n-"), "33445 -2\n- ?\n");
    let drops_then_pops = "4441122337 ? ? ? ? ? ? ? -1000 -1000 -1000 1 -1000 -1000 -1000\n";
    assert_eq!(out("solve -a --popout --depth 1", "4441122337"), drops_then_pops);
    assert_eq!(out("move --level beginner --popout", "4441122337"), "4441122337 p4\n");
    assert_eq!(out("move --level perfect --swap", "4"), "4 s\n");
    assert_eq!(out("move --level easy --board 10x4", "010101"), "010101 0\n");
    assert!(out("bench --json --popout", "33445 -2\n44234233422111 17").contains("\"wrong\":0"));
}

#[test]
fn threads_keep_the_answers_in_order() {
    let hard = positions(12, 6).map(|game| format!("{game}\n"));
    let input: String = hard.map(|line| line + &"4455\n9\n".repeat(3000)).collect();
    let [one, four] = ["1", "4"].map(|threads| run(&["solve", "--threads", threads], &input));
    assert_eq!(one.out.lines().count(), 6 * 3001);
    assert!(one.out == four.out && one.err == four.err);
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    for arguments in [&["solve"][..], &["solve", "--threads", "2"], &["move", "--level", "perfect"]]
    {
        let mut child = start(arguments);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (line, moves) in [("-\n", "- "), ("4455\r\n", "4455 ")] {
            child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
            assert!(answers.next().unwrap().unwrap().starts_with(moves));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child =
        start(&["solve", "--threads", "2", &file("closed.txt", "4455\n".repeat(100_000))]);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn move_draws_on_one_seeded_stream() {
    let moves = |seed| run(&["move", "--level", "easy", "--seed", seed], "44\n".repeat(30)).out;
    assert_eq!(moves("1"), moves("1"));
    assert_ne!(moves("1"), moves("2"));
    assert!(moves("1").lines().collect::<BTreeSet<_>>().len() > 1);
    assert_eq!(run(&["move", "--level", "beginner", "--zero-based"], "060606").out, "060606 0\n");
}

#[test]
fn bench_counts_wrong_scores_and_empties_the_table() {
    let json = |input: &str| {
        let run = run(&["bench", "--json"], input);
        (serde_json::from_str::<serde_json::Value>(&run.out).unwrap(), run)
    };
    let line = run(&["solve"], positions(14, 1).next().unwrap().to_string()).out;
    let ((once, good), (twice, _)) = (json(&line), json(&line.repeat(2)));
    assert!(good.succeeded && once["wrong"] == 0 && twice["positions"] == 2);
    assert!(once["mean_nodes"].as_f64() > Some(100.0) && once["mean_nodes"] == twice["mean_nodes"]);
    assert!(twice["p99_ms"].as_f64() >= twice["mean_ms"].as_f64());

    let (summary, bad) = json("4455 17\n4455\n4455 18\n");
    assert!(!bad.succeeded && summary["wrong"] == 1 && summary["positions"] == 2);
    assert!(
        bad.err.contains("line 1: the score is 18") && bad.err.contains("line 2: a whole-number")
    );
}

#[test]
fn book_resumes_from_a_checkpoint_that_was_cut_short() {
    let build = |checkpoint: &str, options: &[&str]| {
        let output = file("book.bin", "");
        let common = ["book", checkpoint, "-o", &output, "--root", "4444443333", "--discs", "11"];
        let run = run(&[&common[..], &["--deeper", "5", "--memory", "8"], options].concat(), "");
        assert!(run.succeeded, "{}", run.err);
        fs::read(output).unwrap()
    };
    let (whole, stopped) = (file("whole.checkpoint", ""), file("stopped.checkpoint", ""));
    let expected = build(&whole, &[]);
    assert!(build(&stopped, &["--limit", "3"]).len() < expected.len());
    fs::write(&stopped, &fs::read(&stopped).unwrap()[..23]).unwrap();
    // The root and its four safe moves come first. The deeper positions are chosen by node counts,
    // which depend on what the table held.
    let resumed = build(&stopped, &[]);
    assert_eq!((resumed.len(), &resumed[..25]), (expected.len(), &expected[..25]));
}

#[test]
fn bad_arguments_name_their_cause() {
    let (text, short) = (file("text.txt", "This is no checkpoint."), file("short.txt", "note"));
    let output = file("unused.bin", "");
    for (arguments, cause) in [
        (&["solve", "no-such-file"][..], "no-such-file: "),
        (&["solve", "."], ".: "),
        (&["solve", "--threads", "0"], "from 1 to 256 threads"),
        (&["solve", "--memory", "1G"], "a whole number of MiB"),
        (&["bench", "--memory", "99999999999999"], "cannot give that much"),
        (&["solve", "--popout", "--depth", "61"], "1..=60"),
        (&["move", "--level", "wizard"], "the levels are"),
        (&["bench", "--vectors", "abacus"], "portable"),
        (&["bench"], "no line of MOVES SCORE"),
        (&["book", &text, "-o", &output], "not a checkpoint"),
        (&["book", &short, "-o", &output], "not a checkpoint"),
    ] {
        let run = run(arguments, "");
        assert!(!run.succeeded && run.err.contains(cause), "{arguments:?}: {}", run.err);
    }
    assert_eq!(fs::read_to_string(short).unwrap(), "note");
}
