//! What a move of any kind is worth, on any board.

use crate::{
    coach::{Claim, Prospect},
    rules::Action,
    words::say,
};

/// A move as the subject of a sentence.
fn subject(action: Action) -> String {
    match action {
        Action::Drop(column) => say!("coach-move-drop", column = column.number()),
        Action::Pop(column) => say!("coach-move-pop", column = column.number()),
        Action::Swap => say!("coach-move-swap"),
        Action::Draw => say!("coach-move-draw"),
    }
}

pub fn claim(action: impl Into<Action>, claim: Claim) -> String {
    let play = subject(action.into());
    match claim {
        Claim::WinsNow => say!("coach-proof-wins-now", play = play),
        Claim::LosesNow => say!("coach-proof-loses-now", play = play),
        Claim::OthersLose => say!("coach-proof-others-lose", play = play),
        Claim::Worth(Prospect::Win(moves)) => say!("coach-proof-wins", play = play, moves = moves),
        Claim::Worth(Prospect::Draw) => say!("coach-proof-draws", play = play),
        Claim::Worth(Prospect::Loss(moves)) => {
            say!("coach-proof-loses", play = play, moves = moves)
        }
        Claim::Worth(Prospect::Unknown) => say!("coach-proof-guess", play = play),
    }
}

pub(super) fn better(action: impl Into<Action>) -> String {
    say!("coach-proof-better", play = subject(action.into()))
}
