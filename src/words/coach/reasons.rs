//! A reason in a few short sentences. Each stance has a message for each pattern.

use super::{Voice, allows, arguments::gain, misses, plays, proofs};
use crate::{
    coach::Reason,
    words::{say, sentences},
};

pub fn reason(reason: &Reason, voice: impl Into<Voice>) -> String {
    let voice = voice.into();
    match reason {
        Reason::Plays(idea) => plays::tell(idea, voice),
        Reason::Delays { idea, moves } => plays::tell_delay(idea, *moves, voice),
        Reason::Misses { better, played, instead } => {
            misses::tell(better, *played, *instead, voice)
        }
        Reason::Allows { played, reply, better } => allows::tell(*played, reply, *better, voice),
        Reason::Proved { proof, better } => {
            let claim = proofs::claim(proof.action, proof.claim);
            let better = better.filter(|&better| better != proof.action).map(proofs::better);
            sentences([claim, better.unwrap_or_default()])
        }
        Reason::ThrowsAway { played, better, .. } => say!(
            "coach-throws-away",
            column = played.cell.column.number(),
            mover = voice.who(played.player),
            rival = voice.who(played.player.other()),
            better = better.column.number(),
            gain = gain(*better)
        ),
    }
}
