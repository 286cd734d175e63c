//! The patterns that show only at the end of the best line.

use super::{DoubleThreat, Idea, Pattern, Threat, prospect::IN_SIGHT};
use crate::rules::{Disc, Game};

/// What the winning move `play` leads to. `line` is the best play after it, up to the win.
///
/// The defence holds out until every move loses at once. Either the winner has a double threat by
/// then, or none that is ready, and each column that is left lies under one.
pub(super) fn read_ending(before: &Game, play: Disc, line: &[Disc]) -> Option<Idea> {
    let (then, [_last_defence, _win]) = line.split_last_chunk()?;
    let mut grid = *before.grid();
    for played in [play].iter().chain(then) {
        grid.drop_disc(played.cell.column, played.player)?;
    }
    let pattern = match DoubleThreat::find(&grid, play.player) {
        Some(finish) => (line.len() / 2 < IN_SIGHT).then_some(Pattern::Trap(finish))?,
        None => {
            let lacks = |threat: &Threat| {
                threat.segment.length - 1 - threat.segment.count(before.grid(), play.player)
            };
            let threat = Threat::all(&grid, play.player)
                .filter(|threat| {
                    grid.variant().offset(threat.gap, 0, -1) == grid.landing_cell(threat.gap.column)
                })
                .filter(|threat| lacks(threat) == 0 || threat.segment.contains(play.cell))
                .min_by_key(|threat| (lacks(threat), threat.segment))
                .filter(|threat| lacks(threat) < threat.segment.length - 1)?;
            Pattern::Squeeze { threat, lacks: lacks(&threat) }
        }
    };
    Some(Idea { play, pattern, then: then.to_vec() })
}
