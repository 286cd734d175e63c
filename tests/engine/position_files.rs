//! Position files as people save them.

use crate::program::{file, run};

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
    ];
    let others = [
        ("7 2", "7"),
        ("7,2", "7"),
        ("\"4 4\",2", "44"),
        ("1. 4 4", "44"),
        ("- 1", "-"),
        ("d1 d2", "44"),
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
