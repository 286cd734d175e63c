//! What "Try again" asks for: the idea that a move lacked, and not perfect play.

use super::{Label, Motif, Prospect, Reason, Verdict};
use crate::{
    engine::ScoreRange,
    rules::{Action, Game},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Win in this many moves. It is the only task that is played to the end.
    Win(usize),
    Block,
    /// Do not play under a threat.
    PlaySafe,
    /// Keep the other player from this.
    Stop(Motif),
    /// Put off a loss that is in sight whatever happens.
    HoldOut,
    KeepWin,
    HoldDraw,
    Improve,
}

impl Verdict {
    /// `None` unless another move was better.
    pub fn task(&self) -> Option<Task> {
        let missed_win =
            self.best_prospect.win_in_sight().filter(|&win| self.distance() == Some(win));
        let allowed = match &self.reason {
            Some(Reason::Allows { reply, .. }) if self.is_in_sight() => Motif::of(&reply.pattern),
            _ => None,
        };
        Some(match (self.label(), missed_win, allowed) {
            (Label::Best | Label::Unknown, ..) => return None,
            (_, Some(moves), _) => Task::Win(moves),
            (Label::MissedBlock, ..) => Task::Block,
            (Label::UnderThreat, ..) => Task::PlaySafe,
            _ if self.was_lost_already() => Task::HoldOut,
            (_, _, Some(motif)) => Task::Stop(motif),
            _ if !self.grade.is_error() => Task::Improve,
            _ if self.best_prospect == Prospect::Draw => Task::HoldDraw,
            _ => Task::KeepWin,
        })
    }

    /// Whether trying `action` in its place, with this `score` in `before`, does the [task](Self::task).
    pub fn accepts(&self, before: &Game, action: Action, score: ScoreRange) -> bool {
        match (self.task(), score.exact()) {
            (Some(task), Some(score)) if self.best_score.is_some() => {
                task.accepts(Prospect::new(score, before), self.best_prospect)
            }
            _ => self.better == Some(action) || score.lower > self.score.upper,
        }
    }

    /// Whether even the best move had a loss in sight.
    pub fn was_lost_already(&self) -> bool {
        self.best_prospect.loss_in_sight().is_some()
    }
}

impl Task {
    /// Whether a move worth `tried` does what is asked, where the best is worth `best`.
    pub fn accepts(self, tried: Prospect, best: Prospect) -> bool {
        match self {
            Self::Block | Self::PlaySafe => tried != Prospect::Loss(1),
            Self::Stop(_) => tried.loss_in_sight().is_none(),
            Self::KeepWin => tried.win_in().is_some(),
            Self::Win(_) | Self::HoldOut | Self::HoldDraw | Self::Improve => tried == best,
        }
    }
}
