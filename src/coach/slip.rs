//! Choosing the one thing to say of a move that is not best.

use std::mem::discriminant;

use super::{
    Four, Grade, Idea, Instead, Pattern, Prospect, Reason, Threat, explain::Ideas,
    oracle::off_centre, spot::spot,
};
use crate::rules::{Grid, Move};

/// A move that is not best, with the ideas that it missed and those that answer it.
pub(super) struct Slip<'a> {
    pub before: &'a Grid,
    pub played: Move,
    pub grade: Grade,
    pub prospect: Prospect,
    pub better: Ideas,
    pub replies: Ideas,
}

impl Slip<'_> {
    /// The clearest idea that sets the played move apart from the best ones.
    pub fn reason(&self) -> Option<Reason> {
        let missed = self.better.first(|idea| self.stands_out(idea));
        let allowed = self.replies.first(|idea| self.punishes(idea));
        self.throws_away().or_else(|| match (missed, allowed) {
            (Some(better), Some(reply)) if reply.obscurity() < better.obscurity() => {
                Some(self.allows(reply))
            }
            (Some(better), _) => Some(self.misses(better.clone())),
            (None, reply) => reply.map(|reply| self.allows(reply)),
        })
    }

    /// The best answer, and the one that the reason tells of if it tells of any.
    pub fn reply(&self) -> &Idea {
        let punishment = self.replies.first(|idea| self.punishes(idea));
        punishment.filter(|_| self.throws_away().is_none()).unwrap_or(&self.replies.clearest)
    }

    pub fn misses(&self, better: Idea) -> Reason {
        let instead = Instead { prospect: self.prospect, fours: self.played_fours() };
        Reason::Misses { better, played: self.played, instead }
    }

    fn allows(&self, reply: &Idea) -> Reason {
        Reason::Allows { played: self.played, reply: reply.clone() }
    }

    /// The best answer merely blocks the mover's own threat, right on top of the move.
    fn throws_away(&self) -> Option<Reason> {
        let threat = Threat::above(self.before, self.played.player, self.played.cell)?;
        let [better, reply] = [&self.better.clearest, &self.replies.clearest];
        let outweighed = better.pattern.is_tactic() || reply.pattern.is_tactic();
        (threat.gap == reply.play.cell && !outweighed)
            .then_some(Reason::ThrowsAway { played: self.played, threat })
    }

    /// Whether `better` does something that the played move does not.
    fn stands_out(&self, better: &Idea) -> bool {
        match &better.pattern {
            Pattern::Plain(_) => false,
            Pattern::Squeeze { .. } => self.grade.is_error(),
            Pattern::Centre { fours } => {
                self.is_more_central(better) && *fours > self.played_fours()
            }
            pattern => pattern.wins_soon() || !does_as_much(self.before, self.played, pattern),
        }
    }

    /// Whether `reply` does harm that the recommended move would not have allowed.
    fn punishes(&self, reply: &Idea) -> bool {
        let on_top = reply.play.cell.column == self.played.cell.column;
        match &reply.pattern {
            pattern if pattern.wins_soon() => true,
            _ if !self.grade.is_error() => false,
            // These only defend.
            Pattern::Blocks(_) | Pattern::OnlySafe(_) | Pattern::Prevents { .. } => false,
            Pattern::Plain(_) => false,
            Pattern::Squeeze { .. } => true,
            Pattern::Centre { .. } if !on_top && !self.is_more_central(reply) => false,
            pattern => {
                let mut instead = *self.before;
                instead.drop_disc(self.better.clearest.play.cell.column, self.played.player);
                !does_as_much(&instead, reply.play, pattern)
            }
        }
    }

    fn is_more_central(&self, idea: &Idea) -> bool {
        off_centre(idea.play.cell.column) < off_centre(self.played.cell.column)
    }

    fn played_fours(&self) -> usize {
        Four::open_through(self.before, self.played.player, self.played.cell).count()
    }
}

/// Whether `play` is possible on `grid`, with a pattern of this kind.
fn does_as_much(grid: &Grid, play: Move, pattern: &Pattern) -> bool {
    grid.landing_cell(play.cell.column) == Some(play.cell)
        && spot(grid, play).any(|own| discriminant(&own.pattern) == discriminant(pattern))
}
