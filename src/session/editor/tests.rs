use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    BoardStatus, Edit,
    EditorCommand::{self, *},
    Tool,
};
use crate::{
    engine::{Cancel, Solver, random},
    rules::{Cell, Column, Grid, Outcome, Player, Player::*, Row},
    session::{Controller, OfferCommand, PlayCommand, Session, SessionCommand},
};

fn editing() -> Session {
    let mut session = Session::default();
    session.apply(SessionCommand::OpenEditor);
    session
}

fn cell(column: usize, row: usize) -> Cell {
    Cell { column: Column::ALL[column - 1], row: Row::ALL[row - 1] }
}

/// Digits drop discs; `b`, `g` and `e` take blue, green and the eraser.
fn tapped(taps: &str) -> Session {
    let mut session = editing();
    for tap in taps.chars() {
        session.apply(match tap {
            'b' => Take(Tool::Disc(One)).into(),
            'g' => Take(Tool::Disc(Two)).into(),
            'e' => Take(Tool::Eraser).into(),
            digit => SessionCommand::Drop(digit.to_string().parse()),
        });
    }
    session
}

fn grid(session: &Session) -> Grid {
    *session.editor().unwrap().grid()
}

fn stack(session: &Session, column: usize) -> Vec<Player> {
    grid(session).stack(Column::ALL[column - 1]).collect()
}

fn standing(session: &Session) -> BoardStatus {
    session.editor().unwrap().standing()
}

/// The person adds the lowest disc that has the colour in hand, and changes colour if there is none.
#[test]
fn twenty_discs_take_twenty_taps_and_a_few_changes_of_colour() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..50 {
        let wanted = *random::game(20, &mut rng).grid();
        let (mut session, mut changes) = (editing(), 0);
        for _ in 0..20 {
            let have = grid(&session);
            let holes = Column::ALL.into_iter().filter_map(|column| have.landing_cell(column));
            let in_hand =
                |cell: &Cell| wanted[*cell].map(Tool::Disc) == session.editor().map(|e| e.tool());
            let next = holes.filter(|&cell| wanted[cell].is_some());
            let next = next.min_by_key(|cell| (!in_hand(cell), cell.row)).unwrap();
            if !in_hand(&next) {
                changes += 1;
                session.apply(Take(Tool::Disc(wanted[next].unwrap())));
            }
            session.apply(Touch(next));
        }
        assert_eq!((grid(&session), session.game().grid()), (wanted, &wanted));
        assert!(changes <= 5, "{changes} changes of colour");
    }
}

#[test]
fn any_disc_can_be_changed_or_removed() {
    let mut session = tapped("444");
    session.apply(Touch(cell(4, 1)));
    assert_eq!(stack(&session, 4), [Two, Two, One]);
    session.apply(Remove(cell(4, 2)));
    assert_eq!(stack(&session, 4), [Two, One]);
    session.apply(Take(Tool::Eraser));
    session.apply(Touch(cell(4, 1)));
    assert_eq!(stack(&session, 4), [One]);
    session.apply(Touch(cell(4, 6)));
    assert_eq!(grid(&session), Grid::new());
    assert!(!session.allows(&Touch(cell(4, 1)).into()));
}

#[test]
fn a_full_column_takes_no_disc_and_keeps_the_colour_in_hand() {
    let session = tapped("4444444");
    let editor = session.editor().unwrap();
    assert_eq!(editor.last_edit(), Some(&Edit::ColumnFull(Column::CENTRE)));
    assert_eq!((editor.tool(), stack(&session, 4).len()), (Tool::Disc(One), 6));
}

#[test]
fn undo_takes_back_every_kind_of_edit() {
    let mut session = tapped("445");
    let edits =
        [Touch(cell(4, 1)), Remove(cell(5, 1)), Paste("17".into()), Clear, Touch(cell(2, 3))];
    let state = |session: &Session| (grid(session), session.editor().unwrap().tool());
    let mut states = Vec::new();
    for edit in edits {
        states.push(state(&session));
        session.apply(edit);
        assert_ne!(states.last(), Some(&state(&session)));
    }
    while let Some(earlier) = states.pop() {
        session.apply(SessionCommand::Undo);
        assert_eq!(state(&session), earlier);
    }
    assert!(!editing().allows(&SessionCommand::Undo));
}

#[test]
fn it_knows_what_is_wrong_as_the_discs_go_in() {
    for (taps, expected) in [
        ("4", BoardStatus::ToMove(Two)),
        ("g4", BoardStatus::ToMove(One)),
        ("45", BoardStatus::EitherToMove(One)),
        ("g44", BoardStatus::ToMove(Two)),
        ("1b3b5", BoardStatus::TooFew(Two, 2)),
        ("1212121", BoardStatus::Over(Outcome::Win(One))),
        ("12121212", BoardStatus::PlayedOn),
        ("g44b4", BoardStatus::NoOrder),
    ] {
        let session = tapped(taps);
        assert_eq!(standing(&session), expected, "{taps}");
        let is_playable = matches!(expected, BoardStatus::ToMove(_) | BoardStatus::EitherToMove(_));
        for command in [SessionCommand::Hint, EditorCommand::Play.into()] {
            assert_eq!(session.allows(&command), is_playable, "{taps}");
        }
        assert_eq!(session.mood(), None);
    }
}

#[test]
fn the_best_move_is_for_whoever_moves_next() {
    let mut session = tapped("171717");
    for (next, column) in [(One, 1), (Two, 7)] {
        session.apply(SetNext(next));
        assert!(session.hint().is_none());
        session.apply(SessionCommand::Hint);
        for question in session.questions() {
            let answer = question.answer(&mut Solver::new(), &Cancel::default()).unwrap();
            session.apply(SessionCommand::EngineAnswered(question, answer));
        }
        assert_eq!(session.hint().unwrap().action.column().unwrap().number(), column);
    }
}

#[test]
fn the_person_plays_on_as_either_side_and_the_order_stays_made_up() {
    for side in Player::BOTH {
        let mut session = tapped("445");
        let colour = session.seats().colour(side);
        session.apply(EditorCommand::Play);
        assert!(!session.allows(&OfferCommand::Review.into()));
        session.apply(OfferCommand::PlayAs(side));
        let played = session.series().current();
        assert_eq!((played.given, played.made_up, played.seats.colour(side)), (3, 3, colour));
        assert_eq!(played.seats.lone_person(), Some(side));
        assert_eq!(session.series().computer_to_move(), side == One);
        assert!(played.position().to_query().ends_with("&setup=3"));
    }
    let mut session = tapped("445");
    session.apply(PlayCommand::SetOpponent(Controller::Person));
    session.apply(EditorCommand::Play);
    assert_eq!((session.is_playing(), session.person_to_move()), (true, Some(Two)));
}

#[test]
fn only_moves_that_were_pasted_and_left_alone_can_be_reviewed() {
    let mut session = editing();
    for (text, has_order) in [("o o . x x . .", false), ("?pos=44&setup=2", false), ("4152", true)]
    {
        session.apply(Paste(text.into()));
        assert_eq!(session.allows(&Review.into()), has_order, "{text}");
    }
    session.apply(Touch(cell(7, 1)));
    assert!(!session.allows(&Review.into()));
    session.apply(Undo);
    session.apply(Review);
    assert_eq!(session.review().unwrap().played().game.to_string(), "4152");
}

#[test]
fn a_bad_paste_is_refused_and_keeps_the_board() {
    let mut session = tapped("44");
    session.apply(Paste("x . . . . . .\n. o . . . . .".into()));
    assert_eq!(stack(&session, 4), [One, Two]);
    assert!(matches!(session.editor().unwrap().last_edit(), Some(Edit::PasteRefused(_))));
    session.apply(Paste("🟣🟣⚪🟠🟠⚪⚪".into()));
    assert!(matches!(standing(&session), BoardStatus::EitherToMove(_)));
}

#[test]
fn leaving_loses_neither_the_board_nor_the_game() {
    let mut session = Session::default();
    session.apply(SessionCommand::Drop("1".parse()));
    session.apply(SessionCommand::OpenEditor);
    session.apply(Touch(cell(4, 1)));
    session.apply(SessionCommand::Leave);
    assert_eq!(session.game().to_string(), "1");
    session.apply(SessionCommand::OpenEditor);
    assert_eq!(stack(&session, 4), [One]);
}
