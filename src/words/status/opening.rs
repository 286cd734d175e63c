//! What is said in the opening trainer.

use super::{Status, wrong_move::wrong};
use crate::{
    coach::openings::Side,
    rules::{Column, Player},
    session::{Drill, DrillState, Session},
    words::{coach::Voice, say},
};

pub(super) fn drilling(session: &Session, drill: &Drill, state: DrillState) -> Status {
    match state {
        DrillState::Wrong(verdict) if verdict.grade.is_error() => wrong(session, verdict),
        DrillState::Wrong(_) => {
            Status::new(say!("opening-other-move"), say!("opening-other-move-detail"))
        }
        DrillState::Done(_) => {
            let side = drill.line().map_or(Side::First, |chosen| chosen.line.side());
            Status::new(
                say!("opening-done"),
                say!("opening-done-detail", side = <&str>::from(side)),
            )
        }
        _ => {
            let rival = Voice::from(session).colour_key(Player::Two);
            let headline = match drill.taught_column() {
                Some(column) => say!("opening-learn", column = column.number()),
                None => say!("opening-recall"),
            };
            let detail = match drill.board().last_disc() {
                Some(disc) => {
                    say!("opening-answered", rival = rival, column = disc.cell.column.number())
                }
                None => say!("opening-you-start"),
            };
            Status::new(headline, detail)
        }
    }
}

/// Which part of the board the move is in.
pub(super) fn nudge(session: &Session) -> Option<String> {
    let part = match session.drill()?.column_in_line()?.cmp(&Column::CENTRE) {
        std::cmp::Ordering::Less => "left",
        std::cmp::Ordering::Equal => "centre",
        std::cmp::Ordering::Greater => "right",
    };
    Some(say!("opening-nudge", part = part))
}
