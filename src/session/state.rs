//! The session: which activity has the board, and what can be read from it.

use super::{
    AnswerCache, BadMove, Clock, Course, Drill, DrillState, GameResult, HintStage, LookBack,
    Millis, Mood, Offer, OpenActivity, Play, Question, Review, Seats, Series, Story,
    activity::{Activity, Context},
    editor::Editor,
    online::{OnlineGame, OnlineGames, OnlineId},
};
use crate::{
    coach::{DecidingGap, Hint, Marks, Outlook, Verdict, lessons::Chapter},
    rules::{Action, Column, Disc, Game, Outcome, Player},
};

/// A page downloads the engine after the game, so questions may have to wait for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EngineState {
    Loading,
    #[default]
    Ready,
}

/// What the window, the page and the terminal all drive. [`Session::apply`] is the only way to
/// change it.
#[derive(Clone, Debug, Default)]
pub struct Session {
    pub(super) play: Play,
    /// The last one has the board. With none, `play` has it.
    pub(super) open: Vec<OpenActivity>,
    pub(super) editor: Editor,
    pub(super) online: OnlineGames,
    pub(super) answers: AnswerCache,
    pub(super) engine: EngineState,
    pub(super) hint_stage: HintStage,
    pub(super) refusal: Option<BadMove>,
}

impl Session {
    pub fn new(play: Play) -> Self {
        Self { play, ..Self::default() }
    }

    /// Every activity that is open, starting with the one that has the board.
    fn activities(&self) -> impl Iterator<Item = &dyn Activity> {
        self.open.iter().rev().map(|open| -> &dyn Activity {
            match open {
                OpenActivity::Offer(offer) => offer,
                OpenActivity::Review(review) => review,
                OpenActivity::LookBack(look_back) => look_back,
                OpenActivity::Drill(drill) => drill,
                OpenActivity::Course(course) => course,
                OpenActivity::Online(id) => &self.online[id],
                OpenActivity::Editor => &self.editor,
            }
        })
    }

    pub(super) fn activity(&self) -> &dyn Activity {
        self.activities().next().unwrap_or(&self.play)
    }

    pub(super) fn with_activity<T>(
        &mut self,
        change: impl FnOnce(&mut dyn Activity, &Context) -> T,
    ) -> T {
        let seats = &self.series().seats().clone();
        let activity: &mut dyn Activity = match self.open.last_mut() {
            Some(OpenActivity::Offer(offer)) => offer,
            Some(OpenActivity::Review(review)) => review,
            Some(OpenActivity::LookBack(look_back)) => look_back,
            Some(OpenActivity::Drill(drill)) => drill,
            Some(OpenActivity::Course(course)) => course,
            Some(OpenActivity::Online(id)) => &mut self.online[&*id],
            Some(OpenActivity::Editor) => &mut self.editor,
            None => &mut self.play,
        };
        change(activity, &Context { answers: &self.answers, seats, hint_stage: self.hint_stage })
    }

    pub fn series(&self) -> &Series {
        self.play.series()
    }

    /// What has the board in place of the game that is being played.
    pub fn in_front(&self) -> Option<&OpenActivity> {
        self.open.last()
    }

    pub fn is_playing(&self) -> bool {
        self.open.is_empty()
    }

    pub fn answers(&self) -> &AnswerCache {
        &self.answers
    }

    pub fn engine(&self) -> EngineState {
        self.engine
    }

    pub fn refusal(&self) -> Option<BadMove> {
        self.refusal
    }

    pub fn hint_stage(&self) -> HintStage {
        self.hint_stage
    }

    pub fn offer(&self) -> Option<&Offer> {
        if let OpenActivity::Offer(offer) = self.in_front()? { Some(offer) } else { None }
    }

    pub fn editor(&self) -> Option<&Editor> {
        matches!(self.in_front()?, OpenActivity::Editor).then_some(&self.editor)
    }

    pub fn review(&self) -> Option<&Review> {
        if let OpenActivity::Review(review) = self.in_front()? { Some(review) } else { None }
    }

    pub fn look_back(&self) -> Option<&LookBack> {
        if let OpenActivity::LookBack(look_back) = self.in_front()? {
            Some(look_back)
        } else {
            None
        }
    }

    /// During "Try again": the review that it came from, and the drill.
    pub fn retry(&self) -> Option<(&Review, &Drill)> {
        let [.., OpenActivity::Review(review), OpenActivity::Drill(drill)] = &self.open[..] else {
            return None;
        };
        Some((review, drill))
    }

    /// The online game that has the board.
    pub fn online(&self) -> Option<&OnlineGame> {
        if let OpenActivity::Online(id) = self.in_front()? { self.online.get(id) } else { None }
    }

    /// The online game that is open, even if its review is in front of it.
    pub fn online_id(&self) -> Option<&OnlineId> {
        if let OpenActivity::Online(id) = self.open.first()? { Some(id) } else { None }
    }

    pub fn online_games(&self) -> &OnlineGames {
        &self.online
    }

    pub fn course(&self) -> Option<&Course> {
        if let OpenActivity::Course(course) = self.in_front()? { Some(course) } else { None }
    }

    pub fn drill(&self) -> Option<&Drill> {
        self.activity().drill()
    }

    pub fn drill_state(&self) -> Option<DrillState<'_>> {
        Some(self.drill()?.state())
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.activity().game()
    }

    /// The players of the game on the board.
    pub fn seats(&self) -> &Seats {
        self.activities().find_map(Activity::seats).unwrap_or(self.series().seats())
    }

    /// The player whom a person may move for now, if any.
    pub fn person_to_move(&self) -> Option<Player> {
        let is_waiting = self.activity().waits_for_a_person();
        (is_waiting && self.game().outcome().is_none()).then(|| self.game().to_move())
    }

    /// How the game on the board has ended, as far as its discs have landed in `shown`.
    pub fn result_at(&self, shown: &Game) -> Option<GameResult> {
        let played = self
            .online()
            .map(OnlineGame::played)
            .or(self.is_playing().then(|| self.series().current()));
        played.map_or_else(|| GameResult::of(shown, None), |played| played.result_at(shown))
    }

    pub fn outcome_at(&self, shown: &Game) -> Option<Outcome> {
        self.result_at(shown).map(GameResult::outcome)
    }

    /// The clock between two people, if their game has the board.
    pub fn local_clock(&self) -> Option<Clock> {
        self.play.clock().filter(|_| self.is_playing())
    }

    /// Whether that clock needs to be told the time: to start, to stop, or to end the game.
    pub fn is_clock_due(&self, now: Option<Millis>) -> bool {
        self.is_playing() && self.play.is_clock_due(now)
    }

    /// The computer's move, if it is its turn and it has made up its mind.
    pub fn computer_move(&self) -> Option<Action> {
        self.activity().computer_move(&self.answers)
    }

    /// The hint, once it has been asked for and found.
    pub fn hint(&self) -> Option<&Hint> {
        (self.hint_stage != HintStage::Unasked).then(|| self.answers.hint(self.game()))?
    }

    /// The column of a hint that just lights a cell: an exercise's own, or one for a small child.
    pub fn hinted_column(&self) -> Option<Column> {
        let is_simple = self.is_playing() && self.series().has_simple_hints();
        let simple = || match self.hint().filter(|_| is_simple)?.action {
            Action::Drop(column) => Some(column),
            _ => None,
        };
        (self.hint_stage == HintStage::Column)
            .then(|| self.activity().expected_column().or_else(simple))?
    }

    /// The deciding gap, while the review is at the move that made it.
    pub fn deciding_gap(&self) -> Option<&DecidingGap> {
        self.review()?.gap(&self.answers)
    }

    /// Whether the words on screen are about who gets which rows.
    pub fn speaks_of_rows(&self) -> bool {
        self.deciding_gap().is_some()
            || self.course().is_some_and(|course| course.lesson().chapter() == Chapter::OddAndEven)
    }

    /// The verdict on the move that the review is talking about.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.review()?.verdict(&self.answers)
    }

    /// The story of the game under review, or of the one that has just ended.
    pub fn story(&self) -> Option<Story<'_>> {
        Story::of(self.activity().reviewed_game()?, &self.answers)
    }

    /// The player whom the coach calls "you".
    pub fn addressee(&self) -> Option<Player> {
        self.activity().addressee(self.seats())
    }

    /// The cells and the line of play that the words on screen speak of.
    pub fn marks(&self) -> Marks {
        if let Some(column) = self.hinted_column() {
            let cells = Vec::from_iter(self.game().landing_cell(column).ok());
            return Marks { cells, line: Vec::new() };
        }
        match self.hint().filter(|_| self.hint_stage == HintStage::Column) {
            Some(hint) => hint.reason.marks(),
            None => self.activity().marks(&self.answers),
        }
    }

    /// The moves to show as ghosts, numbered if there are several.
    pub fn foreseen(&self) -> Vec<Disc> {
        self.marks().line
    }

    /// `None` while the game goes on, and where nothing is at stake.
    pub fn mood(&self) -> Option<Mood> {
        let outcome = self.outcome_at(self.game()).filter(|_| self.activity().can_be_won())?;
        Some(Mood::of(outcome, self.addressee()))
    }

    /// What the row above the board says of a move, as soon as it is known.
    pub fn outlook(&self, action: impl Into<Action>) -> Option<Outlook> {
        let action = action.into();
        Outlook::new(self.game(), action, self.answers.score(self.game(), action))
    }

    /// What the engine should be working on, the most urgent first.
    pub fn questions(&self) -> Vec<Question> {
        let hint = (self.hint_stage != HintStage::Unasked).then(|| self.game().clone());
        let wanted = hint.map(Question::Hint).into_iter().chain(self.activity().questions());
        let wanted = wanted.chain(self.play.study_question());
        wanted.filter(|question| !self.answers.has_answer(question)).collect()
    }

    /// Whether the row of column scores is up.
    pub fn shows_column_scores(&self) -> bool {
        self.activity().aids().column_scores
    }

    pub fn shows_threats(&self) -> bool {
        self.activity().aids().threats
    }
}
