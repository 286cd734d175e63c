//! The point of the move that should have been played.

use super::{
    Voice,
    arguments::{is_four, lacking, lie, place},
    proofs,
};
use crate::{
    coach::{Claim, DoubleThreat, Idea, Instead, Pattern, Prospect},
    rules::Disc,
    words::say,
};

pub fn tell(idea: &Idea, played: Disc, instead: Instead, voice: Voice) -> String {
    let [better, column] = [idea.play, played].map(|play| play.cell.column.number());
    let gain = if instead.prospect.win_in().is_some() { "sooner" } else { "better" };
    let rival = voice.who(played.player.other());
    macro_rules! of_better {
        ($message:literal $(, $name:ident = $value:expr)*) => {
            say!($message, better = better, gain = gain $(, $name = $value)*)
        };
    }
    match idea.pattern {
        Pattern::Wins(segment) if !is_four(segment) => {
            proofs::claim(idea.play.cell.column, Claim::WinsNow)
        }
        Pattern::Wins(four) => {
            let (direction, row) = lie(four);
            say!("coach-misses-four", better = better, direction = direction, row = row)
        }
        Pattern::Double(DoubleThreat::OpenThree([end, _])) => {
            let (direction, row) = lie(end.segment);
            of_better!("coach-misses-open-three", direction = direction, row = row, rival = rival)
        }
        Pattern::Double(DoubleThreat::Fork(threats)) => {
            let [left, right] = threats.map(|threat| threat.gap.column.number());
            of_better!("coach-misses-fork", left = left, right = right, rival = rival)
        }
        Pattern::Double(DoubleThreat::Stack([lower, _])) => {
            of_better!("coach-misses-stack", gap = lower.gap.column.number(), rival = rival)
        }
        Pattern::Chain(_) => of_better!("coach-misses-chain", rival = rival),
        Pattern::Trap(_) => of_better!("coach-misses-trap", moves = idea.win_in(), rival = rival),
        Pattern::Squeeze { threat, lacks } => {
            let ((gap, row), lacks) = (place(threat.gap), lacking(lacks, threat.segment));
            of_better!("coach-misses-squeeze", lacks = lacks, gap = gap, row = row, rival = rival)
        }
        Pattern::Prevents { start, .. } => {
            of_better!("coach-misses-prevents", start = start.column.number(), rival = rival)
        }
        Pattern::Waits(threat) => {
            let (gap, row) = place(threat.gap);
            of_better!("coach-misses-waits", gap = gap, row = row, rival = rival)
        }
        Pattern::Denies(_) => of_better!("coach-misses-denies", rival = rival),
        Pattern::Centre { .. } => of_better!("coach-misses-centre", column = column),
        Pattern::Prepares { start, .. } => {
            of_better!("coach-misses-prepares", start = start.column.number(), rival = rival)
        }
        Pattern::Plain(Prospect::Win(moves)) if idea.shows_a_win() => {
            of_better!("coach-misses-forced-win", moves = moves, rival = rival)
        }
        Pattern::Plain(prospect) => compare(better, column, [prospect, instead.prospect]),
        // Any other move then loses at once, which is told as what it allows.
        Pattern::TooLate(_) | Pattern::Blocks(_) | Pattern::OnlySafe(_) => {
            of_better!("coach-better")
        }
    }
}

/// The plain truth about the better column and the played one.
fn compare(better: usize, column: usize, prospects: [Prospect; 2]) -> String {
    match prospects {
        [Prospect::Win(fast), Prospect::Win(slow)] => {
            say!("coach-plain-slower", better = better, column = column, fast = fast, slow = slow)
        }
        [Prospect::Loss(slow), Prospect::Loss(fast)] => {
            say!("coach-plain-sooner", better = better, column = column, fast = fast, slow = slow)
        }
        [Prospect::Win(_), Prospect::Draw] => {
            say!("coach-plain-win-to-draw", better = better, column = column)
        }
        [Prospect::Win(_), _] => say!("coach-plain-win-to-loss", better = better, column = column),
        _ => say!("coach-plain-draw-to-loss", better = better, column = column),
    }
}
