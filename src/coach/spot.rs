//! The patterns that can be seen on the board, with no solver.

use super::{DoubleThreat, Idea, Pattern, Segment, Threat, order::off_centre, tactic::Tactic};
use crate::rules::{Disc, Grid, Variant};

/// With fewer discs than this on the board, room to grow matters more than any one line.
pub(super) const OPENING_DISCS: usize = 12;

/// A move about to be played, and the grid on either side of it.
struct Placement {
    before: Grid,
    play: Disc,
    after: Grid,
}

/// Every pattern in `play`. They say what the move does, not whether that is enough.
pub(super) fn spot(before: &Grid, play: Disc) -> impl Iterator<Item = Idea> {
    let mut after = *before;
    after.drop_disc(play.cell.column, play.player);
    let placement = Placement { before: *before, play, after };
    let patterns = [
        Placement::too_late,
        Placement::blocks,
        Placement::only_safe,
        Placement::prevents,
        Placement::waits,
        Placement::denies,
        Placement::centre,
        Placement::prepares,
    ];
    let seen = patterns.into_iter().filter_map(move |pattern| pattern(&placement));
    attack(before, play).into_iter().chain(seen.map(move |pattern| Idea::new(play, pattern)))
}

/// The win by threats alone that starts with `play`.
pub(super) fn attack(before: &Grid, play: Disc) -> Option<Idea> {
    if let Some(threat) = Threat::at(before, play.player, play.cell) {
        return Some(Idea::new(play, Pattern::Wins(threat.segment)));
    }
    let Tactic { then, finish, .. } = Tactic::starting_in(before, play.player, play.cell.column)?;
    let pattern = if then.is_empty() { Pattern::Double(finish) } else { Pattern::Chain(finish) };
    Some(Idea { play, pattern, then })
}

impl Placement {
    fn too_late(&self) -> Option<Pattern> {
        DoubleThreat::find(&self.before, self.play.player.other()).map(Pattern::TooLate)
    }

    fn blocks(&self) -> Option<Pattern> {
        Threat::at(&self.before, self.play.player.other(), self.play.cell).map(Pattern::Blocks)
    }

    fn only_safe(&self) -> Option<Pattern> {
        let rival = self.play.player.other();
        let others =
            self.before.variant().columns().filter(|&column| column != self.play.cell.column);
        let uncovered: Vec<Threat> = others
            .filter_map(|column| self.before.landing_cell(column))
            .map(|cell| Threat::above(&self.before, rival, cell))
            .collect::<Option<_>>()?;
        (!uncovered.is_empty() && self.is_safe()).then_some(Pattern::OnlySafe(uncovered))
    }

    fn prevents(&self) -> Option<Pattern> {
        let rival = self.play.player.other();
        let Tactic { first, finish, .. } = Tactic::find(&self.before, rival)?;
        // A threat of our own would only put the tactic off.
        let stopped =
            self.is_safe() && self.is_quiet() && Tactic::find(&self.after, rival).is_none();
        stopped.then_some(Pattern::Prevents { start: first.cell, finish })
    }

    fn waits(&self) -> Option<Pattern> {
        self.waiting_threat(self.play).map(Pattern::Waits)
    }

    fn denies(&self) -> Option<Pattern> {
        let theirs = Disc { player: self.play.player.other(), ..self.play };
        self.waiting_threat(theirs).map(Pattern::Denies)
    }

    /// Only where four win: on a shorter line they are everywhere, and the words say "three".
    fn waiting_threat(&self, play: Disc) -> Option<Threat> {
        Threat::waiting_after(&self.before, play)
            .filter(|threat| threat.segment.length == 4 && self.is_safe())
    }

    fn centre(&self) -> Option<Pattern> {
        let Disc { player, cell } = self.play;
        let discs = self.before.discs().count();
        let fours = Segment::open_through(&self.before, player, cell).count();
        let variant = self.before.variant().with_swap(false);
        (variant == Variant::CLASSIC
            && discs < OPENING_DISCS
            && off_centre(variant, cell.column) <= 2
            && fours >= 3)
            .then_some(Pattern::Centre { fours })
    }

    fn prepares(&self) -> Option<Pattern> {
        let player = self.play.player;
        if !self.is_safe() || !self.is_quiet() || Tactic::find(&self.before, player).is_some() {
            return None;
        }
        let Tactic { first, finish, .. } = Tactic::find(&self.after, player)?;
        Some(Pattern::Prepares { start: first.cell, finish })
    }

    /// The other player cannot win in reply.
    fn is_safe(&self) -> bool {
        Threat::ready(&self.after, self.play.player.other()).next().is_none()
    }

    /// The other player has nothing to block.
    fn is_quiet(&self) -> bool {
        Threat::ready(&self.after, self.play.player).next().is_none()
    }
}
