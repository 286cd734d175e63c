//! Text that is easy to take for another position.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Command,
    thread,
    time::Duration,
};

use connect4::{
    internals::words::{self, Language, Medium},
    rules::{Column, Game, Player, Position, Variant},
    text::{self, Conventions, NotationError},
};

use crate::{
    forms,
    program::{file, run, start},
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/misread");
const BEGINNER: [&str; 3] = ["move", "--level", "beginner"];

/// The first word of each answer, and all of standard error.
fn read(options: &[&str], text: &str) -> (String, String) {
    let run = run(&[&BEGINNER, options].concat(), text);
    let moves: Vec<&str> = run.out.lines().flat_map(|line| line.split(' ').next()).collect();
    (moves.join(" "), run.err)
}

#[test]
fn each_sample_gets_its_right_result() {
    // The start of the one answer, or none if it is refused, and what standard error must say.
    let samples = [
        ("own-grid-de.txt", "3147 18", ""),
        ("own-grid-es.txt", "44 ", ""),
        ("own-grid-fr.txt", "4 ", ""),
        ("quoted-blanks.txt", "4 ", ""),
        ("quoted-blanks-emoji.txt", "4 ", ""),
        ("null-cells.json", "4 ", ""),
        ("shortcodes.txt", "4 ", ""),
        ("list-of-columns.txt", "4 ", "as a column"),
        ("two-planes.json", "4 ", ""),
        ("cells-by-name.tsv", "44 ", "header"),
        ("moves-column.csv", "4453 ", "header"),
        ("two-moves-and-a-score.txt", "53 ", ""),
        ("json-says-who-moves.json", "3147 18", ""),
        ("o-opens.txt", "1374 -4", "'x' is taken to have opened (--opener changes it)"),
        ("column-major.txt", "1 ", "42 cells are read row by row"),
        ("minus-one-is-empty.txt", "4 ", "row by row"),
        ("commented-board.txt", "", "only comments"),
        ("two-digits.txt", "", "two moves, or a move and its score"),
        ("rows-or-moves.txt", "", "--prefer moves or --prefer boards"),
    ];
    let listed = fs::read_to_string(format!("{FOLDER}/expected.tsv")).unwrap();
    assert!(listed.lines().skip(2).flat_map(|it| it.split('\t').next()).eq(samples.map(|it| it.0)));
    for (name, answer, said) in samples {
        let run = run(&["solve", &format!("{FOLDER}/{name}")], "");
        let lines = [&run.out, &run.err].map(|text| text.lines().count());
        assert!(
            run.out.starts_with(answer) && run.err.contains(said),
            "{name}: {}{}",
            run.out,
            run.err
        );
        assert_eq!(
            lines,
            [answer, said].map(|it| usize::from(!it.is_empty())),
            "{name}: {}",
            run.err
        );
        assert_eq!(run.succeeded, !answer.is_empty(), "{name}");
    }
}

#[test]
fn a_slow_pipe_changes_nothing() {
    let grid = run(&["show", "x?pos=4152&first=2"], "").out;
    let seven_rows = ".......\n".repeat(6) + "oo.xx..\n";
    for (text, pause_before) in [(grid.as_str(), 8), ("1122121\n2211212\n", 1), (&seven_rows, 6)] {
        let mut child = start(&["solve"]);
        for (number, line) in text.lines().enumerate() {
            if number == pause_before {
                thread::sleep(Duration::from_millis(400));
            }
            writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
        }
        let (slow, fast) = (child.wait_with_output().unwrap(), run(&["solve"], text));
        assert_eq!([slow.stdout, slow.stderr], [fast.out, fast.err].map(String::into_bytes));
    }
    assert_eq!(run(&["solve"], grid).out, "4152 18\n");
}

#[test]
fn a_line_that_could_be_either_names_the_flag_that_settles_it() {
    let text = "1122121\n2211212\n";
    assert_eq!(read(&["--prefer", "moves"], text), ("1122121 2211212".into(), String::new()));
    assert_eq!(read(&["--prefer", "boards"], text).0.len(), 14);
    assert_eq!(read(&["--prefer", "moves"], "4 1").0, "41");

    // Whoever is waiting for an answer is told at once why none comes.
    let mut child = start(&BEGINNER);
    writeln!(child.stdin.as_mut().unwrap(), "1122121").unwrap();
    let mut said = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(said.next().unwrap().unwrap().contains("--prefer moves"));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn two_digits_are_a_move_and_its_score_only_among_scores() {
    for (text, moves) in [
        ("4453 2\n4 1", "4453 4"),
        ("4453\n4 1", "4453"),
        ("4,1", ""),
        ("4;1\n4\t1", "4 4"),
        ("4 -1\n4 0", "4 4"),
        ("moves score\n4 1", "4"),
        ("moves,name\n4 1,Ada", "41"),
    ] {
        assert_eq!(read(&[], text).0, moves, "{text}");
    }
    assert!(run(&["bench", "--book"], "1 2").succeeded);
}

#[test]
fn a_header_says_which_field_is_which() {
    let board = "\"[[2,2,0,1,1,0,0]]\"";
    for (text, moves, said) in [
        ("id;Moves;note\n1234;4 4 5 3;\"a; b\"\n77;ddec;", "4453 4453", "header"),
        ("player moves\nAda 4453", "4453", "header"),
        ("```\nnote,moves\n\"two\nlines\",44\n5\" tall,45\n```", "44 45", "header"),
        ("note,moves\nAda,44\n\"open,45\nBob,46", "44", "line 3: a quoted field is never closed"),
        ("name,moves\n#1,44\nNone,45", "45", "header"),
        (&format!("to_move,board\n2,{board}\n1,{board}"), "1425 4152", "header"),
        (&format!("board,current player\n{board},0"), "", "said to move next"),
        ("player,moves\nAda,4,4,5,3", "", "the header has 2 fields"),
        ("position,moves\n1,4453", "", "more here than one"),
        ("Spieler,Züge\nAda,4453", "", "head its column"),
        ("{\"game\": 7, \"moves\": [4, 4, 5, 3]}", "4453", ""),
    ] {
        let (read, err) = read(&[], text);
        assert!(read == moves && err.contains(said), "{text}: {read}\n{err}");
    }
    let run = run(&["bench", "--book", &file("scores.csv", "score,id,moves\n18,1,4455")], "");
    assert!(run.succeeded, "{}", run.err);
}

#[test]
fn a_stated_mover_is_used_and_an_assumed_one_is_said_once() {
    for text in ["oo.xx..\nO to move", "Turn: o\noo.xx..", "🟡🟡⚪🔴🔴⚪⚪\nYellow's turn."]
    {
        assert_eq!(read(&[], text), ("1425".into(), String::new()), "{text}");
    }
    assert!(read(&[], "o..xx..\nX to move").1.contains("wrong count"));
    assert_eq!(read(&[], &"oo.xx..\n\n".repeat(3)).1.lines().count(), 1);
    assert!(run(&["show", "oo.xx.."], "").err.contains("--opener"));
    assert_eq!(run(&["show", "o..xx.."], "").err, "");
}

#[test]
fn the_grids_that_we_print_are_read_back_in_every_language() {
    let mut rng = forms::rng(7);
    for language in Language::all() {
        let mut games = ["-", "4", "4152"].map(|moves| moves.parse().unwrap()).to_vec();
        games.push(forms::game(&mut rng));
        let games: Vec<Game> =
            games.iter().flat_map(|it| Player::BOTH.map(|first| it.opened_by(first))).collect();
        for game in games.iter().filter(|game| game.moves().len() < 42) {
            let link = format!("?{}", game.to_query());
            let shown = run(&["show", &link, "--language", language.tag()], "").out;
            let read = shown.parse::<Position>().map(Position::into_game);
            let read = read.map(|read| (*read.grid(), read.to_move()));
            assert_eq!(read, Ok((*game.grid(), game.to_move())), "{shown}");
        }

        // After each move, `play` prints the grid, the move and a question. Green opens here.
        let colours = ["--colour1", "green", "--colour2", "blue", "--name1", "R2 D2"];
        let play = ["play", "--opponent", "human", "--language", language.tag()];
        let played = run(&[&play[..], &colours].concat(), "4\n1\n5\n2\n").out;
        let lines: Vec<&str> = played.lines().collect();
        let last = lines[lines.len() - 10..lines.len() - 1].join("\n");
        assert_eq!(read(&[], &last), ("4152".into(), String::new()), "{last}");
    }
}

#[test]
fn the_colours_the_json_and_the_scores_that_we_print_are_read_back() {
    let mut show = Command::new(env!("CARGO_BIN_EXE_connect4"));
    let coloured = show
        .args(["show", "415"])
        .env_remove("NO_COLOR")
        .env("CLICOLOR_FORCE", "1")
        .output()
        .unwrap()
        .stdout;
    assert!(coloured.contains(&0x1b) && run(&BEGINNER, coloured).out.starts_with("415 "));
    for position in ["-", "4453", "oo.xx.."] {
        let json = run(&["show", "--json", position], "").out;
        assert_eq!(json.parse::<Position>(), position.parse(), "{json}");
    }
    for (options, position) in [("-a", "4"), ("-aw", "1"), ("-a", "44"), ("-w", "4455")] {
        assert_eq!(read(&[], &run(&["solve", options], position).out).0, position);
    }
}

#[test]
fn a_link_that_is_cut_off_is_refused() {
    for link in
        ["https://example.com/?pos=", "?pos=&first=2", "?pos=.", "?board=9x7&moves=", "?board=9x7"]
    {
        assert_eq!(link.parse::<Position>(), Err(NotationError::LinkCutOff), "{link}");
    }
    assert!(words::boards::position_fault(&NotationError::LinkCutOff).contains("cut off"));
}

#[test]
fn a_prompt_takes_any_keyboard() {
    for typed in ["4", "４", "٤", "۴", "४", "4\u{fe0f}\u{20e3}", "\u{200f}٤ "] {
        assert_eq!(text::column(typed), Ok(Column::from_number(4).unwrap()), "{typed}");
    }
    assert!(["Ⅳ", "四", "٨", "²"].iter().all(|typed| text::column(typed).is_err()));
    words::keep_language_to_this_thread();
    words::speak("de".parse().unwrap(), Medium::Terminal);
    assert!(["ｙ", "ＹＥＳ", "ｊａ"].into_iter().all(words::is_yes) && words::is_no("ｎ"));
}

#[test]
fn other_boards_are_read_by_their_own_rules() {
    for (variant, text, moves) in [
        ("9x7", "9 8 i2 h", "9898"),
        ("10x10", "1 10 j", "100"),
        ("10x4", "10", "10"),
        ("popout", "4 5 p4 5", "45p45"),
        ("7x6-swap", "1. 4 s 2. 4", "4s4"),
        ("little", "..o..\n.xxo.", "2433"),
        ("9x7", "[[0,0,0,0,1,0,0,0,0]]", "5"),
        ("7x6", "?board=8x8-popout&moves=88p8.", "88p8"),
    ] {
        let variant: Variant = variant.parse().unwrap();
        let game = Conventions::default().variant(variant).read(text).unwrap().into_game();
        let expected = Game::replay(game.variant(), Player::One, moves).unwrap();
        assert_eq!(game.grid(), expected.grid(), "{text}");
    }
    for (board, moves) in [("4x4", "1234"), ("10x10", "00000000001"), ("9x6-connect5", "5591")] {
        let shown = run(&["show", "--board", board, moves], "").out;
        assert_eq!(run(&["show", "--board", board], &shown).out, shown);
        assert!(shown.ends_with("is to move.\n"), "{shown}");
    }
    for (arguments, cause) in [
        (&["show", "44p4"][..], "only be pulled out in PopOut"),
        (&["show", "--board", "5x4", "6"], "'6' is not a move on this board"),
        (&["show", "--board", "9x7", "...o...\n...x..."], "9 columns and 7 rows"),
        (&["show", "--board", "11x7", "4"], "4 to 10 columns"),
        (&["solve"], "give --board 9x7"),
    ] {
        let run = run(arguments, "?board=9x7&moves=5");
        assert!(!run.succeeded && run.err.contains(cause), "{arguments:?}: {}", run.err);
    }
}
