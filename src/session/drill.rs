//! Playing a position out against the best defence, with every move checked: a puzzle, or
//! "Try again from here".

use super::{Knowledge, Question, activity::OnBoard};
use crate::{
    coach::{Grade, Verdict},
    rules::{Column, Game, MoveError, Outcome, Player},
};

/// Which moves a drill accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Only those that keep the fastest win.
    FastestWin,
    /// Any that keeps the win, or the draw.
    KeepOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillCommand {
    /// Takes back the learner's latest move, and the reply to it.
    TakeBack,
}

#[derive(Clone, Debug)]
pub struct Drill {
    board: Game,
    /// The number of discs at the start. The learner's moves are the next, and every other one.
    start: usize,
    goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillState<'a> {
    FirstTry,
    /// The learner has moved, and the verdict or the reply is still to come.
    Checking,
    RightSoFar,
    /// The wrong move and its punishment are on the board.
    Wrong(&'a Verdict),
    Done(Outcome),
}

impl Drill {
    pub fn new(position: Game, goal: Goal) -> Self {
        Self { start: position.moves().len(), board: position, goal }
    }

    pub fn board(&self) -> &Game {
        &self.board
    }

    pub fn learner(&self) -> Player {
        self.board.moves().get(self.start).map_or(self.board.to_move(), |first| first.player)
    }

    /// How many moves the learner has made.
    pub fn tries(&self) -> usize {
        (self.board.moves().len() - self.start).div_ceil(2)
    }

    /// The board just after the learner's latest move.
    pub fn latest_try(&self) -> Option<Game> {
        Some(self.board.prefix(self.start + (2 * self.tries()).checked_sub(1)?))
    }

    pub fn state<'a>(&self, knowledge: &'a Knowledge) -> DrillState<'a> {
        let Some(tried) = self.latest_try() else { return DrillState::FirstTry };
        let outcome = self.board.outcome();
        if let Some(win) = outcome.filter(|&outcome| outcome == Outcome::Win(self.learner())) {
            return DrillState::Done(win);
        }
        match knowledge.verdict(tried).filter(|_| !self.awaits_reply()) {
            None => DrillState::Checking,
            Some(verdict) if !self.accepts(verdict.grade) => DrillState::Wrong(verdict),
            Some(_) => outcome.map_or(DrillState::RightSoFar, DrillState::Done),
        }
    }

    pub fn allows(&self, command: DrillCommand) -> bool {
        match command {
            DrillCommand::TakeBack => self.tries() > 0,
        }
    }

    pub fn apply(&mut self, command: DrillCommand) {
        match command {
            DrillCommand::TakeBack => {
                self.board = self.board.prefix(self.start + 2 * self.tries().saturating_sub(1));
            }
        }
    }

    fn awaits_reply(&self) -> bool {
        self.board.to_move() != self.learner() && self.board.outcome().is_none()
    }

    fn accepts(&self, grade: Grade) -> bool {
        match self.goal {
            Goal::FastestWin => grade == Grade::Best,
            Goal::KeepOutcome => !grade.is_error(),
        }
    }
}

impl OnBoard for Drill {
    fn game(&self) -> &Game {
        &self.board
    }

    fn waits_for_a_person(&self, knowledge: &Knowledge) -> bool {
        matches!(self.state(knowledge), DrillState::FirstTry | DrillState::RightSoFar)
    }

    fn computer_move(&self, knowledge: &Knowledge) -> Option<Column> {
        self.awaits_reply().then(|| knowledge.verdict(self.board.clone())?.reply)?
    }

    fn questions(&self) -> Vec<Question> {
        Vec::from_iter(self.latest_try().map(Question::Verdict))
    }

    fn drop_disc(&mut self, column: Column) -> Result<(), MoveError> {
        self.board.play(column).map(drop)
    }
}
