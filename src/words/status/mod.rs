//! The words beside the board, worked out from the session.

mod drill;
mod far;
mod lesson;
mod play;
mod retry;
mod review;

use super::{coach, placed, refusal, say, sentence, sentences};
use crate::{
    rules::Game,
    session::{Activity, EngineState, HintStage, Session},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub headline: String,
    /// What the person is asked for, or why their move was refused.
    pub prompt: String,
    pub detail: String,
    pub hint: Option<String>,
    /// All of it in the order in which it happened, for someone who cannot see the board.
    pub spoken: String,
}

impl Status {
    /// `shown` is the game as far as its discs have landed: words never run ahead of the board.
    pub fn of(session: &Session, shown: &Game) -> Self {
        let mut status = match session.activity() {
            Activity::Playing => play::playing(session, shown),
            Activity::Far(far) => far::far_away(session, far, shown),
            Activity::Choosing(offer) => play::choosing(session, offer),
            Activity::Editing(editor) => super::boards::status(editor, session.seats()),
            Activity::Reviewing(review) => review::reviewing(session, review),
            Activity::Retrying(..) | Activity::Solving(..) => drill::drilling(session, shown),
            Activity::Learning(course) => lesson::learning(session, course, shown),
        };
        if let Some(hint) = hint(session) {
            (status.spoken, status.hint) = (hint.clone(), Some(hint));
        }
        if let Some(prompt) = session.refusal().map(refusal) {
            (status.spoken, status.prompt) = (prompt.clone(), prompt);
        }
        status
    }

    fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        let (headline, detail) = (headline.into(), detail.into());
        let spoken = sentences([&sentence(&headline), &detail]);
        Self { spoken, headline, detail, ..Self::default() }
    }
}

fn last_placed(session: &Session, shown: &Game) -> String {
    shown.last_move().map(|last| placed(session.seats(), last)).unwrap_or_default()
}

/// What the coach says, once it has been asked.
pub fn hint(session: &Session) -> Option<String> {
    Some(match (session.hint_stage(), session.hint()) {
        (HintStage::Unasked, _) => return None,
        (_, None) if session.engine() == EngineState::Loading => say!("review-loading"),
        (_, None) => say!("looking-for-hint"),
        (HintStage::Nudge, Some(hint)) => coach::nudge(&hint.nudge, session),
        (HintStage::Column, Some(hint)) => coach::hint(hint, session),
    })
}
