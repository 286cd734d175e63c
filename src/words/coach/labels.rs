//! A few words each: what a move is called, and what a column is worth.

use super::Voice;
use crate::{
    coach::{Label, Outlook, Prospect, Verdict},
    rules::Player,
    words::say,
};

pub fn label(label: Label) -> String {
    match label {
        Label::MissedForcedWin => say!("coach-label", label = Label::MissedWin.to_string()),
        Label::AllowedForcedWin => say!("coach-label-allowed-win"),
        Label::OpeningMistake => say!("coach-label-opening-mistake"),
        Label::Unknown => prospect(Prospect::Unknown),
        _ => say!("coach-label", label = label.to_string()),
    }
}

/// Says why a move is a moment. A mistake that could be seen keeps its name, even if it lost the game.
pub fn moment_label(moment: &Verdict, losing_move: Option<&Verdict>) -> String {
    match moment.label() {
        _ if losing_move == Some(moment) && !moment.is_in_sight() => say!("review-losing-move"),
        Label::Best => say!("coach-best-find"),
        Label::Good => say!("coach-room-for-better"),
        other => label(other),
    }
}

pub fn accuracy(percent: u8) -> String {
    say!("coach-accuracy", percent = percent)
}

pub fn accuracy_of(player: Player, percent: u8, voice: Voice) -> String {
    say!("coach-accuracy-of", colour = voice.colour_key(player), percent = percent)
}

pub fn prospect(prospect: Prospect) -> String {
    match prospect {
        Prospect::Win(moves) => say!("coach-win-in", moves = moves),
        Prospect::Draw => say!("coach-draw"),
        Prospect::Loss(moves) => say!("coach-loss-in", moves = moves),
        Prospect::Unknown => say!("coach-too-early"),
    }
}

pub fn outlook(outlook: Outlook) -> String {
    match outlook {
        Outlook::WinsNow => say!("coach-wins-now"),
        Outlook::Blocks => say!("coach-blocks"),
        Outlook::LosesNow => say!("coach-loses-now"),
        Outlook::Later(later) => prospect(later),
    }
}
