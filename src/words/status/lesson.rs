//! What is said during a lesson.

use super::{Status, drill};
use crate::{
    coach::lessons::{Exercise, Task},
    rules::{Game, Player},
    session::{Course, DrillState, LONGEST_SHOWN_LOSS, Page, Session},
    words::{coach::Voice, say},
};

pub(super) fn learning(session: &Session, course: &Course, shown: &Game) -> Status {
    let Page::Watching { index, .. } = course.page() else {
        return drill::drilling(session, shown);
    };
    let (scene, rival) = (format!("{}-{}", course.lesson().name(), index + 1), rival(session));
    Status::new(
        say!("lesson-scene-headline", scene = scene.as_str(), rival = rival),
        say!("lesson-scene", scene = scene, rival = rival),
    )
}

/// The task, the answer to a wrong try, or the praise for a right one.
pub(super) fn exercise(session: &Session, course: &Course, state: DrillState) -> Status {
    let Page::Trying(exercise, drill) = course.page() else { return Status::default() };
    let (task, rival) = (task_name(exercise), rival(session));
    let tried = drill.latest_try().and_then(|tried| tried.last_move());
    let fours = tried.map_or(0, |tried| exercise.fours_through(tried.cell));
    match (state, exercise.task) {
        (DrillState::Wrong(verdict), kind) => {
            let answer = drill::wrong(session, verdict);
            let is_plain_to_see =
                verdict.prospect.loss_in().is_some_and(|moves| moves <= LONGEST_SHOWN_LOSS);
            match kind {
                _ if is_plain_to_see => answer,
                Task::MostFours => {
                    Status::new(answer.headline, say!("lesson-fewer-fours", fours = fours))
                }
                Task::OwnRow => Status::new(answer.headline, say!("lesson-wrong-row", task = task)),
                _ => answer,
            }
        }
        (DrillState::Done(_), kind) => Status::new(
            if course.is_finished() { say!("lesson-finished") } else { say!("drill-right") },
            match kind {
                Task::Win(moves) => drill::won(moves),
                Task::MostFours => say!("lesson-most-fours", fours = fours),
                _ => say!("lesson-right", task = task, rival = rival),
            },
        ),
        (_, Task::Win(moves)) => {
            let topic = course.lesson().name();
            Status::new(drill::win_in(moves), say!("lesson-advice", topic = topic, rival = rival))
        }
        _ => Status::new(
            say!("lesson-task", task = task, rival = rival),
            say!("lesson-advice", topic = task, rival = rival),
        ),
    }
}

fn rival(session: &Session) -> &'static str {
    Voice::from(session).colour_key(Player::Two)
}

fn task_name(exercise: &Exercise) -> &'static str {
    match exercise.task {
        Task::Win(_) => "win",
        Task::Block => "block",
        Task::StaySafe => "stay-safe",
        Task::StopOpenThree => "stop-open-three",
        Task::MostFours => "most-fours",
        Task::OwnRow if exercise.game.first() == Player::One => "odd-row",
        Task::OwnRow => "even-row",
        Task::Open => "open",
    }
}
