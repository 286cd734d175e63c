//! What is said during a puzzle, an exercise or a retry.

use super::{Status, last_placed, lesson, opening, retry, wrong_move::wrong};
use crate::{
    coach::puzzles::PuzzleKind,
    rules::Game,
    session::{
        Drill, DrillState, Session,
        progress::{ChosenPuzzle, PuzzleSource},
    },
    words::{coach::Voice, say},
};

pub(super) fn drilling(session: &Session, shown: &Game) -> Status {
    let state = session.drill().map_or(DrillState::Checking, |drill| drill.state_as_shown(shown));
    match (state, session.drill().and_then(Drill::puzzle)) {
        (DrillState::Checking, _) => Status::new(say!("drill-checking"), ""),
        (state, _) if let Some(drill) = session.drill().filter(|it| it.line().is_some()) => {
            opening::drilling(session, drill, state)
        }
        (DrillState::RightSoFar, _) => {
            Status::new(say!("drill-right-so-far"), last_placed(session, shown))
        }
        (state, _) if let Some(course) = session.course() => {
            lesson::exercise(session, course, state)
        }
        (DrillState::Wrong(verdict), _) => wrong(session, verdict),
        (DrillState::FirstTry, Some(chosen)) => puzzle_task(session, chosen),
        (DrillState::FirstTry, _) => retry::task(session),
        (DrillState::Done(_), Some(chosen)) => {
            let theme = chosen.puzzle.theme.name();
            Status::new(say!("drill-solved"), say!("puzzle-idea", theme = theme))
        }
        (DrillState::Done(_), _) => retry::done(session),
    }
}

fn puzzle_task(session: &Session, ChosenPuzzle { puzzle, source }: &ChosenPuzzle) -> Status {
    let you = Voice::from(session).colour_key(session.game().to_move());
    let (headline, detail) = match puzzle.theme.kind() {
        PuzzleKind::Win => {
            (say!("drill-win-in", moves = puzzle.win_in), say!("drill-play-win", mover = you))
        }
        PuzzleKind::Defend => (say!("drill-defend"), say!("drill-play-defend", mover = you)),
    };
    Status::new(
        headline,
        if *source == PuzzleSource::Own { say!("drill-play-own", mover = you) } else { detail },
    )
}
