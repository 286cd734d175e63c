//! What is said during a puzzle or a retry.

use super::{Status, last_placed};
use crate::{
    coach::{Prospect, Verdict},
    rules::{Game, Outcome},
    session::{Activity, DrillState, Session, Shelf, ShelvedPuzzle},
    words::{coach, name},
};

/// The puzzles of a theme that come with its lesson.
const TEACHING_PUZZLES: usize = 3;

pub(super) fn drilling(session: &Session, shown: &Game) -> Status {
    let state = session.drill_state().filter(|_| shown == session.game());
    match (state.unwrap_or(DrillState::Checking), session.activity()) {
        (DrillState::FirstTry, Activity::Solving(shelved, _)) => puzzle_task(session, shelved),
        (DrillState::FirstTry, _) => Status::new(
            "Find a better move",
            format!("You play {}.", session.seats().colour(shown.to_move())),
        ),
        (DrillState::Checking, _) => Status::new("Let's see…", ""),
        (DrillState::RightSoFar, _) => {
            Status::new("That's right! Keep going.", last_placed(session, shown))
        }
        (DrillState::Wrong(verdict), _) => {
            Status::new("Not that one", refutation(session, verdict))
        }
        (DrillState::Done(Outcome::Draw), _) => {
            Status::new("You held the draw!", "Nobody could have done better from there.")
        }
        (DrillState::Done(_), Activity::Solving(..)) => {
            Status::new("Solved!", "You beat the best defence.")
        }
        (DrillState::Done(_), _) => Status::new("You won it!", "You beat the best defence."),
    }
}

fn puzzle_task(session: &Session, shelved: &ShelvedPuzzle) -> Status {
    let colour = session.seats().colour(session.game().to_move());
    let detail = match shelved.shelf {
        Shelf::Theme(theme) if shelved.index < TEACHING_PUZZLES => {
            coach::theme_lesson(theme).to_owned()
        }
        Shelf::Missed => "This chance came up in one of your own games.".to_owned(),
        _ => "Only one column does it.".to_owned(),
    };
    Status::new(format!("Play {colour} and win in {}", shelved.puzzle.win_in), detail)
}

/// What the wrong move leads to. It keeps the right one secret, for the next try.
fn refutation(session: &Session, verdict: &Verdict) -> String {
    let defender = name(session.seats(), verdict.played.player.other());
    let Some(reply) = verdict.reply else {
        return "That move fills the board with no line.".to_owned();
    };
    let consequence = match verdict.prospect {
        Prospect::Loss(1) => "wins".to_owned(),
        Prospect::Loss(moves) => format!("can now win in {moves}"),
        Prospect::Draw => "can now hold a draw".to_owned(),
        Prospect::Win(_) => "holds out for longer. There is a faster win".to_owned(),
    };
    format!("{defender} answers in column {reply} and {consequence}.")
}
