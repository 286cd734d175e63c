//! Position files as people save them.

use std::io::{Read, Write};

use crate::program::{file, run, start};

const ANSWERS: &str = "4455 18\n44553 -18\n";

#[test]
fn a_position_ends_where_its_notes_begin() {
    let same_as_4453 = [
        "4453 2",
        "4453\t-2\tnotes",
        "4453;2",
        "  \"4453\",\"2\"",
        "\"4453 2\"",
        "4453 # 1 2 3",
        "4453 1 2 3 4 5 6 7",
        "4 4 5 3",
        "4,4,5,3",
        "4, 4, 5, 3, -2",
        "4 4 5 3\t2",
        "4,4,5,3;2",
        "\"4 4 5 3\" 2",
        "\"4,4,5,3\",2",
        "\"4\",\"4\",\"5\",\"3\"",
        "DDEC a good start",
        "d d e c 2",
        "D1 D2 E1 C1 2",
        "d1d2 e1c1",
        "1. d1 d2 2. e1 c1 a note",
        "1.d1 d2 2.e1 c1",
        "1. 4 4 2. 5 3",
        "https://example.com/?pos=4453&first=2,2",
        "https://example.com/?pos=4,4,5,3",
        "https://example.com/?pos=4453. 2",
        "https://example.com/#pos=4453 # note",
        "\t4453\t2",
        "4453 - 2",
        "4453,1234,56",
        "4 4 5 3 = 2",
        "[4, 4, 5, 3], 2",
        "[4, 4, 5, 3] [0, 3, 1, 7, 4, 1, 3]",
        "('4453', 2)",
        "4 4 5 3 - 2",
        "dd ec",
        "d1 - d2 - e1 - c1",
        "1.44 2.53",
        "1. 44, 2. 53\t2",
        "1. 4453 2",
        "1. 44 2. 53,2",
        "4453 red wins!",
        "４，４，５，３",
    ];
    let others = [
        ("7;2", "7"),
        ("7 2", "7"),
        ("7,2", "7"),
        ("\"4 4\",2", "44"),
        ("1. 4 4", "44"),
        ("- 1", "-"),
        ("d1 d2", "44"),
        ("44 12", "44"),
        ("[4,4]", "44"),
        ("7 - 0", "7"),
        ("44 - 53 - 21", "445321"),
        ("44 53 21 2", "4453212"),
        ("44 53 21\t2", "445321"),
        ("1. 44 2. 5", "445"),
        ("1 -1 -1 0 1 0 -1 -1", "1"),
    ];
    let cases: Vec<_> = same_as_4453.map(|line| (line, "4453")).into_iter().chain(others).collect();
    let input: String = cases.iter().map(|(line, _)| format!("{line}\n")).collect();
    let run = run(&["move", "--level", "beginner"], input);
    assert_eq!((run.err.as_str(), run.out.lines().count()), ("", cases.len()));
    for ((line, moves), answer) in cases.into_iter().zip(run.out.lines()) {
        assert_eq!(answer.split(' ').next(), Some(moves), "{line}");
    }
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let text = "\u{feff}4455\r\n\r\n# note\r\n;;\r\n44553\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let forms: [Vec<u8>; 5] = [
        text.into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        "4455\r44553".into(),
        b"4455 caf\xe9\n44553\n".into(),
    ];
    for bytes in forms {
        let run = run(&["solve", &file("encoded.txt", bytes)], "");
        assert_eq!((run.out.as_str(), run.err.as_str(), run.succeeded), (ANSWERS, "", true));
    }
    assert_eq!(run(&["solve"], text).out, ANSWERS);
    assert!(run(&["solve"], utf16(u16::to_le_bytes)).err.contains("line 1: this is not UTF-8"));
}

#[test]
fn titles_above_the_first_position_are_skipped_with_a_note() {
    let run = run(
        &["solve"],
        "A list of \x1b[2J games\nsep=;\n\"moves\";\"score\"\n4455;18\n44553;-18\n",
    );
    assert_eq!((run.out.as_str(), run.succeeded), (ANSWERS, true));
    assert_eq!(run.err.matches("note: line").count(), 3);
    assert!(!run.err.contains('\x1b'));
}

#[test]
fn a_bad_line_costs_only_itself_even_at_the_top() {
    for (line, cause) in [
        ("4444444", "move 7: column 4 is full"),
        ("1212121", "the game is already over"),
        ("4403", "move 3: there is no column 0"),
        ("44x3", "move 3: 'x' is not a column"),
        ("x4453", "move 1: 'x' is not a column"),
        ("ddeh", "move 4: 'h' is not a column"),
        ("d1 d3", "move 2: wrong row"),
        ("4 4 8", "move 3: '8' is not a column"),
        ("4.45E+11", "a spreadsheet has turned"),
        (",4", "the first field"),
        ("4,453,221", "the second field looks like moves"),
        ("2;4453", "the second field looks like moves"),
        ("https://example.com/", "the link has no pos="),
        (&"4".repeat(100_000), "the line is longer than 4096 bytes"),
    ] {
        let run = run(&["solve"], format!("{line}\n4455\nwords\n44553\n"));
        assert_eq!((run.out.as_str(), run.succeeded), (ANSWERS, false));
        assert!(run.err.starts_with(&format!("error: line 1: {cause}")), "{}", run.err);
        assert!(run.err.contains("error: line 3: "), "{}", run.err);
    }
}

#[test]
fn text_with_no_position_is_an_error_but_nothing_at_all_is_not() {
    assert!(!run(&["solve"], "hello\n").succeeded);
    assert!(run(&["solve"], "").succeeded);
}

#[test]
fn zero_based_errors_count_from_zero() {
    let run = run(&["solve", "--zero-based"], "337\n0000000\n");
    assert!(run.err.contains("move 3: with --zero-based the columns are 0 to 6"));
    assert!(run.err.contains("move 7: column 0 is full"));
}

#[test]
fn lines_that_are_easy_to_misread_get_the_expected_answer() {
    for line in include_str!("../data/lines.tsv").lines().skip(2) {
        let [text, option, expected] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let arguments = ["move", "--level", "beginner", option];
        let run = run(&arguments[..3 + usize::from(!option.is_empty())], text.replace("\\t", "\t"));
        let answer = if run.succeeded { run.out.split(' ').next().unwrap() } else { "refused" };
        assert_eq!((answer, run.out.is_empty()), (expected, expected == "refused"), "{text}");
    }
}

#[test]
fn no_line_is_answered_in_part() {
    let lines = [
        "44 5 3",
        "4 - 4",
        "44 - 53",
        "44,53",
        "44 5 3",
        "4 4 53",
        "2 . x o o x o x x",
        "4453 2112",
        "ddec ba",
        "- 4453",
        "- 4 4 5 3",
        "4 > 4 > 5 > 3",
        "4 then 4 then 5",
        "4 4 5 x 3",
        "4 4 5 3!",
        "4 4 5, 3 2 1",
        "[[4, 4], [5, 3]]",
        "[4, 4, 5",
        "1. d1 d2 {good} 2. e1 c1",
        "4.453.221",
        "4453.0",
        "#VALUE!",
        "#WERT!;4",
        "NaN,4",
        "\t-2\tnote",
    ];
    let run = run(&["move", "--level", "beginner"], format!("7\n{}", lines.join("\n")));
    assert_eq!((run.out.lines().count(), run.err.lines().count()), (1, lines.len()), "{}", run.out);
}

#[test]
fn a_file_of_something_else_gets_a_few_notes_and_one_error() {
    let binary: Vec<u8> = (0..=255).cycle().take(20_000).collect();
    for bytes in [include_bytes!("../../LICENSE-APACHE"), &binary[..], &b"words\n".repeat(200_000)]
    {
        let run = run(&["solve"], bytes);
        assert!(!run.succeeded && run.out.is_empty(), "{}", run.out);
        assert!(run.err.lines().count() <= 5, "{}", run.err);
        assert_eq!(run.err.matches("error: ").count(), 1, "{}", run.err);
    }
}

#[test]
fn a_long_preamble_hides_no_bad_line() {
    let run = run(&["solve"], "words\n".repeat(30) + "4444444\n4455\n44553\n");
    assert_eq!((run.out.as_str(), run.succeeded), (ANSWERS, false));
    assert!(run.err.contains("error: line 31: move 7") && run.err.lines().count() == 5);
}

#[test]
fn an_echoed_line_neither_reorders_nor_hides_text() {
    let run = run(&["solve"], "my\u{202e}ti\u{200b}tle 👩\u{200d}🚀\n4455\n");
    assert!(run.err.ends_with("my\\u{202e}ti\\u{200b}tle 👩\u{200d}🚀\n"), "{}", run.err);
    let refused = crate::program::run(&["play", "--name1", "a\u{202e}b"], "");
    assert!(!refused.succeeded && !refused.err.contains('\u{202e}'));
}

#[test]
fn a_closed_standard_error_stops_endless_errors_but_no_answers() {
    let mut child = start(&["solve"]);
    drop(child.stderr.take());
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"9\n4455\n").unwrap();
    let stopped = (0..1_000_000).any(|_| input.write_all(b"9\n").is_err());
    drop(input);
    let mut out = String::new();
    child.stdout.take().unwrap().read_to_string(&mut out).unwrap();
    assert_eq!((stopped, out.as_str()), (true, "4455 18\n"));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
