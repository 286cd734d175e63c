//! Playing a position against the best defence, with every move checked: a puzzle, an exercise, or
//! "Try again".

use std::mem;

use super::{Knowledge, Question, activity::OnBoard, progress::Try};
use crate::{
    coach::{
        Grade, Marks, Reason, Verdict,
        puzzles::{Kind, Puzzle},
    },
    rules::{Column, Game, MoveError, Outcome, Player},
};

/// A wrong move that loses within this many of the winner's discs is played out to the four.
pub const LONGEST_SHOWN_LOSS: usize = 5;

/// Which moves a drill accepts, and when it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To the end of the game, only those that keep the fastest win.
    FastestWin,
    /// To the end of the game, any that keeps the win, or the draw.
    KeepOutcome,
    /// One move, of the best score.
    BestMove,
    /// One move, in any of these columns.
    OneOf(Vec<Column>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillCommand {
    /// Takes back the learner's latest move, and all that followed it.
    TakeBack,
}

#[derive(Clone, Debug)]
pub struct Drill {
    board: Game,
    /// The number of discs at the start, and before the learner's latest move.
    start: usize,
    asked_at: usize,
    goal: Goal,
    stage: Stage,
    has_erred: bool,
    was_hinted: bool,
}

#[derive(Clone, Debug)]
enum Stage {
    Asking,
    Judging,
    Replying(Column),
    Refuting(Box<Verdict>),
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillState<'a> {
    FirstTry,
    /// The learner has moved, and the verdict or the reply is still to come.
    Checking,
    RightSoFar,
    /// The wrong move is on the board, and its punishment follows it.
    Wrong(&'a Verdict),
    /// With no outcome if one move was all that it asked for.
    Done(Option<Outcome>),
}

impl Drill {
    pub fn new(position: Game, goal: Goal) -> Self {
        let start = position.moves().len();
        let (has_erred, was_hinted) = (false, false);
        Self {
            board: position,
            start,
            asked_at: start,
            goal,
            stage: Stage::Asking,
            has_erred,
            was_hinted,
        }
    }

    /// Whoever opened, the person solves it in their own colour.
    pub fn of_puzzle(Puzzle { game, theme, .. }: &Puzzle) -> Self {
        let goal = match theme.kind() {
            Kind::Win => Goal::FastestWin,
            Kind::Defend => Goal::BestMove,
        };
        Self::new(game.opened_by(Player::BOTH[game.moves().len() % 2]), goal)
    }

    pub fn board(&self) -> &Game {
        &self.board
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn learner(&self) -> Player {
        self.board.moves().get(self.start).map_or(self.board.to_move(), |first| first.player)
    }

    /// The board just after the learner's move, until they are asked for another.
    pub fn latest_try(&self) -> Option<Game> {
        (!matches!(self.stage, Stage::Asking)).then(|| self.board.prefix(self.asked_at + 1))
    }

    pub fn state(&self) -> DrillState<'_> {
        match &self.stage {
            Stage::Asking if self.is_at_start() => DrillState::FirstTry,
            Stage::Asking => DrillState::RightSoFar,
            Stage::Judging | Stage::Replying(_) => DrillState::Checking,
            Stage::Refuting(verdict) => DrillState::Wrong(verdict),
            Stage::Done => DrillState::Done(self.board.outcome()),
        }
    }

    /// The state as far as its discs have landed in `shown`. The verdict on a wrong move waits for
    /// that move, and then stays while the punishment falls.
    pub fn state_as_shown(&self, shown: &Game) -> DrillState<'_> {
        let has_landed = |tried: Game| shown.moves().starts_with(tried.moves());
        match self.state() {
            state @ DrillState::FirstTry => state,
            state @ DrillState::Wrong(_) if self.latest_try().is_some_and(has_landed) => state,
            state if *shown == self.board => state,
            _ => DrillState::Checking,
        }
    }

    /// The cells that show why a single move was right.
    pub fn marks(&self, knowledge: &Knowledge) -> Marks {
        let answer = self.latest_try().filter(|_| self.state() == DrillState::Done(None));
        match answer.and_then(|answer| knowledge.verdict(answer)?.reason.as_ref()) {
            Some(reason @ Reason::Plays(_)) => Marks { line: Vec::new(), ..reason.marks() },
            _ => Marks::default(),
        }
    }

    pub fn allows(&self, command: DrillCommand) -> bool {
        match command {
            DrillCommand::TakeBack => !self.is_at_start(),
        }
    }

    pub fn apply(&mut self, command: DrillCommand) {
        match command {
            DrillCommand::TakeBack => {
                self.board = self.board.prefix(self.asked_at);
                self.asked_at = self.asked_at.saturating_sub(2).max(self.start);
                self.stage = Stage::Asking;
            }
        }
    }

    /// Reports the first hint, and no later one.
    pub(super) fn note_hint(&mut self) -> Option<Try> {
        (!mem::replace(&mut self.was_hinted, true)).then_some(Try::Hinted)
    }

    /// Judges the learner's move as soon as that can be done, and reports a failure or a solution.
    pub(super) fn follow(&mut self, knowledge: &Knowledge) -> Option<Try> {
        if !matches!(self.stage, Stage::Judging) {
            return None;
        }
        // A four needs no engine.
        if self.board.outcome() != Some(Outcome::Win(self.learner())) {
            let verdict = knowledge.verdict(self.board.clone())?;
            if !self.accepts(verdict) {
                (self.stage, self.has_erred) = (Stage::Refuting(verdict.clone().into()), true);
                return Some(Try::Wrong);
            }
            let plays_on = matches!(self.goal, Goal::FastestWin | Goal::KeepOutcome);
            if let Some(reply) = verdict.reply.filter(|_| plays_on) {
                self.stage = Stage::Replying(reply);
                return None;
            }
        }
        self.stage = Stage::Done;
        Some(if self.has_erred || self.was_hinted { Try::SolvedAtLast } else { Try::SolvedCleanly })
    }

    fn is_at_start(&self) -> bool {
        self.board.moves().len() == self.start
    }

    /// Whether the punishment of a wrong move has more discs to show.
    fn is_refuting(&self) -> bool {
        let Stage::Refuting(verdict) = &self.stage else { return false };
        let is_short = verdict.prospect.loss_in().is_some_and(|moves| moves <= LONGEST_SHOWN_LOSS);
        self.board.outcome().is_none()
            && (is_short || self.board.moves().len() == self.asked_at + 1)
    }

    fn accepts(&self, verdict: &Verdict) -> bool {
        match &self.goal {
            Goal::FastestWin | Goal::BestMove => verdict.grade == Grade::Best,
            Goal::KeepOutcome => !verdict.grade.is_error(),
            Goal::OneOf(columns) => columns.contains(&verdict.played.cell.column),
        }
    }
}

impl OnBoard for Drill {
    fn game(&self) -> &Game {
        &self.board
    }

    fn waits_for_a_person(&self, _: &Knowledge) -> bool {
        matches!(self.stage, Stage::Asking)
    }

    fn computer_move(&self, knowledge: &Knowledge) -> Option<Column> {
        match self.stage {
            Stage::Replying(reply) => Some(reply),
            _ => self.is_refuting().then(|| knowledge.verdict(self.board.clone())?.reply)?,
        }
    }

    fn questions(&self) -> Vec<Question> {
        let needs_verdict = matches!(self.stage, Stage::Judging) || self.is_refuting();
        Vec::from_iter(needs_verdict.then(|| Question::Verdict(self.board.clone())))
    }

    fn drop_disc(&mut self, column: Column) -> Result<(), MoveError> {
        self.board.play(column)?;
        match self.stage {
            Stage::Asking => {
                (self.stage, self.asked_at) = (Stage::Judging, self.board.moves().len() - 1)
            }
            // The defence has filled the board.
            Stage::Replying(_) if self.board.outcome().is_some() => self.stage = Stage::Done,
            Stage::Replying(_) => self.stage = Stage::Asking,
            Stage::Judging | Stage::Refuting(_) | Stage::Done => {}
        }
        Ok(())
    }
}
