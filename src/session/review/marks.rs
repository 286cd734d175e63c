//! What a review draws on the board.

use super::Review;
use crate::{
    coach::{Label, Marks, Reason},
    rules::Disc,
    session::AnswerCache,
};

/// A longer line is clearer with real discs, which is what "Show me" is for.
const MOST_GHOSTS: usize = 3;

impl Review {
    /// The cells that the reason speaks of, and the moves that begin it.
    pub fn marks(&self, answers: &AnswerCache) -> Marks {
        let Some(verdict) = self.verdict(answers).filter(|_| !self.is_opening()) else {
            return Marks::default();
        };
        if let Some(gap) = self.gap(answers) {
            let made = self
                .subject()
                .and_then(|subject| subject.last_disc())
                .filter(|_| !self.is_showing());
            let cells = gap.threat.segment.cells();
            return Marks {
                cells: cells.filter(|_| self.board.outcome().is_none()).collect(),
                line: Vec::from_iter(made),
            };
        }
        let Some(reason) = &verdict.reason else {
            let played = self.subject().and_then(|subject| subject.last_disc());
            return Marks { cells: Vec::new(), line: Vec::from_iter(played) };
        };
        let Marks { mut cells, mut line } = reason.marks();
        match reason {
            _ if self.is_showing() => {
                line.clear();
                cells.retain(|_| self.board.outcome().is_none());
            }
            Reason::Allows { played, reply, .. }
                if verdict.label() == Label::MissedBlock && !self.is_exploring() =>
            {
                line = vec![Disc { player: played.player, cell: reply.play.cell }];
            }
            _ if line.len() > MOST_GHOSTS => {
                line.truncate(if matches!(reason, Reason::Allows { .. }) { 2 } else { 1 });
                cells.clear();
            }
            _ => {}
        }
        Marks { cells, line }
    }
}
