//! The two steps of a hint.

use super::{Voice, reason};
use crate::{
    coach::{Hint, Nudge, Prospect, Topic},
    words::say,
};

/// What to look for, with no column named.
pub fn nudge(nudge: &Nudge, voice: impl Into<Voice>) -> String {
    let voice = voice.into();
    let [mover, rival] = [nudge.player, nudge.player.other()].map(|player| voice.who(player));
    match nudge.topic {
        Topic::Win => say!("coach-nudge-win", mover = mover),
        Topic::OpenThree => say!("coach-nudge-open-three", mover = mover),
        Topic::Fork => say!("coach-nudge-fork", mover = mover),
        Topic::Stack => say!("coach-nudge-stack", mover = mover),
        Topic::Chain => say!("coach-nudge-chain", mover = mover),
        Topic::Trap => say!("coach-nudge-trap", mover = mover),
        Topic::Squeeze => say!("coach-nudge-squeeze", rival = rival),
        Topic::WaitingThreat => say!("coach-nudge-waiting-threat", mover = mover),
        Topic::Attack => say!("coach-nudge-attack", mover = mover),
        Topic::Block => say!("coach-nudge-block", rival = rival),
        Topic::OnlySafe => say!("coach-nudge-only-safe", rival = rival),
        Topic::Danger => say!("coach-nudge-danger", rival = rival),
        Topic::RivalsCell => say!("coach-nudge-rivals-cell", rival = rival),
        Topic::Centre => say!("coach-nudge-centre"),
        Topic::Plain(Prospect::Win(moves)) => {
            say!("coach-nudge-plain-win", mover = mover, moves = moves)
        }
        Topic::OthersLose => say!("coach-nudge-others-lose"),
        Topic::Plain(Prospect::Unknown) => say!("coach-too-early-who"),
        Topic::Plain(Prospect::Draw) => say!("coach-nudge-plain-draw", mover = mover),
        Topic::Plain(Prospect::Loss(..=1)) => say!("coach-nudge-no-safe-column"),
        Topic::Plain(Prospect::Loss(_)) => say!("coach-nudge-plain-loss", rival = rival),
    }
}

/// The column, with its reason.
pub fn hint(hint: &Hint, voice: impl Into<Voice>) -> String {
    reason(&hint.reason, voice)
}
