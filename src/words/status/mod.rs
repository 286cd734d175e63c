//! The words beside the board, worked out from the session.

mod drill;
mod lesson;
mod online;
mod opening;
mod play;
mod retry;
mod review;
mod wrong_move;

use super::{coach, last_move, refusal, say, sentence, sentences};
use crate::{
    coach::Topic,
    rules::Game,
    session::{EngineState, HintStage, OpenActivity, Page, Session},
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
        let mut status = match session.in_front() {
            None => play::playing(session, shown),
            Some(OpenActivity::Online(id)) => {
                online::playing_online(session, &session.online_games()[id], shown)
            }
            Some(OpenActivity::Offer(offer)) => play::choosing(session, offer),
            Some(OpenActivity::Editor) => session
                .editor()
                .map(|editor| super::boards::status(editor, session.seats()))
                .unwrap_or_default(),
            Some(OpenActivity::Review(review)) => review::reviewing(session, review),
            Some(OpenActivity::LookBack(_)) => Self::new(
                super::review::move_number(shown.actions().len()),
                last_placed(session, shown),
            ),
            Some(OpenActivity::Course(course))
                if let &Page::Watching { index, .. } = course.page() =>
            {
                lesson::scene(session, course, index)
            }
            Some(OpenActivity::Drill(_) | OpenActivity::Course(_)) => {
                drill::drilling(session, shown)
            }
        };
        if let Some(hint) = hint(session) {
            (status.spoken, status.hint) = (hint.clone(), Some(hint));
        }
        if let Some(prompt) = session.refusal().map(|it| refusal(it, session.game().variant())) {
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
    last_move(session.seats(), shown).unwrap_or_default()
}

/// What the coach says, once it has been asked.
pub fn hint(session: &Session) -> Option<String> {
    Some(match (session.hint_stage(), session.hint()) {
        (HintStage::Unasked, _) => return None,
        (HintStage::Nudge, _) if let Some(idea) = lesson::idea(session) => idea,
        (HintStage::Nudge, _) if let Some(nudge) = opening::nudge(session) => nudge,
        (_, hint) if let Some(column) = session.hinted_column() => {
            let topic = match hint.map(|hint| hint.nudge.topic).filter(|_| session.is_playing()) {
                Some(Topic::Win) => "win",
                Some(Topic::Block) => "block",
                _ => "try",
            };
            let pointer = say!("hint-simple", topic = topic, column = column.number());
            sentences([pointer, lesson::idea(session).unwrap_or_default()])
        }
        (_, None) if session.engine() == EngineState::Loading => say!("review-loading"),
        (_, None) => say!("looking-for-hint"),
        (HintStage::Nudge, Some(hint)) => coach::nudge(&hint.nudge, session),
        (HintStage::Column, Some(hint)) => coach::hint(hint, session),
    })
}
