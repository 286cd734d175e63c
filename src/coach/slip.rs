//! Choosing the one thing to say of a move that is not best.

use std::mem::discriminant;

use super::{
    Four, Grade, Idea, Pattern, Prospect, Reason, Threat, oracle::off_centre, spot::quiet_patterns,
};
use crate::rules::{Grid, Move};

/// A move that is not best, with the idea that it missed and the one that answers it.
pub(super) struct Slip<'a> {
    pub before: &'a Grid,
    pub played: Move,
    pub grade: Grade,
    pub prospect: Prospect,
    pub better: Idea,
    pub reply: Idea,
}

impl Slip<'_> {
    /// The clearer of the two ideas, if either sets the played move apart from the better one.
    pub fn reason(&self) -> Option<Reason> {
        if let Some(threat) = self.thrown_away() {
            return Some(Reason::ThrowsAway { played: self.played, threat });
        }
        let missed = self.better_stands_out().then(|| {
            let reason = Reason::Misses {
                better: self.better.clone(),
                played: self.played,
                instead: self.prospect,
            };
            (self.better.obscurity(), reason)
        });
        let allowed = self
            .reply_punishes()
            .then(|| (self.reply.obscurity(), self.allows(self.reply.clone())));
        missed
            .into_iter()
            .chain(allowed)
            .min_by_key(|(obscurity, _)| *obscurity)
            .map(|(_, reason)| reason)
    }

    /// What goes wrong with the played move, told without giving the better one away.
    pub fn refutation(&self) -> Reason {
        match self.thrown_away() {
            Some(threat) => Reason::ThrowsAway { played: self.played, threat },
            None => self.allows(self.reply.clone()),
        }
    }

    fn allows(&self, reply: Idea) -> Reason {
        Reason::Allows { played: self.played, reply }
    }

    /// The mover's own threat that the reply merely blocks, right on top of the move.
    fn thrown_away(&self) -> Option<Threat> {
        let threat = Threat::above(self.before, self.played.player, self.played.cell)?;
        let outweighed = self.better.pattern.is_tactic() || self.reply.pattern.is_tactic();
        (threat.gap == self.reply.play.cell && !outweighed).then_some(threat)
    }

    /// Whether the better move does something that the played one does not.
    fn better_stands_out(&self) -> bool {
        let Move { player, cell } = self.played;
        match &self.better.pattern {
            Pattern::Plain(_) => false,
            Pattern::Squeeze { .. } => self.grade.is_error(),
            Pattern::Centre { fours } => {
                off_centre(self.better.play.cell.column) < off_centre(cell.column)
                    && *fours > Four::open_through(self.before, player, cell).count()
            }
            pattern => pattern.wins_soon() || !does_as_much(self.before, self.played, pattern),
        }
    }

    /// Whether the reply does harm that the better move would not have allowed.
    fn reply_punishes(&self) -> bool {
        match &self.reply.pattern {
            pattern if pattern.wins_soon() => true,
            _ if !self.grade.is_error() => false,
            Pattern::Plain(_) | Pattern::OnlySafe(_) | Pattern::Blocks(_) => false,
            Pattern::Squeeze { .. } => true,
            pattern => {
                let mut instead = *self.before;
                instead.drop_disc(self.better.play.cell.column, self.played.player);
                !does_as_much(&instead, self.reply.play, pattern)
            }
        }
    }
}

/// Whether `play` is possible on `grid`, with a pattern of this kind.
fn does_as_much(grid: &Grid, play: Move, pattern: &Pattern) -> bool {
    grid.landing_cell(play.cell.column) == Some(play.cell)
        && quiet_patterns(grid, play).any(|own| discriminant(&own) == discriminant(pattern))
}
