//! Stepping through a game with the coach, and trying other lines. The game itself never changes.

use super::{Drill, Goal, Knowledge, PlayedGame, Question, activity::OnBoard};
use crate::{
    coach::{self, Verdict},
    rules::{Column, Game, MoveError},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    Step(Step),
    /// "Try again", which hands the board to a drill.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Next,
    /// To the position with this many discs, or to the last one.
    To(usize),
}

impl Step {
    pub const FIRST: Self = Self::To(0);
    pub const LAST: Self = Self::To(usize::MAX);
}

#[derive(Clone, Debug)]
pub struct Review {
    played: PlayedGame,
    /// Where the reader has gone. `None` until they or the finished analysis choose a place.
    board: Option<Game>,
}

impl Review {
    pub fn new(played: PlayedGame) -> Self {
        Self { played, board: None }
    }

    pub fn played(&self) -> &PlayedGame {
        &self.played
    }

    /// The number of discs in the recorded game.
    pub fn length(&self) -> usize {
        self.played.game.moves().len()
    }

    pub fn board(&self) -> &Game {
        self.board.as_ref().unwrap_or(&self.played.game)
    }

    /// How many of the discs on the board are the recorded game's.
    pub fn position(&self) -> usize {
        let pairs = self.board().moves().iter().zip(self.played.game.moves());
        pairs.take_while(|(shown, recorded)| shown == recorded).count()
    }

    /// Whether the board has left the recorded game.
    pub fn is_exploring(&self) -> bool {
        self.board().moves().len() > self.position()
    }

    /// Whether the review has yet to find the moment to open on.
    pub fn is_opening(&self) -> bool {
        self.board.is_none()
    }

    /// Where `step` leads, if that is somewhere else.
    pub fn destination(&self, step: Step) -> Option<Game> {
        let destination = match step {
            Step::Back => self.board().prefix(self.board().moves().len().checked_sub(1)?),
            Step::Next if self.is_exploring() => return None,
            Step::Next => self.played.game.prefix(self.position() + 1),
            Step::To(discs) => self.played.game.prefix(discs),
        };
        (destination != *self.board()).then_some(destination)
    }

    pub fn step(&mut self, step: Step) {
        if let Some(destination) = self.destination(step) {
            self.board = Some(destination);
        }
    }

    pub fn allows(&self, command: ReviewCommand, knowledge: &Knowledge) -> bool {
        match command {
            ReviewCommand::Step(step) => self.destination(step).is_some(),
            ReviewCommand::Retry => self.retry(knowledge).is_some(),
        }
    }

    /// The drill that asks for a better move than the recorded one, if there is one to find.
    pub fn retry(&self, knowledge: &Knowledge) -> Option<Drill> {
        let verdict = self.verdict(knowledge).filter(|_| !self.is_exploring())?;
        let goal = if verdict.grade.is_error() { Goal::KeepOutcome } else { Goal::FastestWin };
        (verdict.best_score.value() >= 0 && verdict.better.is_some())
            .then(|| Drill::new(self.board().clone(), goal))
    }

    /// The verdict on the move under discussion.
    pub fn verdict<'a>(&self, knowledge: &'a Knowledge) -> Option<&'a Verdict> {
        knowledge.verdict(self.subject()?)
    }

    /// The verdict on each recorded move, as far as it is known.
    pub fn verdicts<'a>(&self, knowledge: &'a Knowledge) -> Vec<Option<&'a Verdict>> {
        (1..=self.length()).map(|discs| knowledge.verdict(self.played.game.prefix(discs))).collect()
    }

    /// The game up to the move under discussion: the recorded move that comes next, or the move
    /// just tried in another line.
    pub fn subject(&self) -> Option<Game> {
        if self.is_exploring() { Some(self.board().clone()) } else { self.destination(Step::Next) }
    }

    /// Once every verdict is in, goes to the moment that decided the game.
    pub fn open_on_turning_point(&mut self, knowledge: &Knowledge) {
        if !self.is_opening() {
            return;
        }
        let verdicts: Option<Vec<Verdict>> =
            self.verdicts(knowledge).into_iter().map(|known| known.cloned()).collect();
        if let Some(verdicts) = verdicts {
            // A position that is still open is pasted to see what to play next.
            let is_over = self.played.game.outcome().is_some();
            let moment = coach::turning_point(&verdicts, self.played.seats.lone_person())
                .filter(|_| is_over);
            self.board = Some(self.played.game.prefix(moment.unwrap_or(self.length())));
        }
    }
}

impl OnBoard for Review {
    fn game(&self) -> &Game {
        self.board()
    }

    fn waits_for_a_person(&self, _: &Knowledge) -> bool {
        true
    }

    /// The last move comes first: late positions are quick, and leave the solver's table full of
    /// what the earlier ones need.
    fn questions(&self) -> Vec<Question> {
        let recorded = (1..=self.length()).rev().map(|discs| self.played.game.prefix(discs));
        let tried = self.is_exploring().then(|| self.board().clone());
        tried.into_iter().chain(recorded).map(Question::Verdict).collect()
    }

    fn drop_disc(&mut self, column: Column) -> Result<(), MoveError> {
        self.board = Some(self.board().after(column)?);
        Ok(())
    }
}
