//! Going over a game with the coach, and trying other lines. The game itself never changes.

mod marks;
mod retry;
mod story;

use std::ops::RangeInclusive;

pub use story::Story;

use super::{Knowledge, PlayedGame, Question, activity::OnBoard};
use crate::{
    coach::{Reason, Verdict},
    rules::{Column, Game, MoveError, Player},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    Step(Step),
    /// Goes to one of the story's moments, counting from 0.
    Moment(usize),
    /// Plays out the reason for the move under discussion.
    ShowMe,
    /// "Try again", which hands the board to a drill.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Next,
    /// To the position with this many discs, or the nearest that is under review.
    To(usize),
}

impl Step {
    pub const FIRST: Self = Self::To(0);
    pub const LAST: Self = Self::To(usize::MAX);
}

#[derive(Clone, Debug)]
pub struct Review {
    played: PlayedGame,
    board: Game,
    mode: Mode,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Mode {
    /// The reader has not moved, and the first moment is not known yet.
    Opening,
    Browsing,
    /// The columns of `line` are played in turn on the last position of `subject` but one.
    Showing {
        subject: Game,
        line: Vec<Column>,
    },
}

impl Review {
    pub fn new(played: PlayedGame, knowledge: &Knowledge) -> Self {
        let mut review = Self { board: played.game.clone(), played, mode: Mode::Opening };
        review.open(knowledge);
        review
    }

    pub fn played(&self) -> &PlayedGame {
        &self.played
    }

    pub fn board(&self) -> &Game {
        &self.board
    }

    /// The player who is "you".
    pub fn learner(&self) -> Option<Player> {
        story::learner(&self.played)
    }

    /// The numbers of the moves under review, which leave out discs that were set up.
    pub fn moves(&self) -> RangeInclusive<usize> {
        story::reviewed_moves(&self.played)
    }

    /// How many discs of the recorded game come before the move under discussion.
    pub fn position(&self) -> usize {
        let board = self.resting_board();
        let pairs = board.moves().iter().zip(self.played.game.moves());
        pairs.take_while(|(shown, recorded)| shown == recorded).count()
    }

    /// Whether the reader has left the recorded game for a line of their own.
    pub fn is_exploring(&self) -> bool {
        self.resting_board().moves().len() > self.position()
    }

    pub fn is_opening(&self) -> bool {
        self.mode == Mode::Opening
    }

    /// Whether the discs of "Show me" are on the board, or on their way.
    pub fn is_showing(&self) -> bool {
        matches!(self.mode, Mode::Showing { .. })
    }

    /// The game up to the move under discussion: the recorded move that comes next, or the move
    /// just tried in another line.
    pub fn subject(&self) -> Option<Game> {
        if self.is_exploring() { Some(self.resting_board()) } else { self.destination(Step::Next) }
    }

    pub fn verdict<'a>(&self, knowledge: &'a Knowledge) -> Option<&'a Verdict> {
        knowledge.verdict(self.subject()?)
    }

    /// The verdict on each of [`moves`](Self::moves), as far as it is known.
    pub fn verdicts<'a>(&self, knowledge: &'a Knowledge) -> Vec<Option<&'a Verdict>> {
        story::known_verdicts(&self.played, knowledge).collect()
    }

    /// Which of the story's moments is under discussion, if any is.
    pub fn moment(&self, story: &Story) -> Option<usize> {
        let number = (!self.is_exploring()).then(|| self.position() + 1)?;
        story.moments.iter().position(|moment| moment.number == number)
    }

    pub fn allows(&self, command: ReviewCommand, knowledge: &Knowledge) -> bool {
        match command {
            ReviewCommand::Retry => self.retry(knowledge).is_some(),
            _ => self.after(command, knowledge).is_some(),
        }
    }

    pub(super) fn apply(&mut self, command: ReviewCommand, knowledge: &Knowledge) {
        if let Some(next) = self.after(command, knowledge) {
            (self.board, self.mode) = next;
        }
    }

    /// Once every verdict is in, goes to the first moment.
    pub(super) fn open(&mut self, knowledge: &Knowledge) {
        if self.is_opening()
            && let Some(story) = Story::of(&self.played, knowledge)
        {
            // A position that is still open is pasted to see what to play next.
            let first = story.moments.first().filter(|_| self.played.game.outcome().is_some());
            let discs = first.map_or(usize::MAX, |moment| moment.number - 1);
            (self.board, self.mode) = (self.played.game.prefix(discs), Mode::Browsing);
        }
    }

    fn after(&self, command: ReviewCommand, knowledge: &Knowledge) -> Option<(Game, Mode)> {
        let board = match command {
            // From a line that has been shown, one step back is to where it began.
            ReviewCommand::Step(Step::Back) if self.is_showing() => self.resting_board(),
            ReviewCommand::Step(step) => self.destination(step)?,
            ReviewCommand::Moment(index) => {
                let number = Story::of(&self.played, knowledge)?.moments.get(index)?.number;
                self.played.game.prefix(number - 1)
            }
            ReviewCommand::ShowMe => {
                let verdict = self.verdict(knowledge)?;
                let line = verdict.reason.as_ref().map(Reason::line)?;
                let subject = self.subject()?;
                return Some((subject.prefix(verdict.number - 1), Mode::Showing { subject, line }));
            }
            ReviewCommand::Retry => return None,
        };
        Some((board, Mode::Browsing))
    }

    /// Where `step` leads, if that is somewhere else.
    fn destination(&self, step: Step) -> Option<Game> {
        let (here, first) = (self.resting_board(), self.moves().start() - 1);
        let destination = match step {
            Step::Back => here.prefix(here.moves().len().saturating_sub(1).max(first)),
            Step::Next if self.is_exploring() => return None,
            Step::Next => self.played.game.prefix(self.position() + 1),
            Step::To(discs) => self.played.game.prefix(discs.max(first)),
        };
        (destination != here || self.is_showing()).then_some(destination)
    }

    /// The board without the discs of "Show me".
    fn resting_board(&self) -> Game {
        let Mode::Showing { subject, .. } = &self.mode else { return self.board.clone() };
        let discs = subject.moves().len();
        let is_recorded = self.played.game.prefix(discs) == *subject;
        subject.prefix(discs - usize::from(is_recorded))
    }
}

impl OnBoard for Review {
    fn game(&self) -> &Game {
        self.board()
    }

    fn waits_for_a_person(&self, _: &Knowledge) -> bool {
        !self.is_showing()
    }

    fn computer_move(&self, _: &Knowledge) -> Option<Column> {
        let Mode::Showing { subject, line } = &self.mode else { return None };
        line.get(self.board.moves().len() + 1 - subject.moves().len()).copied()
    }

    fn questions(&self) -> Vec<Question> {
        let board = self.resting_board();
        let tried = self.is_exploring().then(|| Question::Verdict(board.clone()));
        let columns = board.legal_columns().filter(|_| !self.is_opening());
        let scores = columns.filter_map(|column| board.after(column).ok()).map(Question::Score);
        tried.into_iter().chain(Story::questions(&self.played)).chain(scores).collect()
    }

    fn drop_disc(&mut self, column: Column) -> Result<(), MoveError> {
        self.board.play(column)?;
        if self.is_opening() {
            self.mode = Mode::Browsing;
        }
        Ok(())
    }
}
