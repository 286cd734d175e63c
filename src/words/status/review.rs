//! What is said during a review.

use super::Status;
use crate::{
    session::{Review, Session},
    words::{capitalised, coach, counted, result, to_move},
};

pub(super) fn reviewing(session: &Session, review: &Review) -> Status {
    let seats = session.seats();
    if review.is_opening() {
        let known = review.verdicts(session.knowledge()).into_iter().flatten().count();
        let headline = "Reviewing the game…".to_owned();
        let detail = format!("{known} of {} checked.", counted(review.length(), "move"));
        return Status { spoken: headline.clone(), headline, detail, ..Status::default() };
    }
    match (session.verdict(), review.subject(), review.board().outcome()) {
        (Some(verdict), ..) => {
            let detail = match &verdict.reason {
                Some(reason) => coach::reason(reason, seats),
                None => {
                    format!("No column does better than column {}.", verdict.played.cell.column)
                }
            };
            let status = Status::new(coach::headline(verdict, seats), detail);
            Status { spoken: format!("{}. {}", review_caption(session), status.spoken), ..status }
        }
        (None, Some(_), _) => Status::new("Checking this move…", ""),
        (None, None, Some(outcome)) => {
            Status::new(result(seats, outcome), "Step back to see how it came about.")
        }
        (None, None, None) => {
            Status::new(to_move(seats, review.board().to_move()), "Drop a disc to try a line.")
        }
    }
}

/// Which move the review is at: "Move 5 · Column 4 · Blunder".
pub fn review_caption(session: &Session) -> String {
    let Some(review) = session.review().filter(|review| !review.is_opening()) else {
        return String::new();
    };
    let Some(subject) = review.subject() else {
        return format!("After {}", counted(review.length(), "move"));
    };
    let place = if review.is_exploring() {
        "Your line".to_owned()
    } else {
        format!("Move {}", subject.moves().len())
    };
    let column = subject.last_move().map(|last| format!("Column {}", last.cell.column));
    let grade = session.verdict().map(|verdict| capitalised(coach::grade(verdict.grade)));
    [Some(place), column, grade].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
