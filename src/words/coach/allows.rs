//! The point of the reply that a move allows, and the move that would not have.

use super::{
    Voice,
    arguments::{gain, is_four, lie, place},
    proofs,
};
use crate::{
    coach::{Better, Claim, DoubleThreat, Idea, Pattern, Prospect},
    rules::Disc,
    words::{say, sentences},
};

pub fn tell(played: Disc, idea: &Idea, instead: Better, voice: Voice) -> String {
    let [column, answer] = [played, idea.play].map(|play| play.cell.column);
    let reply = if answer == column { "top".to_owned() } else { answer.to_string() };
    let gain = match gain(instead) {
        "better" if answer == instead.column => "first",
        gain => gain,
    };
    let (is_on_top, column, better) = (answer == column, column.number(), instead.column.number());
    let rival = voice.who(idea.play.player);
    macro_rules! of_column {
        ($message:literal $(, $name:ident = $value:expr)*) => {
            say!($message, column = column, rival = rival, better = better, gain = gain $(, $name = $value)*)
        };
    }
    match idea.pattern {
        Pattern::Wins(_) if is_on_top => of_column!("coach-allows-on-top"),
        Pattern::Wins(segment) if !is_four(segment) => {
            let claim = proofs::claim(played.cell.column, Claim::LosesNow);
            sentences([claim, say!("coach-better", better = better, gain = gain)])
        }
        Pattern::Wins(four) => {
            let (direction, row) = lie(four);
            of_column!("coach-allows-four", direction = direction, row = row)
        }
        Pattern::Double(DoubleThreat::OpenThree([end, _])) => {
            let (direction, row) = lie(end.segment);
            of_column!("coach-allows-open-three", reply = reply, direction = direction, row = row)
        }
        Pattern::Double(DoubleThreat::Fork(_)) => of_column!("coach-allows-fork", reply = reply),
        Pattern::Double(DoubleThreat::Stack(_)) => of_column!("coach-allows-stack", reply = reply),
        Pattern::Chain(_) => of_column!("coach-allows-chain", reply = reply),
        Pattern::Trap(_) => of_column!("coach-allows-trap", reply = reply, moves = idea.win_in()),
        Pattern::Squeeze { threat, .. } => {
            let (gap, row) = place(threat.gap);
            of_column!(
                "coach-allows-squeeze",
                gap = gap,
                row = row,
                mover = voice.who(played.player)
            )
        }
        Pattern::Waits(threat) => {
            let (gap, row) = place(threat.gap);
            of_column!("coach-allows-waits", reply = reply, gap = gap, row = row)
        }
        Pattern::Plain(Prospect::Win(moves)) => {
            of_column!("coach-allows-forced-win", reply = reply, moves = moves)
        }
        // These do no harm that can be seen, so no move is blamed for them.
        Pattern::TooLate(_)
        | Pattern::Blocks(_)
        | Pattern::OnlySafe(_)
        | Pattern::Prevents { .. }
        | Pattern::Denies(_)
        | Pattern::Centre { .. }
        | Pattern::Prepares { .. }
        | Pattern::Plain(_) => say!("coach-better", better = better, gain = gain),
    }
}
