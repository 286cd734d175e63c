//! The rules' functions, one by one.

#[path = "support/games.rs"]
#[expect(dead_code, reason = "the outcome's name is for the command line's tests")]
mod games;

use std::collections::HashSet;

use connect4::rules::{Cell, Column, ColumnError, Game, Grid, MoveError, Outcome, Player, Row};

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn column(number: usize) -> Column {
    Column::from_number(number).unwrap()
}

#[test]
fn a_new_grid_is_six_empty_rows_of_seven() {
    assert_eq!(Grid::new().rows(), [[None; 7]; 6]);
}

#[test]
fn a_disc_lands_in_the_lowest_empty_cell() {
    let mut grid = Grid::new();
    for row in 1..=6 {
        assert_eq!(grid.drop_disc(column(7), Player::Two).unwrap().row.number(), row);
    }
    assert_eq!(grid.landing_cell(column(7)), None);
    assert_eq!(grid.rows()[0][6], Some(Player::Two), "row 6, column 7 is grid[0][6]");
    assert_eq!(grid.landing_cell(column(6)).unwrap().to_string(), "f1");
}

#[test]
fn the_example_games_end_as_they_should() {
    for example in games::examples() {
        let game = game(example.moves);
        assert_eq!(game.outcome(), example.outcome, "{}", example.moves);
        let cells: Vec<String> = game.winning_cells().iter().map(Cell::to_string).collect();
        assert_eq!(cells, example.winning_cells, "{}", example.moves);
    }
}

#[test]
fn each_of_the_69_lines_wins() {
    let lines = games::all_lines();
    assert_eq!(lines.len(), 69);
    for line in lines {
        let game = games::game_ending_in(&line);
        assert_eq!(game.outcome(), Some(Outcome::Win(Player::One)), "{game}");
        assert_eq!(game.winning_cells(), line, "{game}");
    }
}

/// Every way of filling a row: so every gap, and every run of five, six and seven.
#[test]
fn a_row_has_one_line_exactly_when_four_discs_touch() {
    for pattern in 0..128 {
        let marks = format!("{pattern:07b}");
        let mut grid = Grid::new();
        for (column, mark) in Column::ALL.into_iter().zip(marks.chars()) {
            grid.drop_disc(column, if mark == '1' { Player::One } else { Player::Two });
        }
        // Any four in a row pass through the centre.
        let lines = grid.lines_through(Cell { column: Column::CENTRE, row: Row::ALL[0] }).count();
        assert_eq!(lines, usize::from(marks.contains("1111") || marks.contains("0000")), "{marks}");
    }
}

#[test]
fn only_a_full_grid_is_a_draw() {
    let drawn = game("671435264733666176331224574513711272425545");
    assert_eq!(drawn.outcome(), Some(Outcome::Draw));
    assert_eq!(drawn.prefix(41).outcome(), None);
}

#[test]
fn a_refused_move_changes_nothing() {
    for (moves, error) in
        [("444444", MoveError::ColumnFull(column(4))), ("1212121", MoveError::GameOver)]
    {
        let mut refused = game(moves);
        assert_eq!(refused.play(column(4)), Err(error));
        assert_eq!(refused, game(moves));
    }
}

#[test]
fn a_column_is_read_from_its_number() {
    for text in ["4", " 4 ", "4\r\n", "04", "+4"] {
        assert_eq!(text.parse(), Ok(column(4)), "{text:?}");
    }
    for text in ["0", "8", "-1", "44", "12345678901234567890", "-12345678901234567890"] {
        assert_eq!(text.parse::<Column>(), Err(ColumnError::OutOfRange), "{text:?}");
    }
    for text in ["", "four", "4.5", "4 5", "-", "12345678901234567890x"] {
        assert_eq!(text.parse::<Column>(), Err(ColumnError::NotANumber), "{text:?}");
    }
}

#[test]
fn the_grid_prints_top_row_first() {
    let text = game("54445465533232261117").grid().to_text(|player| ["B", "G"][player.index()]);
    let expected = "\
6 | | | | | | | |
5 | | | | | | | |
4 | | | |G|B| | |
3 |B|B|B|G|G| | |
2 |G|G|B|B|B|G| |
1 |B|G|G|G|B|B|G|
   - - - - - - -
   1 2 3 4 5 6 7";
    assert_eq!(text, expected);
}

#[test]
fn every_notation_reads_as_the_same_game() {
    let spellings = [
        "4 4 5 3",
        "4,4,5,3",
        "ddec",
        "D1 D2 E1 C1",
        "1. d1 d2 2. e1 c1",
        "1.d1 d2 2.e1 c1",
        "\"4453\"\r\n",
        "https://example.com/play/?ref=x&pos=4453#top",
        "?pos=4%2C4+5%203",
    ];
    for text in spellings {
        assert_eq!(text.parse(), Ok(game("4453")), "{text:?}");
    }
    assert_eq!(game("-"), Game::default());
}

#[test]
fn a_link_records_who_opened() {
    let second = game("4453").opened_by(Player::Two);
    assert_eq!(second.to_query(), "pos=4453&first=2");
    assert_eq!(game("?pos=4453&first=2"), second);
    assert_eq!(second.moves()[0].player, Player::Two);
}

#[test]
fn a_bad_position_names_the_move_and_the_cause() {
    let cases = [
        ("4444444", "move 7: column 4 is full"),
        ("d1 d3", "move 2: wrong row: the disc lands on d2, not in row 3"),
        ("12121212", "move 8: the game is already over"),
        ("440", "move 3: there is no column 0 (columns count from 1)"),
        ("48", "move 2: '8' is not a column (use 1 to 7, or a to g)"),
        ("4\u{1b}", "move 2: '\\u{1b}' is not a column (use 1 to 7, or a to g)"),
        ("?pos=4&first=3", "the link's first= must be 1 or 2"),
        ("https://example.com/", "the link has no pos=MOVES in it"),
        (&" 4".repeat(5000), "the position is longer than 4096 bytes"),
    ];
    for (text, message) in cases {
        assert_eq!(text.parse::<Game>().unwrap_err().to_string(), message);
    }
}

/// OEIS A212693.
#[test]
fn the_number_of_positions_after_each_disc_is_the_known_one() {
    let expected = [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623];
    let mut open = vec![Grid::new()];
    for (discs, &count) in expected.iter().enumerate().skip(1) {
        let mover = Player::BOTH[(discs - 1) % 2];
        let mut seen = HashSet::new();
        let mut still_open = Vec::new();
        for (mut grid, column) in
            open.iter().flat_map(|&grid| Column::ALL.map(|column| (grid, column)))
        {
            let Some(cell) = grid.drop_disc(column, mover) else { continue };
            let code = grid
                .rows()
                .concat()
                .iter()
                .fold(0_u128, |code, held| code * 3 + held.map_or(0, Player::number) as u128);
            if seen.insert(code) && discs < 10 && grid.lines_through(cell).next().is_none() {
                still_open.push(grid);
            }
        }
        assert_eq!(seen.len(), count, "after {discs} discs");
        open = still_open;
    }
}
