//! One position at a time, as it is pasted or given as an argument.

use connect4::internals::{
    rules::{Conventions, Game, NotationError, Player, Position},
    words::boards::position_fault,
};

use crate::forms::{self, Damage};

fn read(text: &str) -> Result<Position, NotationError> {
    text.parse()
}

#[test]
fn every_form_reads_back_as_the_same_grid() {
    let mut rng = forms::rng(3);
    for form in forms::all() {
        for _ in 0..12 {
            let game = forms::game(&mut rng);
            let (cells, discs) = (forms::cells(&game), game.moves().len());
            if !form.is_ambiguous(&cells) {
                let text = form.write(&cells);
                let found = read(&text).map(|found| (*found.game().grid(), found.made_up()));
                assert_eq!(found, Ok((*game.grid(), discs)), "{}:\n{text}", form.name);
            }
        }
    }
}

#[test]
fn a_damaged_board_is_refused_or_is_the_legal_board_that_it_shows() {
    let mut rng = forms::rng(4);
    for form in forms::all() {
        for damage in Damage::ALL.repeat(4) {
            let game = forms::game(&mut rng);
            if game.moves().len() < 16 {
                continue;
            }
            let cells = damage.done_to(&forms::cells(&game), &mut rng);
            let text = form.write(&cells);
            let Ok(position) = read(&text) else { continue };
            let mut shown = forms::cells(position.game());
            let mut written = cells;
            for rows in [&mut shown, &mut written] {
                rows.retain(|row| row.iter().any(|&cell| cell != 0));
            }
            let is_upturned = shown.iter().rev().eq(&written);
            assert!(shown == written || is_upturned, "{damage:?} in {}:\n{text}", form.name);
            assert!(position.made_up() > 0, "{text}");
        }
    }
}

#[test]
fn a_bad_board_names_its_line_and_cause() {
    let empty = |rows| ".......\n".repeat(rows);
    for (text, cause, said) in [
        (empty(4) + "..x....\noo.x...", "line 5: the disc in row 2, column 3 is floating", "under"),
        (empty(5) + "oo.xx.", "line 6: a row of a board has 7 cells, and this one has 6", "Line 6"),
        (empty(4) + "oo.xx..", "line 1: a board has 6 rows, or only those", "5 rows"),
        (empty(6) + "oo.xx..", "line 1: a board has 6 rows, or only those", "7 rows"),
        (empty(5) + "oo.xxz.", "line 6: 'z' is a third symbol", "“z”"),
        (empty(5) + "00.xx..", "line 6: '0' is a third symbol", "“0”"),
        ("0,0,0,0,0,0,0\n".repeat(5) + "2,2,NaN,1,1,0,0", "line 6: a cell of the board", "neither"),
        ("x.xx.o.".into(), "line 1: wrong count: the opener has 3 discs", "3 to 1"),
        ("x......\nx......\no......".into(), "line 1: no game reaches this board", "taken turns"),
        ("oooo...\nxxxx...".into(), "line 1: no game reaches this board: play went on", "four"),
        ("3 |x| | | | | | |\n2 |o| | | | | | |".into(), "line 1: the numbers", "missing"),
        ("0".repeat(41), "line 1: a board has 42 cells, and this one has 41", "41 cells"),
        ("p p . w w . .".into(), "line 1: 'p' and 'w' have as many discs each", "started"),
        ("oo.xx..\n\nx......".into(), "line 3: there is more here than one board", "line 3"),
        ("oo.xx..\n4453".into(), "line 2: there is more here than one board", "line 2"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.to_string().starts_with(cause), "{text}\n{error}");
        assert!(position_fault(&error).contains(said), "{}", position_fault(&error));
    }
}

#[test]
fn the_opener_has_more_discs_or_the_customary_symbol_or_is_named() {
    for (text, opener, moves, first) in [
        ("o o . x . . .", None, "142", Player::Two),
        ("2 2 0 1 1 0 0", None, "4152", Player::One),
        ("2 2 0 1 1 0 0", Some("2"), "1425", Player::Two),
        ("-1 -1 0 1 1 0 0", Some("-1"), "1425", Player::Two),
        ("G G . B B . .", None, "4152", Player::One),
        ("R R . B B . .", None, "1425", Player::One),
        ("🔵🔵⚫🔴🔴⚫⚫", Some("blue"), "1425", Player::Two),
        ("P P . W W . .", Some("w"), "4152", Player::One),
        ("4 4 0 3 3 0 0", Some("3"), "4152", Player::One),
        ("@ @ . * . . .", None, "142", Player::One),
        ("1 |G|G| |B|B| | |\nPlayer 2 is to move.", None, "1425", Player::Two),
    ] {
        let conventions = Conventions::default().opener(opener.map(|text| text.parse().unwrap()));
        let game = conventions.read(text).unwrap().into_game();
        assert_eq!((game.to_string().as_str(), game.first()), (moves, first), "{text}");
    }
    for (text, opener) in [("o . . x x . .", "o"), ("o o . x x . .", "r")] {
        assert!(Conventions::default().opener(opener.parse().ok()).read(text).is_err(), "{text}");
    }
}

#[test]
fn what_comes_with_a_pasted_board_is_ignored() {
    for text in [
        "Who wins this?\n```\n. . . . . . .\n\n. . . . . . .\n. . . . . . .\n. . . . . . .\n\
         . . . . . . .\no o . x x . .\n```\nThanks!",
        "| 1 | 2 | 3 | 4 | 5 | 6 | 7 |\r\n|---|---|---|---|---|---|---|\r\n| O | O |   | X | X |   |   |",
        "O | O |   | X | X |   |  ",
        "1 oo.xx..",
        "2E+00,2.0,0,1.000e+00,1,0,0",
        "- - - - - - -\nO O - X X - -",
        "│ o o · x x · · │\n└───────────────┘\n  a b c d e f g",
        "board = [\n  [2, 2, 0, 1, 1, 0, 0],\n]",
        "......./......./......./......./......./oo.xx..",
        "２ ２ ０ １ １ ０ ０",
    ] {
        assert_eq!(read(text).map(|read| read.to_query()), Ok("pos=4152&setup=4".into()), "{text}");
    }
}

#[test]
fn a_link_keeps_how_much_of_its_order_is_made_up() {
    let position = Position::new("41527".parse::<Game>().unwrap().opened_by(Player::Two), 4);
    let link = format!("https://example.com/?{}", position.to_query());
    assert_eq!(link, "https://example.com/?pos=41527&first=2&setup=4");
    assert_eq!(link.parse(), Ok(position.game().clone()));
    assert_eq!(read(&link), Ok(position));
    assert_eq!(read("?pos=44&setup=3"), Err(NotationError::BadSetup));
}

#[test]
fn punctuation_after_a_link_is_no_part_of_it() {
    for query in ["pos=1", "pos=-", "pos=4453", "pos=4453&first=2", "pos=4453&setup=4"] {
        for (start, end) in
            [("?", "."), ("?", "!"), ("?", "?"), ("?", ")."), ("?", "%22,"), ("#", "。")]
        {
            let link = format!("https://example.com/{start}{query}{end}");
            assert_eq!(read(&link).map(|read| read.to_query()), Ok(query.into()), "{link}");
        }
    }
    for cut_short in ["?pos=4453...", "?pos=4453…"] {
        assert!(read(cut_short).is_err());
    }
}

#[test]
fn moves_stay_moves() {
    for (text, moves) in [
        ("1122121", "1122121"),
        ("b g b g g b b", "2727722"),
        ("1 2 3 4 5 6 7", "1234567"),
        ("1 - 2 - 1 - 2", "1212"),
        ("4-4-5-3", "4453"),
        ("['d', 'd']", "44"),
        ("1. 44\n2. 53", "4453"),
    ] {
        assert_eq!(read(text), Ok(moves.parse::<Game>().unwrap().into()), "{text}");
    }
    for text in ["1.234", "4 4 2.", "12-11-21", "44\u{202e}53"] {
        assert!(!position_fault(&read(text).unwrap_err()).contains('\u{202e}'));
    }
}
