//! A reason in a few short sentences. Each stance has a message for each pattern.

use super::{Voice, allows, misses, plays};
use crate::{
    coach::{Better, Direction, Four, Reason},
    rules::Cell,
    words::say,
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

/// The key for what the better move would have done. It is not praised if it loses soon as well.
pub(super) fn gain(better: Better) -> &'static str {
    if better.prospect.loss_in_sight().is_some() { "longer" } else { "better" }
}

/// The key for the way that `four` runs, and the row that it starts in.
pub(super) fn lie(four: Four) -> (&'static str, usize) {
    let direction = match four.direction() {
        Direction::Across => "across",
        Direction::Up => "up",
        Direction::Diagonal => "diagonal",
    };
    (direction, four.cells()[0].row.number())
}

/// A cell's column and row.
pub(super) fn place(cell: Cell) -> (usize, usize) {
    (cell.column.number(), cell.row.number())
}
