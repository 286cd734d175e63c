//! From yes-or-no answers to a score.

use super::{Node, Search};
use crate::engine::{
    Cancelled,
    score::{Bounds, win_with},
};

/// Wins this many discs away take next to no work to find or rule out, so they are tried first.
const QUICK_HORIZONS: [u32; 2] = [5, 9];

impl Search<'_> {
    /// The score, clamped to `window`.
    ///
    /// After the quick wins it tests for a draw and steps outwards. Each test leaves the table and
    /// the history ready for the next, which makes that cheaper than bisection.
    pub fn score(&mut self, node: &Node, window: Bounds) -> Result<i32, Cancelled> {
        let discs = node.position.discs();
        // A node's mover cannot win before the third disc, nor lose before the fourth.
        let mut lower = window.clamp(-win_with(discs + 4));
        let mut upper = window.clamp(win_with(discs + 3));
        let quick =
            QUICK_HORIZONS.map(|ahead| [win_with(discs + ahead), 1 - win_with(discs + ahead + 1)]);
        let mut quick = quick.into_iter().flatten();
        while lower < upper {
            let open = lower + 1..=upper;
            let target =
                quick.find(|target| open.contains(target)).unwrap_or(0.clamp(lower + 1, upper));
            let result = self.test(node, target)?;
            *(if result >= target { &mut lower } else { &mut upper }) = window.clamp(result);
        }
        Ok(lower)
    }
}
