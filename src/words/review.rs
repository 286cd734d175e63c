//! The short texts round a review: where it stands, and how well the game was played.

use super::{coach, say};
use crate::{
    coach::Verdict,
    session::{Session, Story},
};

/// "2 moments", unless there are none.
pub fn moment_count(story: &Story) -> Option<String> {
    let moments = story.moments.len();
    (moments > 0).then(|| say!("review-moment-count", moments = moments))
}

/// "Moment 1 of 2", while the review is at one.
pub fn moment_place(session: &Session) -> Option<String> {
    let story = session.story()?;
    let moment = session.review()?.moment(&story)? + 1;
    Some(say!("review-moment", moment = moment, moments = story.moments.len()))
}

pub fn move_number(number: usize) -> String {
    say!("review-move", number = number)
}

pub fn moment_label(story: &Story, moment: &Verdict) -> String {
    match story.gap_made_by(moment) {
        Some(_) => say!("review-deciding-gap"),
        None => coach::moment_label(moment, story.losing_move),
    }
}

/// What the move under discussion is called.
pub fn label(session: &Session) -> Option<String> {
    let verdict = session.verdict()?;
    Some(match session.story().filter(|_| moment_place(session).is_some()) {
        Some(story) => moment_label(&story, verdict),
        None => coach::label(verdict.label()),
    })
}
