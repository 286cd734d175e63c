//! A few words each: what a move is called, and what a column is worth.

use super::Voice;
use crate::{
    coach::{Label, Outlook, Prospect},
    engine::Score,
    rules::{Game, Player},
    words::say,
};

pub fn label(label: Label) -> String {
    say!("coach-label", label = label.to_string())
}

/// Says why a move that is no mistake is a moment all the same.
pub fn moment_label(of: Label) -> String {
    match of {
        Label::Best => say!("coach-best-find"),
        Label::Good => say!("coach-room-for-better"),
        _ => label(of),
    }
}

pub fn accuracy(percent: u8) -> String {
    say!("coach-accuracy", percent = percent)
}

pub fn accuracy_of(player: Player, percent: u8, voice: Voice) -> String {
    say!("coach-accuracy-of", colour = voice.colour_key(player), percent = percent)
}

/// What a column of this `score` brings the player to move in `game`.
pub fn truth(score: Score, game: &Game) -> String {
    prospect(Prospect::new(score, game))
}

pub fn prospect(prospect: Prospect) -> String {
    match prospect {
        Prospect::Win(moves) => say!("coach-win-in", moves = moves),
        Prospect::Draw => say!("coach-draw"),
        Prospect::Loss(moves) => say!("coach-loss-in", moves = moves),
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
