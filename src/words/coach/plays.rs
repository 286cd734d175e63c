//! The point of a best move.

use super::{
    Voice,
    arguments::{is_four, lacking, lie, place},
    proofs,
};
use crate::{
    coach::{Claim, DoubleThreat, Idea, Pattern, Prospect},
    words::say,
};

/// `say!`, with the move's column.
macro_rules! of_column {
    ($idea:ident, $message:literal $(, $name:ident = $value:expr)*) => {
        say!($message, column = $idea.play.cell.column.number() $(, $name = $value)*)
    };
}

pub fn tell(idea: &Idea, voice: Voice) -> String {
    let player = idea.play.player;
    let [mover, rival] = [player, player.other()].map(|player| voice.who(player));
    match idea.pattern {
        Pattern::Wins(segment) if !is_four(segment) => {
            proofs::claim(idea.play.cell.column, Claim::WinsNow)
        }
        Pattern::Wins(four) => {
            let (direction, row) = lie(four);
            of_column!(idea, "coach-plays-four", direction = direction, row = row)
        }
        Pattern::Double(DoubleThreat::OpenThree([end, _])) => {
            let (direction, row) = lie(end.segment);
            of_column!(
                idea,
                "coach-plays-open-three",
                direction = direction,
                row = row,
                rival = rival
            )
        }
        Pattern::Double(DoubleThreat::Fork(threats)) => {
            let [left, right] = threats.map(|threat| threat.gap.column.number());
            of_column!(idea, "coach-plays-fork", left = left, right = right, rival = rival)
        }
        Pattern::Double(DoubleThreat::Stack([lower, _])) => {
            of_column!(idea, "coach-plays-stack", gap = lower.gap.column.number(), rival = rival)
        }
        Pattern::Chain(_) => of_column!(idea, "coach-plays-chain", rival = rival),
        Pattern::TooLate(_) => of_column!(idea, "coach-plays-too-late", rival = rival),
        Pattern::Blocks(threat) if !is_four(threat.segment) => {
            of_column!(idea, "coach-plays-block-line")
        }
        Pattern::Blocks(threat) => {
            let (direction, row) = lie(threat.segment);
            of_column!(idea, "coach-plays-block", direction = direction, row = row, rival = rival)
        }
        Pattern::Trap(_) => {
            of_column!(idea, "coach-plays-trap", moves = idea.win_in(), rival = rival)
        }
        Pattern::OnlySafe(_) => of_column!(idea, "coach-plays-only-safe", rival = rival),
        Pattern::Squeeze { threat, lacks } => {
            let (gap, row) = place(threat.gap);
            of_column!(
                idea,
                "coach-plays-squeeze",
                lacks = lacking(lacks, threat.segment),
                gap = gap,
                row = row,
                rival = rival
            )
        }
        Pattern::Prevents { start, .. } => {
            of_column!(idea, "coach-plays-prevents", start = start.column.number(), rival = rival)
        }
        Pattern::Waits(threat) => {
            let (gap, row) = place(threat.gap);
            of_column!(idea, "coach-plays-waits", gap = gap, row = row, rival = rival)
        }
        Pattern::Denies(_) => of_column!(idea, "coach-plays-denies", rival = rival),
        Pattern::Centre { .. } => of_column!(idea, "coach-plays-centre"),
        Pattern::Prepares { start, .. } => {
            of_column!(idea, "coach-plays-prepares", start = start.column.number(), rival = rival)
        }
        Pattern::Plain(Prospect::Win(moves)) => {
            of_column!(idea, "coach-plays-plain-win", moves = moves, mover = mover)
        }
        Pattern::Plain(Prospect::Draw) => of_column!(idea, "coach-plays-plain-draw"),
        Pattern::Plain(Prospect::Loss(moves)) => tell_delay(idea, moves, voice),
        Pattern::Plain(unknown) => proofs::claim(idea.play.cell.column, Claim::Worth(unknown)),
    }
}

/// A best move that still loses in `moves`.
pub fn tell_delay(idea: &Idea, moves: usize, voice: Voice) -> String {
    let rival = voice.who(idea.play.player.other());
    match idea.pattern {
        _ if moves == 1 => of_column!(idea, "coach-delays-no-safe-column", rival = rival),
        Pattern::Blocks(_) => of_column!(idea, "coach-delays-block", moves = moves, rival = rival),
        Pattern::OnlySafe(_) => {
            of_column!(idea, "coach-delays-only-safe", moves = moves, rival = rival)
        }
        _ => of_column!(idea, "coach-delays-plain", moves = moves, rival = rival),
    }
}
