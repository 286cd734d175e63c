//! What "Try again" asks for, and what it says once that is done.

use super::{Status, sentences};
use crate::{
    coach::{Nudge, Reason, Task, Topic, Verdict},
    rules::{Action, Variant},
    session::Session,
    words::{
        coach::{self, Voice},
        say,
    },
};

/// The verdict on the move that is being tried again.
fn retried(session: &Session) -> Option<(&Verdict, Task)> {
    let (review, _) = session.retry()?;
    let verdict = review.verdict(session.answers())?;
    Some((verdict, verdict.task()?))
}

pub(super) fn task(session: &Session) -> Status {
    let Some((verdict, task)) = retried(session) else {
        return Status::new(say!("retry-improve"), "");
    };
    let (player, voice) = (verdict.player, Voice::from(session));
    let rival = voice.who(player.other());
    let headline = match task {
        Task::Win(moves) => say!("retry-win", moves = moves),
        Task::Block => say!("retry-block"),
        Task::PlaySafe => say!("retry-play-safe"),
        Task::Stop(motif) => say!("retry-stop", motif = motif.name()),
        Task::HoldOut => say!("retry-hold-out"),
        Task::KeepWin => say!("retry-keep-win"),
        Task::HoldDraw => say!("retry-hold-draw"),
        Task::Improve => say!("retry-improve"),
    };
    let advice = match (task, &verdict.reason) {
        _ if verdict.was_lost_already() => say!("retry-lost-already"),
        (Task::Block, _) if session.game().variant().connect() == Variant::CLASSIC.connect() => {
            say!("retry-block-advice", rival = rival)
        }
        (Task::Block, _) => coach::nudge(&Nudge { player, topic: Topic::Block }, voice),
        (Task::PlaySafe, _) => say!("retry-play-safe-advice"),
        (_, Some(Reason::Misses { better, .. })) => {
            coach::nudge(&Nudge { player, topic: Topic::from(&better.pattern) }, voice)
        }
        _ if let Action::Drop(column) = verdict.action => {
            say!("retry-other-column", column = column.number())
        }
        _ => String::new(),
    };
    let side = say!("retry-side", colour = voice.colour_key(player));
    Status::new(headline, sentences([&side, &advice]))
}

pub(super) fn done(session: &Session) -> Status {
    let headline = match retried(session).map(|(_, task)| task) {
        Some(Task::Win(_)) => return Status::new(say!("retry-won"), say!("retry-won-detail")),
        Some(Task::Block) => say!("retry-blocked"),
        Some(Task::Stop(_)) => say!("retry-stopped"),
        _ => say!("retry-right"),
    };
    let tried = session.drill().and_then(|drill| session.answers().verdict(drill.latest_try()?));
    let detail = tried.map(|tried| {
        let rival = Voice::from(session).who(tried.player.other());
        match (tried.prospect.loss_in(), &tried.reason) {
            (Some(moves), _) if tried.was_lost_already() => {
                say!("retry-lost-anyway", rival = rival, moves = moves)
            }
            (_, Some(reason)) if tried.better.is_none() || tried.is_in_sight() => {
                coach::reason(reason, session)
            }
            _ => say!("retry-goes-on"),
        }
    });
    Status::new(headline, detail.unwrap_or_default())
}
