//! The two steps of a hint.

use super::{reason, side::Side};
use crate::{
    coach::{Hint, Nudge, Prospect, Topic},
    session::Seats,
    words::capitalised,
};

/// What to look for, with no column named.
pub fn nudge(nudge: &Nudge, seats: &Seats) -> String {
    let mover = Side::new(seats, nudge.player);
    let rival = mover.other();
    capitalised(match nudge.topic {
        Topic::Win => format!("{mover} can win with this move."),
        Topic::OpenThree => format!("{mover} can make three with both ends open."),
        Topic::Fork => format!("{mover} can make two threats at once."),
        Topic::Stack => format!("{mover} can get two threats, one on top of the other."),
        Topic::Chain => format!("{mover} can win by making {rival} block, again and again."),
        Topic::Trap => format!("{mover} can set a trap that {rival} cannot escape."),
        Topic::Squeeze => format!("{mover} can make {rival} run out of safe moves."),
        Topic::WaitingThreat => format!("{mover} can make three now, with a gap to fill later."),
        Topic::Attack => format!("{mover} can prepare an attack."),
        Topic::Block => format!("{} to win.", rival.does("threaten")),
        Topic::OnlySafe => "only one column is safe. Look at the spot above each move.".to_owned(),
        Topic::Danger => format!("{} an attack ready. What stops it?", rival.does("have")),
        Topic::RivalsCell => format!("{rival} could make a threat next. Get there first."),
        Topic::Centre => "look near the centre, where there are most ways to make four.".to_owned(),
        Topic::Plain(Prospect::Win(moves)) => {
            format!("with best play {} in {moves}.", mover.does("win"))
        }
        Topic::Plain(Prospect::Draw) => format!("with best play {mover} can hold a draw."),
        Topic::Plain(Prospect::Loss(_)) => {
            format!("{rival} can force a win, so make it as slow as possible.")
        }
    })
}

/// The column, with its reason.
pub fn hint(hint: &Hint, seats: &Seats) -> String {
    reason(&hint.reason, seats)
}
