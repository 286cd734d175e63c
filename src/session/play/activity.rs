//! The game that is being played, as an activity of the session.

use super::{Play, PlayCommand};
use crate::{
    rules::{Action, Game, MoveError},
    session::{
        Aids, AnswerCache, GameInPlay, HintStage, LookBack, OpenActivity, PlayedGame, Question,
        Report, Review, SessionCommand, Story,
        activity::{Activity, Context, Effect},
    },
};

impl Activity for Play {
    fn game(&self) -> &Game {
        self.series.game()
    }

    fn waits_for_a_person(&self) -> bool {
        self.is_person(self.game().to_move()) && self.series.current().ruling.is_none()
    }

    fn computer_move(&self, answers: &AnswerCache) -> Option<Action> {
        answers.chosen_move(&self.question()?)
    }

    fn make_move(&mut self, action: Action) -> Result<(), MoveError> {
        self.game().check(action)?;
        if self.waits_for_a_person() {
            let was_coached = self.series.coached.iter().any(|position| self.stands_at(position));
            self.series.board.played.assisted |= was_coached || self.series.aids.any();
            self.undoable.clear();
        }
        self.press_clock();
        let GameInPlay { played, undone, .. } = &mut self.series.board;
        // Once Redo cannot bring back an earlier opponent's discs, only those on the board matter.
        played.opponent_changed &= played.opponent_has_moved();
        undone.clear();
        self.place(action)
    }

    fn translate(&self, command: SessionCommand) -> SessionCommand {
        match command {
            SessionCommand::Undo => PlayCommand::Undo.into(),
            SessionCommand::Redo => PlayCommand::Redo.into(),
            other => other,
        }
    }

    fn allows(&self, command: &SessionCommand, _: &Context) -> bool {
        match command {
            SessionCommand::Play(command) => self.allows(command),
            SessionCommand::ShowMove(number) => (1..=self.game().actions().len()).contains(number),
            _ => false,
        }
    }

    fn apply(&mut self, command: SessionCommand, _: &Context) -> Option<Effect> {
        match command {
            SessionCommand::Play(command) => self.apply(command),
            SessionCommand::ShowMove(number) => {
                return Some(Effect::OpenOnTop(Box::new(match self.reviewed_game() {
                    Some(played) => OpenActivity::Review(Review::at(played.clone(), number - 1)),
                    None => OpenActivity::LookBack(LookBack::new(self.game().clone(), number)),
                })));
            }
            _ => {}
        }
        None
    }

    /// A hint is help.
    fn update(&mut self, context: &Context) -> Option<Report> {
        if context.hint_stage != HintStage::Unasked {
            self.note_coaching(&self.game().clone());
        }
        None
    }

    fn questions(&self) -> Vec<Question> {
        let shows_scores = self.aids().column_scores && self.waits_for_a_person();
        let scores = Question::column_scores(self.game()).filter(|_| shows_scores);
        let verdicts = self.reviewed_game().into_iter().flat_map(Story::questions);
        self.question().into_iter().chain(scores).chain(verdicts).collect()
    }

    fn next_hint(&self, stage: HintStage) -> Option<HintStage> {
        let can_move = self.waits_for_a_person() && self.game().outcome().is_none();
        let next = stage.next().filter(|_| can_move)?;
        Some(if self.series.has_simple_hints() { HintStage::Column } else { next })
    }

    fn aids(&self) -> Aids {
        self.series.aids()
    }

    fn reviewed_game(&self) -> Option<&PlayedGame> {
        Some(self.series.current()).filter(|played| played.result().is_some())
    }
}
