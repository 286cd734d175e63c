//! What happened at a move, in one short sentence.

use super::{
    Voice,
    arguments::{is_four, lie},
};
use crate::{
    coach::{Label, Motif, Pattern, Prospect, Reason, Verdict},
    rules::{Action, Column},
    words::{say, sentence},
};

pub fn headline(verdict: &Verdict, voice: impl Into<Voice>) -> String {
    let voice = voice.into();
    let player = verdict.player;
    let [mover, rival] = [player, player.other()].map(|player| voice.who(player));
    let pattern = verdict.reason.as_ref().and_then(Reason::idea).map(|idea| &idea.pattern);
    match (verdict.label(), pattern, verdict.best_prospect) {
        (Label::MissedWin, ..) => say!("coach-headline-missed-win", mover = mover),
        (Label::MissedBlock, Some(&Pattern::Wins(four)), _) if is_four(four) => {
            let (direction, row) = lie(four);
            say!("coach-headline-missed-block", rival = rival, direction = direction, row = row)
        }
        (Label::MissedBlock | Label::UnderThreat, ..) => {
            let column = verdict.reply.and_then(Action::column).map_or(0, Column::number);
            say!("coach-headline-under-threat", rival = rival, column = column)
        }
        (Label::Missed(motif), ..) => {
            say!("coach-headline-missed", mover = mover, motif = motif.name())
        }
        (Label::Allowed(motif), ..) => {
            say!("coach-headline-allowed", rival = rival, motif = motif.name())
        }
        (Label::MissedForcedWin, ..) => {
            say!("coach-headline-missed", mover = mover, motif = Motif::Chain.name())
        }
        (Label::AllowedForcedWin, ..) => {
            say!("coach-headline-allowed", rival = rival, motif = Motif::Chain.name())
        }
        (Label::Unknown, ..) => sentence(&say!("coach-too-early")),
        (Label::WastedThreat, ..) => say!("coach-headline-wasted-threat", mover = mover),
        (Label::OffCentre, ..) => say!("coach-headline-off-centre"),
        (Label::OpeningMistake, ..) => say!("coach-headline-opening-mistake"),
        (Label::Slip, _, Prospect::Win(_)) => say!("coach-headline-win-slipped"),
        (Label::Slip, ..) => say!("coach-headline-draw-slipped"),
        (Label::Best, Some(&Pattern::Wins(four)), _) if is_four(four) => {
            say!("coach-headline-wins", mover = mover)
        }
        (Label::Best, _, Prospect::Win(1)) => say!("coach-headline-winning-move"),
        (Label::Best, _, Prospect::Loss(1)) => say!("coach-headline-no-way-out"),
        (Label::Best, pattern, prospect) => match (pattern, pattern.and_then(Motif::of)) {
            _ if prospect.loss_in_sight().is_some() => say!("coach-headline-holds-out"),
            (_, Some(motif)) => say!("coach-headline-found", mover = mover, motif = motif.name()),
            (Some(Pattern::Blocks(_) | Pattern::Prevents { .. }), _) => {
                say!("coach-headline-saw-danger", mover = mover)
            }
            _ => say!("coach-headline-best"),
        },
        (_, _, Prospect::Win(_)) => say!("coach-headline-slower-win", mover = mover),
        _ => say!("coach-headline-faster-loss", mover = mover),
    }
}
