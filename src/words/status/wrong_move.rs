//! What is said after a wrong move in a puzzle, an exercise or a retry.

use super::Status;
use crate::{
    coach::{Claim, Prospect, Verdict},
    rules::{Action, Variant},
    session::{LONGEST_SHOWN_LOSS, Session},
    words::{
        coach::{self, Voice},
        say,
    },
};

/// What the wrong move leads to. It keeps the right one secret, for the next try.
pub(super) fn wrong(session: &Session, verdict: &Verdict) -> Status {
    let is_four = session.game().variant().connect() == Variant::CLASSIC.connect();
    let missed_four = is_four && verdict.best_prospect == Prospect::Win(1);
    let headline = if missed_four { say!("drill-not-four") } else { say!("drill-wrong") };
    let rival = Voice::from(session).colour_key(verdict.player.other());
    let Some(Action::Drop(column)) = verdict.reply else {
        let detail = match (verdict.prospect, verdict.action) {
            (Prospect::Unknown, _) => String::new(),
            (Prospect::Draw, Action::Drop(_)) if session.game().grid().is_full() => {
                say!("drill-fills-board")
            }
            (Prospect::Loss(..=1), action) => coach::claim(action, Claim::LosesNow),
            (prospect, action) => coach::claim(action, Claim::Worth(prospect)),
        };
        return Status::new(headline, detail);
    };
    let reply = column.number();
    let detail = match verdict.prospect {
        Prospect::Loss(1) if verdict.action == column.into() => {
            say!("drill-wins-on-top", rival = rival)
        }
        Prospect::Loss(1) => say!("drill-wins-now", rival = rival, reply = reply),
        Prospect::Loss(moves @ ..=LONGEST_SHOWN_LOSS) => {
            say!("drill-wins-soon", rival = rival, reply = reply, moves = moves)
        }
        Prospect::Loss(_) => say!("drill-wins-later", rival = rival, reply = reply),
        Prospect::Draw => say!("drill-draws", rival = rival, reply = reply),
        Prospect::Win(_) => say!("drill-lasts-longer", rival = rival, reply = reply),
        Prospect::Unknown => String::new(),
    };
    Status::new(headline, detail)
}
