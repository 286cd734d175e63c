//! Hands each command to the activity that it is for, and the board from one to the next.

use std::mem;

use super::{
    Activity, Answer, Course, Drill, DrillCommand, HintStage, Offer, PlayCommand, Question,
    Refusal, Report, Review, ReviewCommand, Session, SessionCommand, activity::OnBoard,
};
use crate::rules::{Column, MoveError, Player};

impl Session {
    /// Whether `command` would do anything. A button is greyed out when it would not.
    pub fn allows(&self, command: &SessionCommand) -> bool {
        if let Some(is_allowed) = self.editor_allows(command) {
            return is_allowed;
        }
        match command {
            SessionCommand::Drop(_) => self.person_to_move().is_some(),
            SessionCommand::LetComputerMove => self.computer_move().is_some(),
            SessionCommand::Undo => self.allows(&self.undo()),
            SessionCommand::Redo => self.allows(&PlayCommand::Redo.into()),
            SessionCommand::Hint => {
                self.person_to_move().is_some()
                    && self.review().is_none()
                    && self.far().is_none()
                    && self.hint_stage != HintStage::Column
            }
            SessionCommand::Play(command) => {
                (self.is_playing() || !command.needs_the_board()) && self.play.allows(command)
            }
            SessionCommand::Review(command) => {
                self.review().is_some_and(|review| review.allows(*command, &self.knowledge))
            }
            SessionCommand::Drill(command) => {
                self.drill().is_some_and(|drill| drill.allows(*command))
            }
            SessionCommand::Course(command) => {
                self.course().is_some_and(|course| course.allows(*command))
            }
            SessionCommand::Offer(choice) => {
                self.offer().is_some_and(|offer| offer.taken(*choice, self.seats()).is_some())
            }
            SessionCommand::SetEngine(state) => *state != self.engine,
            SessionCommand::Editor(_) => false,
            SessionCommand::OpenEditor => self.editor().is_none(),
            SessionCommand::Leave => !self.is_playing(),
            SessionCommand::ShowFar(far) => self.far() != Some(far),
            SessionCommand::Learn(..)
            | SessionCommand::OpenPosition(_)
            | SessionCommand::OpenOffer(_)
            | SessionCommand::OpenReview(_)
            | SessionCommand::OpenPuzzle(_)
            | SessionCommand::OpenLesson(..) => true,
        }
    }

    /// Carries out `command`, if it is allowed.
    pub fn apply(&mut self, command: impl Into<SessionCommand>) -> Vec<Report> {
        let command = command.into();
        if !self.allows(&command) {
            return Vec::new();
        }
        let before = self.game().clone();
        let mut reports = Vec::from_iter(self.route(command));
        if *self.game() != before {
            self.forget_prompts();
        }
        reports.extend(self.follow_drill());
        self.note_coaching();
        for report in self.play.take_reports() {
            if let Report::Played(played) = &report {
                self.homework.add(played);
            }
            reports.push(report);
        }
        reports
    }

    fn route(&mut self, command: SessionCommand) -> Option<Report> {
        match self.as_meant_for_editor(command) {
            SessionCommand::Editor(command) => {
                return self.edit(command).and_then(|next| self.route(next));
            }
            SessionCommand::OpenEditor => {
                let editor = mem::take(&mut self.idle_editor);
                self.switch_to(Activity::Editing(editor));
            }
            SessionCommand::Drop(Ok(column)) => return self.drop_disc(column),
            SessionCommand::Drop(Err(error)) => return self.refuse(Refusal::BadColumn(error)),
            SessionCommand::LetComputerMove => return self.drop_disc(self.computer_move()?),
            SessionCommand::Learn(question, answer) => return self.learn(question, answer),
            SessionCommand::SetEngine(state) => self.engine = state,
            SessionCommand::Undo => return self.route(self.undo()),
            SessionCommand::Redo => self.play.apply(PlayCommand::Redo),
            SessionCommand::Hint => {
                // The editor is asked for the best move, not for a nudge.
                self.hint_stage =
                    self.editor().map_or(self.hint_stage.next(), |_| HintStage::Column);
                self.refusal = None;
            }
            SessionCommand::Play(command) => {
                if command.takes_the_board() {
                    self.switch_to(Activity::Playing);
                }
                self.play.apply(command);
            }
            SessionCommand::Review(ReviewCommand::Retry) => {
                let (review, drill) = self.review()?.retry(&self.knowledge)?;
                self.switch_to(Activity::Retrying(review, drill));
            }
            SessionCommand::Review(command) => {
                if let Activity::Reviewing(review) = &mut self.activity {
                    review.apply(command, &self.knowledge);
                }
            }
            SessionCommand::Drill(command) => {
                if let Some(drill) = self.activity.drill_mut() {
                    drill.apply(command);
                }
            }
            SessionCommand::Course(command) => {
                if let Activity::Learning(course) = &mut self.activity {
                    course.apply(command);
                }
            }
            SessionCommand::Offer(choice) => {
                return self.route(self.offer()?.taken(choice, self.seats())?);
            }
            SessionCommand::OpenPosition(position) => {
                let game = position.game();
                let mover = self.series().seats().controller(game.to_move());
                return self.route(if mover.is_computer() && game.outcome().is_none() {
                    SessionCommand::OpenOffer(Offer::Position(position))
                } else {
                    PlayCommand::SetUp { position, side: Player::One }.into()
                });
            }
            SessionCommand::ShowFar(far) => self.switch_to(Activity::Far(far)),
            SessionCommand::OpenOffer(offer) => self.switch_to(Activity::Choosing(offer)),
            SessionCommand::OpenReview(played) => {
                if played.game.outcome().is_none() {
                    self.play.note_coaching(&played.game);
                }
                self.switch_to(Activity::Reviewing(Review::new(played, &self.knowledge)));
            }
            SessionCommand::OpenPuzzle(shelved) => {
                let drill = Drill::of_puzzle(&shelved.puzzle);
                self.switch_to(Activity::Solving(shelved, drill));
            }
            SessionCommand::OpenLesson(lesson, place) => {
                self.switch_to(Activity::Learning(Course::new(lesson, place)));
            }
            SessionCommand::Leave if self.editor().is_some() => self.switch_to(Activity::Playing),
            SessionCommand::Leave => match mem::take(&mut self.activity) {
                Activity::Retrying(review, _) => self.switch_to(Activity::Reviewing(review)),
                _ => self.switch_to(Activity::Playing),
            },
        }
        None
    }

    /// What Undo means to whichever has the board.
    fn undo(&self) -> SessionCommand {
        if self.drill().is_some() {
            DrillCommand::TakeBack.into()
        } else {
            PlayCommand::Undo.into()
        }
    }

    fn drop_disc(&mut self, column: Column) -> Option<Report> {
        let on_board: &mut dyn OnBoard = self.activity.in_front_mut().unwrap_or(&mut self.play);
        match on_board.drop_disc(column) {
            Err(MoveError::ColumnFull(column)) => self.refuse(Refusal::ColumnFull(column)),
            Ok(()) | Err(MoveError::GameOver) => None,
        }
    }

    fn refuse(&mut self, refusal: Refusal) -> Option<Report> {
        self.refusal = Some(refusal);
        Some(Report::Refused(refusal))
    }

    fn learn(&mut self, question: Question, answer: Answer) -> Option<Report> {
        if let (Question::Study(subject), Answer::Study(study)) = (&question, &answer) {
            return self.homework.hand_in(subject, study.clone());
        }
        self.knowledge.learn(question, answer);
        if let Activity::Reviewing(review) = &mut self.activity {
            review.open(&self.knowledge);
        }
        None
    }

    /// A hint in the game is help, and so is the coach's word on its position anywhere else.
    fn note_coaching(&mut self) {
        let is_coached = if self.is_playing() {
            self.hint_stage != HintStage::Unasked
        } else {
            self.offer().is_none()
                && self.far().is_none()
                && self.series().unfinished().is_some()
                && self.play.stands_at(self.game())
        };
        if is_coached {
            self.play.note_coaching(&self.game().clone());
        }
    }

    fn switch_to(&mut self, activity: Activity) {
        if let Activity::Editing(editor) = mem::replace(&mut self.activity, activity) {
            self.idle_editor = editor.put_away();
        }
        self.forget_prompts();
    }

    fn forget_prompts(&mut self) {
        self.hint_stage = HintStage::Unasked;
        self.refusal = None;
    }
}
