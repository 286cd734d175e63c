//! Choosing the one thing to say of a move that is not best.

use std::mem::discriminant;

use super::{
    Better, Grade, Idea, Instead, Pattern, Prospect, Reason, Segment, Threat, explain::Ideas,
    order::off_centre, spot::spot,
};
use crate::rules::{Column, Disc, Grid};

/// A move that is not best, with the ideas that it missed and those that answer it.
pub(super) struct Slip<'a> {
    pub before: &'a Grid,
    pub played: Disc,
    pub grade: Grade,
    pub prospect: Prospect,
    pub best_prospect: Prospect,
    pub is_in_opening: bool,
    pub is_centre_the_cause: bool,
    pub better: Ideas,
    /// `None` if the best replies are not proved.
    pub replies: Option<Ideas>,
}

impl Slip<'_> {
    /// The clearest idea that sets the played move apart from the best ones.
    pub fn reason(&self) -> Option<Reason> {
        // Without both scores, only what is in sight is known to be the difference.
        if self.grade == Grade::Worse {
            return self.in_sight();
        }
        self.throws_away().or_else(|| self.in_sight()).or_else(|| self.clearest())
    }

    /// The best answer, and the one that `reason` tells of if it tells of any.
    pub fn reply(&self, reason: &Reason) -> Option<Column> {
        let clearest = &self.replies.as_ref()?.clearest;
        let reply = match reason {
            Reason::Allows { reply, .. } => reply,
            Reason::ThrowsAway { .. } => clearest,
            _ => self.winning_reply().unwrap_or(clearest),
        };
        Some(reply.play.cell.column)
    }

    /// The win that was passed over or the loss that was allowed, whichever is nearer.
    fn in_sight(&self) -> Option<Reason> {
        match (self.best_prospect.win_in_sight(), self.prospect.loss_in_sight()) {
            (Some(win), loss) if loss.is_none_or(|loss| win <= loss) => {
                Some(self.misses(self.better.first(Idea::shows_a_win)?.clone()))
            }
            (_, Some(_)) => Some(self.allows(self.winning_reply()?)),
            (_, None) => None,
        }
    }

    /// A line that was there to be blocked comes before one that the move uncovered.
    fn winning_reply(&self) -> Option<&Idea> {
        let unblocked = |reply: &Idea| {
            matches!(reply.pattern, Pattern::Wins(_))
                && reply.play.cell.column != self.played.cell.column
        };
        let replies = self.replies.as_ref()?;
        replies.first(unblocked).or_else(|| replies.first(Idea::shows_a_win))
    }

    fn clearest(&self) -> Option<Reason> {
        let missed = self.better.first(|idea| self.stands_out(idea));
        let allowed = self.replies.as_ref().and_then(|it| it.first(|idea| self.punishes(idea)));
        match (missed, allowed) {
            (Some(better), Some(reply)) if reply.obscurity() < better.obscurity() => {
                Some(self.allows(reply))
            }
            (Some(better), _) => Some(self.misses(better.clone())),
            (None, reply) => reply.map(|reply| self.allows(reply)),
        }
    }

    pub fn misses(&self, better: Idea) -> Reason {
        let instead = Instead { prospect: self.prospect, fours: self.played_fours() };
        Reason::Misses { better, played: self.played, instead }
    }

    fn allows(&self, reply: &Idea) -> Reason {
        Reason::Allows { played: self.played, reply: reply.clone(), better: self.recommended() }
    }

    fn recommended(&self) -> Better {
        Better { column: self.better.clearest.play.cell.column, prospect: self.best_prospect }
    }

    /// The best answer merely blocks the mover's own threat, right on top of the move.
    fn throws_away(&self) -> Option<Reason> {
        let threat = Threat::above(self.before, self.played.player, self.played.cell)?;
        let [better, reply] = [&self.better.clearest, &self.replies.as_ref()?.clearest];
        let outweighed = better.pattern.is_tactic() || reply.pattern.is_tactic();
        (threat.gap == reply.play.cell && !outweighed).then_some(Reason::ThrowsAway {
            played: self.played,
            threat,
            better: self.recommended(),
        })
    }

    /// Whether `better` does something that the played move does not.
    fn stands_out(&self, better: &Idea) -> bool {
        match &better.pattern {
            Pattern::Plain(_) => false,
            Pattern::Squeeze { .. } => self.grade.is_error(),
            Pattern::Centre { fours } => {
                self.is_centre_the_cause
                    && self.is_more_central(better)
                    && *fours > self.played_fours()
            }
            // So early, they are true of many moves and decide nothing.
            Pattern::Prepares { .. } | Pattern::Denies(_)
                if self.is_in_opening && self.grade.is_error() =>
            {
                false
            }
            pattern => pattern.wins_soon() || !does_as_much(self.before, self.played, pattern),
        }
    }

    /// Whether `reply` does harm that the recommended move would not have allowed.
    fn punishes(&self, reply: &Idea) -> bool {
        match &reply.pattern {
            pattern if pattern.wins_soon() => true,
            _ if !self.grade.is_error() => false,
            Pattern::Squeeze { .. } => true,
            pattern @ Pattern::Waits(_) => {
                let mut instead = *self.before;
                instead.drop_disc(self.recommended().column, self.played.player);
                !does_as_much(&instead, reply.play, pattern)
            }
            // The rest only defend, or do no harm that a person can see.
            _ => false,
        }
    }

    fn is_more_central(&self, idea: &Idea) -> bool {
        let distance = |play: Disc| off_centre(self.before.variant(), play.cell.column);
        distance(idea.play) < distance(self.played)
    }

    fn played_fours(&self) -> usize {
        Segment::open_through(self.before, self.played.player, self.played.cell).count()
    }
}

/// Whether `play` is possible on `grid`, with a pattern of this kind.
fn does_as_much(grid: &Grid, play: Disc, pattern: &Pattern) -> bool {
    grid.landing_cell(play.cell.column) == Some(play.cell)
        && spot(grid, play).any(|own| discriminant(&own.pattern) == discriminant(pattern))
}
