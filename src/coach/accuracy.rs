//! One number for how well a player played. The easier a mistake was to see, the more it costs.

use super::{Label, Prospect, Verdict, prospect::IN_SIGHT};
use crate::rules::Player;

/// What a player's accuracy is cut by, in percent, for each half point that they had and let go.
const HALF_POINT: usize = 12;

/// The mean of the points that `player`'s moves earn, from 0 to 100, less a share if they threw the
/// game away. A move made when every column loses at once does not count. `None` if no move counts,
/// or if it is too early to tell of one.
pub fn accuracy<'a>(verdicts: impl IntoIterator<Item = &'a Verdict>, player: Player) -> Option<u8> {
    let counts =
        |verdict: &&Verdict| verdict.player == player && verdict.best_prospect != Prospect::Loss(1);
    let mut own: Vec<&Verdict> = verdicts.into_iter().filter(counts).collect();
    own.sort_by_key(|verdict| verdict.number);
    let total = own.iter().map(|verdict| points(verdict)).sum::<Option<usize>>()?;
    let had = own.iter().filter_map(|verdict| half_points(verdict.best_prospect)).max();
    let kept = half_points(own.last()?.prospect);
    let thrown_away = had.zip(kept).map_or(0, |(had, kept)| had.saturating_sub(kept));
    let (scaled, whole) = (total * (100 - HALF_POINT * thrown_away), 100 * own.len());
    u8::try_from((scaled + whole / 2) / whole).ok()
}

fn half_points(prospect: Prospect) -> Option<usize> {
    match prospect {
        Prospect::Win(_) => Some(2),
        Prospect::Draw => Some(1),
        Prospect::Loss(_) => Some(0),
        Prospect::Unknown => None,
    }
}

fn points(verdict: &Verdict) -> Option<usize> {
    Some(match verdict.label() {
        Label::Unknown => return None,
        Label::Best => 100,
        Label::Good => 90,
        Label::SlowerWin | Label::FasterLoss => 70,
        _ => {
            10 * verdict.distance().map_or(IN_SIGHT, |moves| moves.saturating_sub(1).min(IN_SIGHT))
        }
    })
}
