//! What is said during a review.

use super::{Status, sentences};
use crate::{
    coach::Grade,
    rules::Action,
    session::{EngineState, Review, Session},
    words::{coach, result, review::moment_place, say, to_move},
};

pub(super) fn reviewing(session: &Session, review: &Review) -> Status {
    let (seats, verdict) = (session.seats(), session.verdict().filter(|_| !review.is_opening()));
    let is_waiting = review.is_opening() || (verdict.is_none() && review.subject().is_some());
    match (verdict, review.board().outcome()) {
        _ if is_waiting && session.engine() == EngineState::Loading => {
            Status::new(say!("review-loading"), say!("review-starts-by-itself"))
        }
        _ if review.is_opening() => {
            let verdicts = review.verdicts(session.answers());
            let known = verdicts.iter().flatten().count();
            let progress = say!("review-progress", known = known, moves = verdicts.len());
            Status {
                spoken: say!("review-opening"),
                ..Status::new(say!("review-opening"), progress)
            }
        }
        _ if is_waiting => Status::new(say!("review-checking"), ""),
        (Some(_), _) if let Some(gap) = session.deciding_gap() => {
            Status::new(say!("coach-gap-headline"), coach::deciding_gap(gap, session))
        }
        (Some(verdict), _) => {
            let detail = match (&verdict.reason, verdict.grade, verdict.action) {
                (Some(reason), ..) => coach::reason(reason, session),
                (None, Grade::Best, Action::Drop(column)) => {
                    say!("review-none-better", column = column.number())
                }
                (None, Grade::Best, _) => String::new(),
                (None, ..) => say!("coach-too-early-who"),
            };
            let status = Status::new(coach::headline(verdict, session), detail);
            let moment = moment_place(session).map(|place| say!("review-spoken", place = place));
            let label = crate::words::review::label(session).unwrap_or_default();
            let caption = if review.is_exploring() {
                say!("review-spoken-own-line", label = label)
            } else {
                say!("review-spoken-move", number = verdict.number, label = label)
            };
            let spoken = sentences([&moment.unwrap_or_default(), &caption, &status.spoken]);
            Status { spoken, ..status }
        }
        (None, Some(outcome)) => Status::new(result(seats, outcome), say!("review-step-back")),
        (None, None) => {
            Status::new(to_move(seats, review.board().to_move()), say!("review-try-a-line"))
        }
    }
}
