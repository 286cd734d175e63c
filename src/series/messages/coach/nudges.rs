//! The two steps of a hint.

use super::{reason, side::Side};
use crate::{
    coach::{Hint, Nudge, Prospect, Topic},
    series::{Seats, messages::capitalised},
};

/// What to look for. Only the person to move reads it, so that is always "you".
pub fn nudge(nudge: &Nudge, seats: &Seats) -> String {
    let rival = Side::new(seats, nudge.player.other());
    capitalised(match nudge.topic {
        Topic::Win => "You can win with this move.".to_owned(),
        Topic::OpenThree => "You can make three with both ends open.".to_owned(),
        Topic::Fork => "You can make two threats at once.".to_owned(),
        Topic::Stack => "You can have two threats, one on top of the other.".to_owned(),
        Topic::Chain => format!("You can win by making {rival} block, again and again."),
        Topic::Trap => format!("You can set a trap that {rival} cannot escape."),
        Topic::Squeeze => format!("You can make {rival} run out of safe moves."),
        Topic::WaitingThreat => "You can make three now, with a gap to fill later.".to_owned(),
        Topic::Attack => "You can prepare an attack.".to_owned(),
        Topic::Block => format!("{} to win.", rival.does("threaten")),
        Topic::OnlySafe => "Only one column is safe. Look at the spot above each move.".to_owned(),
        Topic::Danger => format!("{} an attack ready. Can you stop it?", rival.does("have")),
        Topic::RivalsCell => format!("Where would {rival} like to play next?"),
        Topic::Centre => "Which spot gives you the most ways to make four?".to_owned(),
        Topic::Plain(Prospect::Win(moves)) => format!("With best play you win in {moves}."),
        Topic::Plain(Prospect::Draw) => "With best play you can hold a draw.".to_owned(),
        Topic::Plain(Prospect::Loss(_)) => {
            format!("{rival} can force a win, so make it as slow as you can.")
        }
    })
}

/// The column, with its reason.
pub fn hint(hint: &Hint, seats: &Seats) -> String {
    reason(&hint.reason, seats)
}
