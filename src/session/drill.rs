//! Playing a position against the best defence, with every move checked: a puzzle, an exercise, an
//! opening or "Try again".

use std::mem;

use super::{
    AnswerCache, HintStage, OpenActivity, Question, Report, Review, Seats, SessionCommand,
    activity::{Activity, Context, Effect},
    progress::{ChosenLine, ChosenPuzzle, Event, Recall, Try},
};
use crate::{
    coach::{Grade, Marks, Reason, Verdict, openings::PositionKey, puzzles::PuzzleKind},
    rules::{Action, Cell, Column, Disc, Game, MoveError, Outcome, Player},
};

/// A wrong move that loses within this many of the winner's discs is played out to the end.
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
    /// One move, which is any of these.
    OneOf(Vec<Action>),
    /// The moves of an opening, or of its mirror image. It has the replies too.
    Line(ChosenLine),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillCommand {
    /// Sets it again, once it is done.
    Replay,
    /// Opens the position with each column's result, to try anything.
    Explore,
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
    /// The puzzle that it sets, whose tries go into the person's progress.
    puzzle: Option<ChosenPuzzle>,
}

#[derive(Clone, Debug)]
enum Stage {
    Asking,
    Judging,
    Replying(Action),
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

/// What the mark on the learner's disc says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judgement {
    Right,
    Wrong,
}

impl Drill {
    pub fn new(position: Game, goal: Goal) -> Self {
        let start = position.actions().len();
        Self {
            board: position,
            start,
            asked_at: start,
            goal,
            stage: Stage::Asking,
            has_erred: false,
            was_hinted: false,
            puzzle: None,
        }
    }

    /// Whoever opened, the person solves it in their own colour.
    pub fn of_puzzle(chosen: ChosenPuzzle) -> Self {
        let (game, theme) = (&chosen.puzzle.game, chosen.puzzle.theme);
        let goal = match theme.kind() {
            PuzzleKind::Win => Goal::FastestWin,
            PuzzleKind::Defend => Goal::BestMove,
        };
        let position = game.opened_by(Player::BOTH[game.actions().len() % 2]);
        Self { puzzle: Some(chosen), ..Self::new(position, goal) }
    }

    pub fn of_line(chosen: ChosenLine) -> Self {
        Self::new(chosen.game().prefix(chosen.line.side() as usize), Goal::Line(chosen))
    }

    pub fn line(&self) -> Option<ChosenLine> {
        if let Goal::Line(chosen) = self.goal { Some(chosen) } else { None }
    }

    /// The opening's move, while it is one that the learner has never met.
    pub fn taught_column(&self) -> Option<Column> {
        let is_new = self.board.actions().len() >= self.line()?.familiar_discs;
        self.column_in_line().filter(|_| is_new)
    }

    /// The opening's move, while the learner is asked for it.
    pub fn column_in_line(&self) -> Option<Column> {
        self.next_in_line(&self.board).filter(|_| self.waits_for_a_person())
    }

    /// The opening's next move after `position`, if it goes on.
    fn next_in_line(&self, position: &Game) -> Option<Column> {
        PositionKey::column_to(position, &self.line()?.game().prefix(position.actions().len() + 1))
    }

    fn follows_line(&self) -> bool {
        let expected = self.line().map(|line| line.game().prefix(self.board.actions().len()));
        expected.is_some_and(|it| PositionKey::of(&it) == PositionKey::of(&self.board))
    }

    pub fn puzzle(&self) -> Option<&ChosenPuzzle> {
        self.puzzle.as_ref()
    }

    pub fn board(&self) -> &Game {
        &self.board
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn learner(&self) -> Player {
        self.board.mover(self.start)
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
        let has_landed = |tried: Game| shown.actions().starts_with(tried.actions());
        match self.state() {
            state @ DrillState::FirstTry => state,
            state @ DrillState::Wrong(_) if self.latest_try().is_some_and(has_landed) => state,
            state if *shown == self.board => state,
            _ => DrillState::Checking,
        }
    }

    /// The learner's latest disc and whether it was right, once that has been seen in `shown`.
    pub fn judged_disc(&self, shown: &Game) -> Option<(Cell, Judgement)> {
        let judgement = match self.state_as_shown(shown) {
            DrillState::Wrong(_) => Judgement::Wrong,
            DrillState::RightSoFar | DrillState::Done(_) => Judgement::Right,
            DrillState::FirstTry | DrillState::Checking => return None,
        };
        Some((self.board.prefix(self.asked_at + 1).last_disc()?.cell, judgement))
    }

    /// The position that the learner is asked about, or was when they last moved.
    pub(super) fn asked(&self) -> Game {
        if self.waits_for_a_person() {
            self.board.clone()
        } else {
            self.board.prefix(self.asked_at)
        }
    }

    pub(super) fn has_erred(&self) -> bool {
        self.has_erred
    }

    /// Reports the first hint, and judges the learner's move as soon as that can be done.
    pub(super) fn next_try(
        &mut self,
        &Context { answers, hint_stage, .. }: &Context,
    ) -> Option<Try> {
        if hint_stage != HintStage::Unasked {
            return (!mem::replace(&mut self.was_hinted, true)).then_some(Try::Hinted);
        }
        if !matches!(self.stage, Stage::Judging) {
            return None;
        }
        if self.follows_line() {
            if let Some(reply) = self.next_in_line(&self.board) {
                self.stage = Stage::Replying(reply.into());
                return None;
            }
        // A win needs no engine.
        } else if self.board.outcome() != Some(Outcome::Win(self.learner())) {
            let verdict = answers.verdict(self.board.clone())?;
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
        self.board.actions().len() == self.start
    }

    /// Whether the punishment of a wrong move has more discs to show.
    fn is_refuting(&self) -> bool {
        let Stage::Refuting(verdict) = &self.stage else { return false };
        let is_short = verdict.prospect.loss_in().is_some_and(|moves| moves <= LONGEST_SHOWN_LOSS);
        self.board.outcome().is_none()
            && (verdict.grade.is_error() || self.line().is_none())
            && (is_short || self.board.actions().len() == self.asked_at + 1)
    }

    fn accepts(&self, verdict: &Verdict) -> bool {
        match &self.goal {
            Goal::FastestWin | Goal::BestMove => verdict.grade == Grade::Best,
            Goal::KeepOutcome => !verdict.grade.is_error(),
            Goal::OneOf(actions) => actions.contains(&verdict.action),
            Goal::Line(_) => false,
        }
    }
}

impl Activity for Drill {
    fn game(&self) -> &Game {
        &self.board
    }

    fn waits_for_a_person(&self) -> bool {
        matches!(self.stage, Stage::Asking)
    }

    fn computer_move(&self, answers: &AnswerCache) -> Option<Action> {
        match self.stage {
            Stage::Replying(reply) => Some(reply),
            _ => self.is_refuting().then(|| answers.verdict(self.board.clone())?.reply)?,
        }
    }

    fn questions(&self) -> Vec<Question> {
        let needs_verdict = matches!(self.stage, Stage::Judging) || self.is_refuting();
        Vec::from_iter(needs_verdict.then(|| Question::Verdict(self.board.clone())))
    }

    fn make_move(&mut self, action: Action) -> Result<(), MoveError> {
        self.board.play(action)?;
        match self.stage {
            Stage::Asking => {
                (self.stage, self.asked_at) = (Stage::Judging, self.board.actions().len() - 1)
            }
            // The defence has filled the board.
            Stage::Replying(_) if self.board.outcome().is_some() => self.stage = Stage::Done,
            Stage::Replying(_) => self.stage = Stage::Asking,
            Stage::Judging | Stage::Refuting(_) | Stage::Done => {}
        }
        Ok(())
    }

    fn allows(&self, command: &SessionCommand, _: &Context) -> bool {
        let is_done = matches!(self.stage, Stage::Done);
        match command {
            SessionCommand::Undo => !self.is_at_start(),
            SessionCommand::Drill(DrillCommand::Replay) => is_done,
            SessionCommand::Drill(DrillCommand::Explore) => is_done || self.line().is_some(),
            _ => false,
        }
    }

    fn apply(&mut self, command: SessionCommand, context: &Context) -> Option<Effect> {
        match command {
            SessionCommand::Drill(DrillCommand::Explore) => {
                // The columns' results give the answer away.
                self.was_hinted |= !matches!(self.stage, Stage::Done);
                let discs =
                    if self.line().is_some() { self.board.actions().len() } else { self.start };
                let review = Review::exploring(&self.board, discs, context.seats.clone());
                return Some(Effect::OpenOnTop(OpenActivity::Review(review).into()));
            }
            SessionCommand::Drill(DrillCommand::Replay) => self.asked_at = self.start,
            // Undo takes back the learner's latest move, and all that followed it.
            _ => {}
        }
        self.board = self.board.prefix(self.asked_at);
        self.asked_at = self.asked_at.saturating_sub(2).max(self.start);
        self.stage = Stage::Asking;
        None
    }

    fn update(&mut self, context: &Context) -> Option<Report> {
        let step = self.next_try(context)?;
        Some(Report::Progressed(match self.line() {
            None => Event::Tried(self.puzzle.clone()?, step),
            Some(chosen) if chosen.is_new() => {
                Event::Recalled(chosen.line, step.solves().then_some(Recall::Helped)?)
            }
            Some(chosen) if step == Try::SolvedCleanly => {
                Event::Recalled(chosen.line, Recall::Unaided)
            }
            Some(chosen) => Event::Recalled(chosen.line, Recall::Helped),
        }))
    }

    fn expected_column(&self) -> Option<Column> {
        self.column_in_line()
    }

    fn addressee(&self, _: &Seats) -> Option<Player> {
        Some(self.learner())
    }

    /// A new move of an opening, or the cells that show why a single move was right.
    fn marks(&self, answers: &AnswerCache) -> Marks {
        if let Some(cell) = self.taught_column().and_then(|it| self.board.landing_cell(it).ok()) {
            return Marks { cells: Vec::new(), line: vec![Disc { player: self.learner(), cell }] };
        }
        let answer = self
            .latest_try()
            .filter(|_| self.state() == DrillState::Done(None) && self.line().is_none());
        match answer.and_then(|answer| answers.verdict(answer)?.reason.as_ref()) {
            Some(reason @ Reason::Plays(_)) => Marks { line: Vec::new(), ..reason.marks() },
            _ => Marks::default(),
        }
    }

    fn drill(&self) -> Option<&Drill> {
        Some(self)
    }
}
