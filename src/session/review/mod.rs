//! Going over a game with the coach, and trying other lines. The game itself never changes.

mod marks;
mod retry;
mod story;

use std::ops::RangeInclusive;

pub use story::Story;

use super::{
    Aids, AnswerCache, HintStage, OpenActivity, PlayedGame, Question, Report, Seats,
    SessionCommand,
    activity::{Activity, Context, Effect},
};
use crate::{
    coach::{DecidingGap, Finale, Marks, Reason, Verdict},
    rules::{Action, Game, MoveError, Player, Position},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    Step(Step),
    /// Goes to one of the story's moments, counting from 0.
    Moment(usize),
    /// Goes to one of the [branches](Review::branches), with this many discs down.
    Branch(usize, usize),
    /// Plays out the reason for the move under discussion, or fills the board up to the deciding gap.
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
    branches: Vec<Game>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Mode {
    /// The reader has not moved, and the first moment is not known yet.
    Opening,
    Browsing,
    /// The moves of `line` are played in turn on the last position of `subject` but one.
    Showing {
        subject: Game,
        line: Vec<Action>,
    },
}

impl Review {
    pub fn new(played: PlayedGame) -> Self {
        Self { board: played.game.clone(), played, mode: Mode::Opening, branches: Vec::new() }
    }

    /// Opens with this many discs down, and not at the first moment.
    pub fn at(played: PlayedGame, discs: usize) -> Self {
        Self {
            board: played.game.prefix(discs.max(story::reviewed_moves(&played).start() - 1)),
            mode: Mode::Browsing,
            ..Self::new(played)
        }
    }

    /// No game, but `line` to wander from, starting with this many of its discs down.
    pub fn exploring(line: &Game, discs: usize, seats: Seats) -> Self {
        let empty = Self::at(PlayedGame::of(line.prefix(0), seats), 0);
        let branches = Vec::from_iter((!line.actions().is_empty()).then(|| line.clone()));
        Self { board: line.prefix(discs), branches, ..empty }
    }

    /// Whether there is a recorded game, and not only lines to explore.
    pub fn has_game(&self) -> bool {
        !self.played.game.actions().is_empty()
    }

    /// The lines that have been tried, each to its end.
    pub fn branches(&self) -> &[Game] {
        &self.branches
    }

    /// The latest branch that the board is on, if it has left the recorded game or that has ended.
    pub fn branch(&self) -> Option<usize> {
        let here = self.resting_board();
        let is_off_record = self.is_exploring() || here == self.played.game;
        self.branches
            .iter()
            .rposition(|line| is_off_record && line.actions().starts_with(here.actions()))
    }

    /// How many of a branch's discs are the recorded game's.
    pub fn shared_discs(&self, line: &Game) -> usize {
        let pairs = line.actions().iter().zip(self.played.game.actions());
        pairs.take_while(|(tried, recorded)| tried == recorded).count()
    }

    /// The query of a link that opens a review on what is on the board.
    pub fn to_query(&self) -> String {
        let here = self.resting_board();
        let discs = here.actions().len();
        let position = match self.is_exploring() {
            true => Position::new(here, self.played.made_up),
            false => self.played.position(),
        };
        format!("{}&review={discs}", position.to_query())
    }

    /// The deciding gap, while the move that made it is under discussion.
    pub fn gap<'a>(&self, answers: &'a AnswerCache) -> Option<&'a DecidingGap> {
        let verdict = self.verdict(answers).filter(|_| !self.is_exploring())?;
        Story::of(&self.played, answers)?.gap_made_by(verdict)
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
        self.shared_discs(&self.resting_board())
    }

    /// Whether the reader has left the recorded game for a line of their own.
    pub fn is_exploring(&self) -> bool {
        self.resting_board().actions().len() > self.position()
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
        let here = self.resting_board();
        if self.is_exploring() {
            return Some(here);
        }
        here.after(*self.played.game.actions().get(self.position())?).ok()
    }

    pub fn verdict<'a>(&self, answers: &'a AnswerCache) -> Option<&'a Verdict> {
        answers.verdict(self.subject()?)
    }

    /// The verdict on each of [`moves`](Self::moves), as far as it is known.
    pub fn verdicts<'a>(&self, answers: &'a AnswerCache) -> Vec<Option<&'a Verdict>> {
        story::known_verdicts(&self.played, answers).collect()
    }

    /// Which of the story's moments is under discussion, if any is.
    pub fn moment(&self, story: &Story) -> Option<usize> {
        let number = (!self.is_exploring()).then(|| self.position() + 1)?;
        story.moments.iter().position(|moment| moment.number == number)
    }

    fn after(&self, command: ReviewCommand, answers: &AnswerCache) -> Option<(Game, Mode)> {
        let board = match command {
            // From a line that has been shown, one step back is to where it began.
            ReviewCommand::Step(Step::Back) if self.is_showing() => self.resting_board(),
            ReviewCommand::Step(step) => self.destination(step)?,
            ReviewCommand::Moment(index) => {
                let number = Story::of(&self.played, answers)?.moments.get(index)?.number;
                self.played.game.prefix(number - 1)
            }
            ReviewCommand::Branch(index, discs) => self.branches.get(index)?.prefix(discs),
            ReviewCommand::ShowMe => {
                let verdict = self.verdict(answers)?;
                let line = match self.gap(answers).map(|gap| &gap.finale) {
                    Some(Finale::OutOfMoves(fill)) => [&[verdict.action], &fill[..]].concat(),
                    Some(Finale::Forced) => {
                        self.played.game.actions()[verdict.number - 1..].to_vec()
                    }
                    None => verdict.reason.as_ref().map(Reason::line)?,
                };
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
            Step::Back => here.prefix(here.actions().len().saturating_sub(1).max(first)),
            Step::Next if let Some(branch) = self.branch() => {
                self.branches[branch].prefix(here.actions().len() + 1)
            }
            Step::Next => self.played.game.prefix(self.position() + 1),
            Step::To(discs) => self.played.game.prefix(discs.max(first)),
        };
        (destination != here || self.is_showing()).then_some(destination)
    }

    /// The board without the discs of "Show me".
    fn resting_board(&self) -> Game {
        let Mode::Showing { subject, .. } = &self.mode else { return self.board.clone() };
        let discs = subject.actions().len();
        let is_recorded = self.played.game.prefix(discs) == *subject;
        subject.prefix(discs - usize::from(is_recorded))
    }
}

impl Activity for Review {
    fn game(&self) -> &Game {
        self.board()
    }

    fn seats(&self) -> Option<&Seats> {
        Some(&self.played.seats)
    }

    fn waits_for_a_person(&self) -> bool {
        !self.is_showing()
    }

    fn computer_move(&self, _: &AnswerCache) -> Option<Action> {
        let Mode::Showing { subject, line } = &self.mode else { return None };
        line.get(self.board.actions().len() + 1 - subject.actions().len()).copied()
    }

    fn questions(&self) -> Vec<Question> {
        let board = self.resting_board();
        let tried = self.is_exploring().then(|| Question::Verdict(board.clone()));
        let scores = Question::column_scores(&board).filter(|_| !self.is_opening());
        tried.into_iter().chain(Story::questions(&self.played)).chain(scores).collect()
    }

    fn make_move(&mut self, action: Action) -> Result<(), MoveError> {
        self.board.play(action)?;
        if self.is_opening() {
            self.mode = Mode::Browsing;
        }
        if !self.is_showing() && self.is_exploring() && self.branch().is_none() {
            self.branches.retain(|line| !self.board.actions().starts_with(line.actions()));
            self.branches.push(self.board.clone());
        }
        Ok(())
    }

    fn translate(&self, command: SessionCommand) -> SessionCommand {
        match command {
            SessionCommand::ShowMove(number) => {
                ReviewCommand::Step(Step::To(number.saturating_sub(1))).into()
            }
            other => other,
        }
    }

    fn allows(&self, command: &SessionCommand, context: &Context) -> bool {
        match *command {
            SessionCommand::Review(ReviewCommand::Retry) => self.retry(context.answers).is_some(),
            // So that the move that is on the board does not look switched off in the list.
            SessionCommand::Review(ReviewCommand::Step(Step::To(_))) => true,
            SessionCommand::Review(command) => self.after(command, context.answers).is_some(),
            _ => false,
        }
    }

    fn apply(&mut self, command: SessionCommand, context: &Context) -> Option<Effect> {
        let SessionCommand::Review(command) = command else { return None };
        if command == ReviewCommand::Retry {
            let drill = self.retry(context.answers)?;
            (self.board, self.mode) = (drill.board().clone(), Mode::Browsing);
            return Some(Effect::OpenOnTop(OpenActivity::Drill(drill).into()));
        }
        (self.board, self.mode) = self.after(command, context.answers)?;
        None
    }

    /// Once every verdict is in, goes to the first moment.
    fn update(&mut self, context: &Context) -> Option<Report> {
        if self.is_opening()
            && let Some(story) = Story::of(&self.played, context.answers)
        {
            // A position that is still open is pasted to see what to play next.
            let first = story.moments.first().filter(|_| self.played.game.outcome().is_some());
            let discs = first.map_or(usize::MAX, |moment| moment.number - 1);
            (self.board, self.mode) = (self.played.game.prefix(discs), Mode::Browsing);
        }
        None
    }

    fn next_hint(&self, _: HintStage) -> Option<HintStage> {
        None
    }

    fn aids(&self) -> Aids {
        Aids { column_scores: !self.is_showing(), threats: false }
    }

    fn addressee(&self, _: &Seats) -> Option<Player> {
        self.learner()
    }

    fn marks(&self, answers: &AnswerCache) -> Marks {
        self.marks(answers)
    }

    fn can_be_won(&self) -> bool {
        false
    }

    fn reviewed_game(&self) -> Option<&PlayedGame> {
        Some(&self.played)
    }
}
