//! The session: which activity has the board, and what can be read from it.

use super::{
    Activity, Course, Drill, DrillState, FarGame, Knowledge, Offer, Play, PlayedGame, Question,
    Refusal, Review, Seats, Series, Story, activity::OnBoard, editor::Editor, learning::Homework,
};
use crate::{
    coach::{Hint, Marks, Outlook, Verdict},
    engine::Score,
    rules::{Column, Game, Move, Outcome, Player},
};

/// How much the person has asked to be told about the position on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintStage {
    #[default]
    Unasked,
    Nudge,
    Column,
}

impl HintStage {
    pub(super) fn next(self) -> Self {
        if self == Self::Unasked { Self::Nudge } else { Self::Column }
    }
}

/// A page downloads the engine after the game, so questions may have to wait for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EngineState {
    Loading,
    #[default]
    Ready,
}

/// How the end of a game feels to the people at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Triumph,
    Defeat,
    Even,
}

/// What the window, the page and the terminal all drive. [`Session::apply`] is the only way to
/// change it.
#[derive(Clone, Debug, Default)]
pub struct Session {
    pub(super) play: Play,
    pub(super) activity: Activity,
    /// The editor, while something else has the board.
    pub(super) idle_editor: Editor,
    pub(super) knowledge: Knowledge,
    pub(super) engine: EngineState,
    pub(super) hint_stage: HintStage,
    pub(super) refusal: Option<Refusal>,
    pub(super) homework: Homework,
}

impl Session {
    pub fn new(play: Play) -> Self {
        Self { play, ..Self::default() }
    }

    fn on_board(&self) -> &dyn OnBoard {
        self.activity.in_front().unwrap_or(&self.play)
    }

    pub fn series(&self) -> &Series {
        self.play.series()
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Playing)
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn engine(&self) -> EngineState {
        self.engine
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub fn hint_stage(&self) -> HintStage {
        self.hint_stage
    }

    pub fn offer(&self) -> Option<&Offer> {
        match &self.activity {
            Activity::Choosing(offer) => Some(offer),
            _ => None,
        }
    }

    pub fn editor(&self) -> Option<&Editor> {
        match &self.activity {
            Activity::Editing(editor) => Some(editor),
            _ => None,
        }
    }

    /// The review, while it has the board.
    pub fn review(&self) -> Option<&Review> {
        match &self.activity {
            Activity::Reviewing(review) => Some(review),
            _ => None,
        }
    }

    pub fn far(&self) -> Option<&FarGame> {
        match &self.activity {
            Activity::Far(far) => Some(far),
            _ => None,
        }
    }

    pub fn drill(&self) -> Option<&Drill> {
        match &self.activity {
            Activity::Retrying(_, drill) | Activity::Solving(_, drill) => Some(drill),
            Activity::Learning(course) => course.drill(),
            _ => None,
        }
    }

    pub fn course(&self) -> Option<&Course> {
        match &self.activity {
            Activity::Learning(course) => Some(course),
            _ => None,
        }
    }

    pub fn drill_state(&self) -> Option<DrillState<'_>> {
        Some(self.drill()?.state())
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.on_board().game()
    }

    /// The players of the game on the board.
    pub fn seats(&self) -> &Seats {
        match &self.activity {
            Activity::Reviewing(review) | Activity::Retrying(review, _) => &review.played().seats,
            Activity::Choosing(Offer::Imported(game)) => &game.played.seats,
            Activity::Far(far) => &far.played.seats,
            _ => self.series().seats(),
        }
    }

    /// The player whom a person may move for now, if any.
    pub fn person_to_move(&self) -> Option<Player> {
        let is_waiting = self.on_board().waits_for_a_person(&self.knowledge);
        (is_waiting && self.game().outcome().is_none()).then(|| self.game().to_move())
    }

    /// The computer's move, if it is its turn and it has made up its mind.
    pub fn computer_move(&self) -> Option<Column> {
        self.on_board().computer_move(&self.knowledge)
    }

    /// The hint, once it has been asked for and found.
    pub fn hint(&self) -> Option<&Hint> {
        (self.hint_stage != HintStage::Unasked).then(|| self.knowledge.hint(self.game()))?
    }

    /// The verdict on the move that the review is talking about.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.review()?.verdict(&self.knowledge)
    }

    /// The game whose story can be told: the one under review, or the one that has just ended.
    fn told_game(&self) -> Option<&PlayedGame> {
        let ended = self.is_playing() && self.game().outcome().is_some();
        self.review().map(Review::played).or(ended.then(|| self.series().current()))
    }

    pub fn story(&self) -> Option<Story<'_>> {
        Story::of(self.told_game()?, &self.knowledge)
    }

    /// The player whom the coach calls "you".
    pub fn addressee(&self) -> Option<Player> {
        match (self.drill(), self.review()) {
            (Some(drill), _) => Some(drill.learner()),
            (_, Some(review)) => review.learner(),
            _ if self.editor().is_some() => None,
            _ => self.seats().lone_person(),
        }
    }

    /// The cells and the line of play that the words on screen speak of.
    pub fn marks(&self) -> Marks {
        let hint = self.hint().filter(|_| self.hint_stage == HintStage::Column);
        let reviewed = || Some(self.review()?.marks(&self.knowledge));
        let drilled = || Some(self.drill()?.marks(&self.knowledge));
        let shown = || self.course().map(Course::marks);
        hint.map(|hint| hint.reason.marks())
            .or_else(reviewed)
            .or_else(drilled)
            .or_else(shown)
            .unwrap_or_default()
    }

    /// The moves to show as ghosts, numbered if there are several.
    pub fn foreseen(&self) -> Vec<Move> {
        self.marks().line
    }

    /// `None` while the game goes on, and in a review or a lesson's scene, where nothing is at stake.
    pub fn mood(&self) -> Option<Mood> {
        let is_scene = self.editor().is_some() || self.course().is_some() && self.drill().is_none();
        let person = self.drill().map(Drill::learner).or(self.seats().lone_person());
        match self.game().outcome().filter(|_| self.review().is_none() && !is_scene)? {
            Outcome::Draw => Some(Mood::Even),
            Outcome::Win(winner) if person == Some(winner.other()) => Some(Mood::Defeat),
            Outcome::Win(_) => Some(Mood::Triumph),
        }
    }

    pub fn column_score(&self, column: Column) -> Option<Score> {
        self.knowledge.column_score(self.game(), column)
    }

    /// What the row above the board says of `column`, as soon as it is known.
    pub fn outlook(&self, column: Column) -> Option<Outlook> {
        Outlook::new(self.game(), column, self.column_score(column))
    }

    /// What the engine should be working on, the most urgent first.
    pub fn questions(&self) -> Vec<Question> {
        let mut questions = self.on_board().questions();
        if self.hint_stage != HintStage::Unasked {
            questions.push(Question::Hint(self.game().clone()));
        }
        if self.is_playing() && self.shows_truths() && self.person_to_move().is_some() {
            let positions =
                Column::ALL.into_iter().filter_map(|column| self.game().after(column).ok());
            questions.extend(positions.map(Question::Score));
        }
        let ended = self.told_game().filter(|_| self.is_playing());
        questions.extend(ended.into_iter().flat_map(Story::questions));
        questions.extend(self.homework.question());
        questions.retain(|question| !self.knowledge.has_answer(question));
        questions
    }

    /// Whether the row of each column's truth is up: by choice in a game, always in a review, and
    /// never where it would give the answer away.
    pub fn shows_truths(&self) -> bool {
        if self.is_playing() {
            self.series().aids().truths
        } else {
            self.review().is_some_and(|review| !review.is_showing())
        }
    }

    pub fn shows_threats(&self) -> bool {
        self.is_playing() && self.series().aids().threats
    }
}
