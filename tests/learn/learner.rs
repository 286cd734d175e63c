//! A session with an engine that answers at once, and the progress that it reports.

use connect4::internals::{
    engine::{Cancel, Solver},
    rules::Column,
    session::{
        DrillState, Report, Session, SessionCommand,
        progress::{Progress, PuzzleSource},
    },
    words::Status,
};
use jiff::{
    ToSpan,
    civil::{Date, DateTime, date},
};

use crate::board::scores;

pub const FIRST_DAY: Date = date(2027, 2, 27);

pub struct Learner {
    pub session: Session,
    pub progress: Progress,
    pub now: DateTime,
    solver: Solver,
}

impl Learner {
    pub fn new() -> Self {
        let (session, progress) = Default::default();
        Self { session, progress, now: FIRST_DAY.at(9, 0, 0, 0), solver: Solver::new() }
    }

    /// Carries out `command`, and everything that the engine and the computer do next.
    pub fn apply(&mut self, command: impl Into<SessionCommand>) -> &mut Self {
        let command = command.into();
        assert!(self.session.allows(&command), "{command:?} in {}", self.session.game());
        for report in self.session.apply(command) {
            if let Report::Progressed(event) = report {
                self.now += 1.second();
                self.progress.note(event, self.now);
            }
        }
        if let Some(question) = self.session.questions().into_iter().next() {
            let answer = question.answer(&mut self.solver, &Cancel::default()).unwrap();
            self.apply(SessionCommand::EngineAnswered(question, answer));
        } else if self.session.computer_move().is_some() {
            self.apply(SessionCommand::LetComputerMove);
        }
        self
    }

    pub fn drop(&mut self, column: Column) -> &mut Self {
        self.apply(SessionCommand::Drop(Ok(column)))
    }

    pub fn play(&mut self, moves: &str) -> &mut Self {
        moves.chars().fold(self, |learner, digit| learner.drop(digit.to_string().parse().unwrap()))
    }

    /// Opens the next puzzle of `source`, and gives its moves.
    pub fn open(&mut self, source: PuzzleSource) -> String {
        let chosen = self.progress.next_puzzle(source, self.now.date()).unwrap();
        self.apply(SessionCommand::OpenPuzzle(chosen)).session.game().to_string()
    }

    pub fn solve(&mut self) -> &mut Self {
        while !self.is_done() {
            let scores = scores(&mut self.solver, self.session.game());
            self.drop(scores.iter().max_by_key(|scored| scored.1).unwrap().0);
        }
        self
    }

    /// Plays the worst move.
    pub fn err(&mut self) -> &mut Self {
        let scores = scores(&mut self.solver, self.session.game());
        self.drop(scores.iter().min_by_key(|scored| scored.1).unwrap().0)
    }

    pub fn is_done(&self) -> bool {
        matches!(self.session.drill_state(), Some(DrillState::Done(_)))
    }

    pub fn status(&self) -> Status {
        Status::of(&self.session, self.session.game())
    }
}
