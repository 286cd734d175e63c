//! One position for each kind of reason, with the very words that a player reads.

use connect4::internals::{
    coach::{self, Coach, CoachError, Verdict},
    engine::{Cancel, Cancelled, Score, Solver},
    rules::{Cell, MoveError, Player},
    session::{Controller, Seats},
    words::coach::{self as words, Voice},
};

use crate::board::{column, game};

/// The verdict on the last of `moves`.
fn judge(moves: &str) -> Verdict {
    let mut before = game(moves);
    let played = before.undo().unwrap();
    Coach::new(&mut Solver::new(), &Cancel::default()).judge(&before, played.cell.column).unwrap()
}

/// The lines of a file in `tests/data`, split at ` | `.
fn rows<const FIELDS: usize>(table: &str) -> impl Iterator<Item = [&str; FIELDS]> {
    let lines = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split(" | ").collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn verdicts_read_as_written() {
    let seats = Seats::default();
    for [moves, label, headline, reason] in rows(include_str!("../data/verdicts.txt")) {
        let verdict = judge(moves);
        assert_eq!(words::label(verdict.label()), label, "{moves}");
        assert_eq!(words::headline(&verdict, &seats), headline, "{moves}");
        assert_eq!(words::reason(&verdict.reason.unwrap(), &seats), reason, "{moves}");
    }
}

#[test]
fn hints_read_as_written() {
    let seats = Seats::default();
    for [moves, nudge, answer] in rows(include_str!("../data/hints.txt")) {
        let hint = Coach::new(&mut Solver::new(), &Cancel::default()).hint(&game(moves)).unwrap();
        assert_eq!(words::nudge(&hint.nudge, &seats), nudge, "{moves}");
        assert_eq!(words::hint(&hint, &seats), answer, "{moves}");
    }
}

#[test]
fn two_people_are_both_called_by_their_colours() {
    let (reason, seats) = (judge("44553").reason.unwrap(), Seats::against(Controller::Person));
    let text = "Column 3 makes three in row 1 with both ends open. Blue can block only one end.";
    assert_eq!(words::reason(&reason, &seats), text);
}

#[test]
fn either_player_can_be_you() {
    let reason = judge("4455").reason.unwrap();
    let told = |you| words::reason(&reason, Voice::new(&Seats::default(), Some(you)));
    assert!(told(Player::One).starts_with("Column 5 lets you play column 3"));
    assert!(told(Player::Two).starts_with("Column 5 lets Blue play column 3"));
}

#[test]
fn a_chain_is_numbered_move_by_move_and_its_end_is_lit() {
    let marks = judge("5116221553331135243545262").reason.unwrap().marks();
    let names = |cells: Vec<Cell>| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    assert_eq!(names(marks.line.iter().map(|played| played.cell).collect()), "b5 b6 a6");
    assert_eq!(names(marks.cells), "a4 a6 b4 b5 c4 d3 d4");
}

#[test]
fn truth_counts_the_winners_moves_for_either_player() {
    let truth = |score, moves| {
        words::prospect(coach::Prospect::new(Score::new(score).unwrap(), &game(moves)))
    };
    assert_eq!(truth(18, "4455"), "Win in 2");
    assert_eq!(truth(-17, "4455"), "Loss in 3");
    assert_eq!(truth(-18, "44553"), "Loss in 1");
    assert_eq!(truth(17, "44551"), "Win in 3");
    assert_eq!(truth(1, "-"), "Win in 21");
    assert_eq!(truth(0, "-"), "Draw");
}

#[test]
fn what_cannot_be_answered_is_an_error_that_names_the_cause() {
    let (solver, cancel) = (&mut Solver::new(), Cancel::default());
    let full = CoachError::Refused(MoveError::ColumnFull(column(4)));
    assert_eq!(Coach::new(solver, &cancel).judge(&game("444444"), column(4)), Err(full));
    let over = CoachError::Refused(MoveError::GameOver);
    assert_eq!(Coach::new(solver, &cancel).judge(&game("1212121"), column(4)), Err(over));
    assert_eq!(Coach::new(solver, &cancel).hint(&game("1212121")), Err(over));
    cancel.cancel();
    assert_eq!(Coach::new(solver, &cancel).review(&game("4453")), Err(Cancelled.into()));
    assert_eq!(Coach::new(solver, &cancel).hint(&game("4453")), Err(Cancelled.into()));
}
