//! The answers so far, filed under their questions. An answer that arrives late is never applied
//! to the wrong position, because nobody looks it up.

use std::collections::HashMap;

use super::{Answer, Question};
use crate::{
    coach::{DecidingGap, Hint, Verdict},
    engine::ScoreRange,
    rules::{Action, Game},
};

#[derive(Clone, Debug, Default)]
pub struct AnswerCache(HashMap<Question, Answer>);

impl AnswerCache {
    /// Several reviews' worth. Whatever is still needed after a clear-out is simply asked again.
    const CAPACITY: usize = 2000;

    pub fn insert(&mut self, question: Question, answer: Answer) {
        if self.0.len() >= Self::CAPACITY {
            self.0.clear();
        }
        self.0.insert(question, answer);
    }

    pub fn has_answer(&self, question: &Question) -> bool {
        self.0.contains_key(question)
    }

    pub fn chosen_move(&self, question: &Question) -> Option<Action> {
        match self.0.get(question)? {
            Answer::Move(action) => Some(*action),
            _ => None,
        }
    }

    /// What is proved of the score of making `action` in `game`.
    pub fn score(&self, game: &Game, action: Action) -> Option<ScoreRange> {
        match self.0.get(&Question::Score(game.after(action).ok()?))? {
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

    /// `None` until it is known whether there is one.
    pub fn deciding_gap(&self, game: &Game) -> Option<Option<&DecidingGap>> {
        match self.0.get(&Question::DecidingGap(game.clone()))? {
            Answer::DecidingGap(gap) => Some(gap.as_ref()),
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
