//! "Try again": from a review to a drill.

use super::{Mode, Review};
use crate::{
    coach::{Prospect, Task},
    session::{Drill, Goal, Knowledge},
};

impl Review {
    /// The review to come back to, and the drill that asks for what the recorded move lacked.
    pub(in crate::session) fn retry(&self, knowledge: &Knowledge) -> Option<(Self, Drill)> {
        let verdict = self.verdict(knowledge).filter(|_| !self.is_exploring())?;
        let board = self.resting_board();
        let goal = match verdict.task()? {
            Task::Win(_) => Goal::FastestWin,
            task => {
                let mut accepted = Vec::new();
                for column in board.legal_columns() {
                    let prospect = Prospect::new(knowledge.column_score(&board, column)?, &board);
                    accepted
                        .extend(task.accepts(prospect, verdict.best_prospect).then_some(column));
                }
                Goal::OneOf(accepted)
            }
        };
        let drill = Drill::new(board.clone(), goal);
        Some((Self { played: self.played.clone(), board, mode: Mode::Browsing }, drill))
    }
}
