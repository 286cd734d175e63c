//! What is said during a lesson.

use super::{Status, wrong_move::wrong};
use crate::{
    coach::lessons::{Exercise, ExerciseTask, Lesson},
    rules::{Column, Player},
    session::{Course, DrillState, LONGEST_SHOWN_LOSS, Page, Session},
    words::{
        coach::{self, Voice},
        say,
    },
};

pub(super) fn scene(session: &Session, course: &Course, index: usize) -> Status {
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
    let tried = drill.latest_try().and_then(|tried| tried.last_disc());
    let fours = tried.map_or(0, |tried| exercise.fours_through(tried.cell));
    match (state, exercise.task) {
        (DrillState::Wrong(verdict), kind) => {
            let answer = wrong(session, verdict);
            let is_plain_to_see =
                verdict.prospect.loss_in().is_some_and(|moves| moves <= LONGEST_SHOWN_LOSS);
            match kind {
                _ if is_plain_to_see => answer,
                ExerciseTask::MostFours => {
                    Status::new(answer.headline, say!("lesson-fewer-fours", fours = fours))
                }
                ExerciseTask::KeepWin | ExerciseTask::HoldDraw => {
                    let reason =
                        verdict.reason.as_ref().map(|reason| coach::reason(reason, session));
                    Status::new(say!("lesson-let-go", task = task), reason.unwrap_or(answer.detail))
                }
                _ => answer,
            }
        }
        (DrillState::Done(_), kind) => Status::new(
            if course.is_finished() { say!("lesson-finished") } else { say!("drill-right") },
            match kind {
                ExerciseTask::Win(1) => say!("drill-made-four"),
                ExerciseTask::Win(_) => say!("drill-beat-defence"),
                ExerciseTask::MostFours => say!("lesson-most-fours", fours = fours),
                _ => say!("lesson-right", task = task, rival = rival),
            },
        ),
        (_, ExerciseTask::Win(moves)) => {
            let topic = course.lesson().name();
            Status::new(
                say!("drill-win-in", moves = moves),
                say!("lesson-advice", topic = topic, rival = rival),
            )
        }
        (_, ExerciseTask::KeepWin | ExerciseTask::HoldDraw) => Status::new(
            say!("lesson-task", task = task, rival = rival),
            say!("lesson-advice", topic = course.lesson().name(), rival = rival),
        ),
        _ => Status::new(
            say!("lesson-task", task = task, rival = rival),
            say!("lesson-advice", topic = task, rival = rival),
        ),
    }
}

/// The first hint in a lesson: the caption that states its idea.
pub(super) fn idea(session: &Session) -> Option<String> {
    let course = session.course()?;
    let Page::Trying(exercise, _) = course.page() else { return None };
    let scene = match (course.lesson(), exercise.task) {
        (Lesson::Finish, _) => return None,
        (_, ExerciseTask::Open) if exercise.accepted.contains(&Column::CENTRE) => {
            return Some(say!("coach-nudge-centre"));
        }
        (Lesson::Centre, _) => return Some(say!("coach-nudge-centre")),
        (_, ExerciseTask::StopOpenThree) => "opening-5",
        (Lesson::MakeFour, _) => "make-four-1",
        (Lesson::Block, _) => "block-2",
        (Lesson::UnderThreat, _) => "under-threat-2",
        (Lesson::Opening, ExerciseTask::Open) => "opening-3",
        (Lesson::OpenThree | Lesson::Opening, _) => "open-three-1",
        (Lesson::Fork, _) => "fork-2",
        (Lesson::Stack, _) => "stack-3",
        (Lesson::Chain, _) => "chain-4",
        (Lesson::Seven, _) => "seven-1",
        (Lesson::Squeeze, _) => "squeeze-2",
        (Lesson::FollowUp, _) => "follow-up-1",
        (Lesson::OddAndEven, _) if exercise.game.first() == Player::One => "odd-and-even-1",
        (Lesson::OddAndEven, _) => "odd-and-even-3",
        (Lesson::OddAgainstEven, _) => "odd-against-even-2",
        (Lesson::SameColumn, _) => "same-column-2",
        (Lesson::SpoilTheCount, _) => "spoil-the-count-2",
    };
    Some(say!("lesson-scene", scene = scene, rival = rival(session)))
}

fn rival(session: &Session) -> &'static str {
    Voice::from(session).colour_key(Player::Two)
}

fn task_name(exercise: &Exercise) -> &'static str {
    match exercise.task {
        ExerciseTask::Win(_) => "win",
        ExerciseTask::Block => "block",
        ExerciseTask::StaySafe => "stay-safe",
        ExerciseTask::StopOpenThree => "stop-open-three",
        ExerciseTask::MostFours => "most-fours",
        ExerciseTask::KeepWin => "keep-win",
        ExerciseTask::HoldDraw => "hold-draw",
        ExerciseTask::Open => "open",
    }
}
