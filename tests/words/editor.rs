//! What the editor says of a board.

use connect4::internals::{
    engine::{Cancel, Solver},
    rules::Player,
    session::{
        Session, SessionCommand,
        editor::{EditorCommand, Tool},
    },
    words::{self, Status},
};

/// Digits drop discs; `b` and `g` take blue and green.
fn tapped(taps: &str) -> Session {
    let mut session = Session::default();
    session.apply(SessionCommand::OpenEditor);
    for tap in taps.chars() {
        session.apply(match "bg".find(tap) {
            Some(side) => EditorCommand::Take(Tool::Disc(Player::BOTH[side])).into(),
            None => SessionCommand::Drop(tap.to_string().parse()),
        });
    }
    session
}

#[test]
fn it_says_what_is_wrong_as_the_discs_go_in() {
    for (taps, said) in [
        ("4", "Green moves next."),
        ("g4", "Blue moves next."),
        ("45", "1 each. Who moves next?"),
        ("1b3b5", "Green needs 2 more discs."),
        ("1212121", "Blue has already won."),
        ("12121212", "Play went on after a win."),
        ("g44b4", "No game can stack the discs like this."),
    ] {
        let session = tapped(taps);
        assert_eq!(words::boards::standing(session.editor().unwrap(), session.seats()), said);
    }
}

#[test]
fn it_names_the_best_move() {
    let mut session = tapped("171717");
    session.apply(EditorCommand::SetNext(Player::Two));
    session.apply(SessionCommand::Hint);
    for question in session.questions() {
        let answer = question.answer(&mut Solver::new(), &Cancel::default()).unwrap();
        session.apply(SessionCommand::EngineAnswered(question, answer));
    }
    let said = Status::of(&session, session.game()).hint.unwrap();
    assert!(said.contains("olumn 7"), "{said}");
}

#[test]
fn it_names_the_cause_of_a_bad_paste() {
    let mut session = tapped("44");
    session.apply(EditorCommand::Paste("x . . . . . .\n. o . . . . .".into()));
    let said = Status::of(&session, session.game()).spoken;
    assert_eq!(said, "The disc in row 2, column 1 has nothing under it.");
}
