//! The answers so far, filed under their questions. An answer that arrives late is never applied
//! to the wrong position, because nobody looks it up.

use std::collections::HashMap;

use super::{Answer, Question};
use crate::{
    coach::{Hint, Verdict},
    engine::Score,
    rules::{Column, Game},
};

#[derive(Clone, Debug, Default)]
pub struct Knowledge(HashMap<Question, Answer>);

impl Knowledge {
    /// Several reviews' worth. Whatever is still needed after a clear-out is simply asked again.
    const CAPACITY: usize = 2000;

    pub fn learn(&mut self, question: Question, answer: Answer) {
        if self.0.len() >= Self::CAPACITY {
            self.0.clear();
        }
        self.0.insert(question, answer);
    }

    pub fn has_answer(&self, question: &Question) -> bool {
        self.0.contains_key(question)
    }

    pub fn chosen_column(&self, question: &Question) -> Option<Column> {
        match self.0.get(question)? {
            Answer::Move(column) => Some(*column),
            _ => None,
        }
    }

    /// The score of playing `column` in `game`.
    pub fn column_score(&self, game: &Game, column: Column) -> Option<Score> {
        match self.0.get(&Question::Score(game.after(column).ok()?))? {
            Answer::Score(score) => Some(*score),
            _ => None,
        }
    }

    /// The verdict on the last move of `game`.
    pub fn verdict(&self, game: Game) -> Option<&Verdict> {
        match self.0.get(&Question::Verdict(game))? {
            Answer::Verdict(verdict) => Some(verdict),
            _ => None,
        }
    }

    pub fn hint(&self, game: &Game) -> Option<&Hint> {
        match self.0.get(&Question::Hint(game.clone()))? {
            Answer::Hint(hint) => Some(hint),
            _ => None,
        }
    }
}
