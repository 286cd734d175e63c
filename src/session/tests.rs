use super::*;
use crate::rules::Player;

fn between_people(moves: &str) -> Session {
    let mut session = Session::default();
    session.apply(PlayCommand::SetOpponent(Controller::Person));
    drop_all(&mut session, moves);
    session
}

fn drop_all(session: &mut Session, moves: &str) {
    for digit in moves.chars() {
        session.apply(SessionCommand::Drop(digit.to_string().parse()));
    }
}

fn open(session: &mut Session, moves: &str) -> Vec<Report> {
    session.apply(SessionCommand::OpenPosition(moves.parse().unwrap()))
}

#[test]
fn a_link_with_the_computer_to_move_stands_until_the_person_chooses() {
    let mut session = Session::default();
    drop_all(&mut session, "1");
    let waiting = session.series().clone();
    assert_eq!(open(&mut session, "445"), []);
    drop_all(&mut session, "7");
    assert_eq!((session.game().to_string(), session.questions()), ("445".into(), vec![]));

    let after = |choice: SessionCommand| {
        let mut session = session.clone();
        session.apply(choice);
        session
    };
    assert_eq!(after(OfferCommand::PlayAs(Player::Two).into()).person_to_move(), Some(Player::Two));
    assert!(after(OfferCommand::PlayAs(Player::One).into()).series().computer_to_move());
    assert!(after(OfferCommand::Review.into()).review().is_some());
    assert_eq!(after(SessionCommand::Leave).game(), waiting.game());
}

#[test]
fn a_link_sends_the_game_to_the_history_and_undo_brings_it_back() {
    let mut session = between_people("123");
    let waiting = session.series().current().clone();
    assert_eq!(open(&mut session, "4453"), [Report::Played(waiting.clone())]);
    assert_eq!(session.game().to_string(), "4453");
    session.apply(SessionCommand::Undo);
    assert_eq!(*session.series().current(), waiting);
}

#[test]
fn reviewing_the_game_in_hand_is_help_by_any_road() {
    for other in [None, Some("5344"), Some("445367")] {
        let mut session = between_people("4453");
        let mut played = session.series().current().clone();
        if let Some(moves) = other {
            played = PlayedGame::of(moves.parse().unwrap(), Seats::default());
        }
        session.apply(SessionCommand::OpenReview(played));
        session.apply(ReviewCommand::Step(Step::To(4)));
        assert!(session.series().current().assisted, "{other:?}");
    }
}

#[test]
fn reviewing_another_game_is_no_help() {
    let mut session = between_people("4453");
    let other = PlayedGame::of("1212121".parse().unwrap(), Seats::default());
    session.apply(SessionCommand::OpenReview(other));
    session.apply(ReviewCommand::Step(Step::FIRST));
    session.apply(SessionCommand::Leave);
    drop_all(&mut session, "6");
    assert!(!session.series().current().assisted);
}

#[test]
fn a_hint_counts_after_a_reset_to_the_same_moves_and_no_others() {
    for (moves, is_assisted) in [("44536", true), ("44521", false)] {
        let mut session = between_people("4453");
        session.apply(SessionCommand::Hint);
        session.apply(PlayCommand::Reset);
        drop_all(&mut session, moves);
        assert_eq!(session.series().current().assisted, is_assisted, "{moves}");
    }
}

#[test]
fn the_game_waits_untouched_behind_a_review() {
    let mut session = between_people("1212121");
    let finished = session.series().clone();
    session.apply(SessionCommand::OpenReview(finished.current().clone()));
    session.apply(ReviewCommand::Step(Step::To(2)));
    drop_all(&mut session, "77");
    for command in
        [SessionCommand::Undo, PlayCommand::Reset.into(), PlayCommand::AnotherGame.into()]
    {
        assert!(!session.allows(&command));
    }
    assert_eq!(session.game().to_string(), "1277");
    session.apply(SessionCommand::Leave);
    assert_eq!((session.game(), session.series()), (finished.game(), &finished));
}
