//! One number for how well a player played. The easier a mistake was to see, the more it costs.

use super::{Label, Prospect, Verdict, prospect::IN_SIGHT};
use crate::rules::Player;

/// The mean of the points that `player`'s moves earn, from 0 to 100. `None` if they had no move
/// that counts: one made when every column loses at once does not.
pub fn accuracy<'a>(verdicts: impl IntoIterator<Item = &'a Verdict>, player: Player) -> Option<u8> {
    let counts = |verdict: &&Verdict| {
        verdict.played.player == player && verdict.best_prospect != Prospect::Loss(1)
    };
    let points: Vec<usize> = verdicts.into_iter().filter(counts).map(points).collect();
    let rounded_mean =
        (points.iter().sum::<usize>() + points.len() / 2).checked_div(points.len())?;
    u8::try_from(rounded_mean).ok()
}

fn points(verdict: &Verdict) -> usize {
    match verdict.label() {
        Label::Best => 100,
        Label::Good => 90,
        Label::SlowerWin | Label::FasterLoss => 70,
        _ => 10 * verdict.distance().map_or(IN_SIGHT, |moves| (moves - 1).min(IN_SIGHT)),
    }
}
