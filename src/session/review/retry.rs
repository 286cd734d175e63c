//! "Try again": from a review to a drill.

use super::Review;
use crate::{
    coach::Task,
    session::{AnswerCache, Drill, Goal},
};

impl Review {
    /// The drill that asks for what the recorded move lacked.
    pub(super) fn retry(&self, answers: &AnswerCache) -> Option<Drill> {
        let verdict = self.verdict(answers).filter(|_| !self.is_exploring())?;
        let board = self.resting_board();
        let goal = match verdict.task()? {
            Task::Win(_) => Goal::FastestWin,
            _ => {
                let mut accepted = Vec::new();
                for action in board.legal_actions() {
                    let score = answers.score(&board, action)?;
                    accepted.extend(verdict.accepts(&board, action, score).then_some(action));
                }
                Goal::OneOf(accepted)
            }
        };
        Some(Drill::new(board, goal))
    }
}
