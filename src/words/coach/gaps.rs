//! The threat that decided a game.

use super::{Voice, arguments::place};
use crate::{
    coach::{DecidingGap, Finale},
    words::{say, sentences},
};

pub fn deciding_gap(gap: &DecidingGap, voice: impl Into<Voice>) -> String {
    let (voice, winner) = (voice.into(), gap.threat.owner);
    let ((column, row), loser) = (place(gap.threat.gap), voice.who(winner.other()));
    let parity = if gap.threat.is_odd() { "odd" } else { "even" };
    let rows_owner = voice.who(if gap.is_in_own_row { winner } else { winner.other() });
    sentences([
        say!("coach-gap-made", number = gap.number, gap = column, row = row),
        say!("coach-gap-rows", parity = parity, mover = rows_owner),
        match gap.finale {
            Finale::OutOfMoves(_) => say!("coach-gap-out-of-moves", rival = loser),
            Finale::Forced => say!("coach-gap-forced", rival = loser),
        },
    ])
}
