//! Carries out the session's own commands, and hands the rest to the activity that has the board.

use super::{
    BadMove, Course, Drill, HintStage, Offer, OpenActivity, PlayCommand, PlayedGame, Report,
    Review, Session, SessionCommand,
    activity::{Context, Effect},
    question::{Answer, Question},
};
use crate::rules::{Action, Player};

impl Session {
    /// Whether `command` would do anything. A button is greyed out when it would not.
    pub fn allows(&self, command: &SessionCommand) -> bool {
        let activity = self.activity();
        match activity.translate(command.clone()) {
            SessionCommand::Drop(_) | SessionCommand::Move(_) => self.person_to_move().is_some(),
            SessionCommand::LetComputerMove => self.computer_move().is_some(),
            SessionCommand::Hint => activity.next_hint(self.hint_stage).is_some(),
            SessionCommand::Play(command) if !command.needs_the_board() => {
                self.play.allows(&command)
            }
            SessionCommand::SetEngine(state) => state != self.engine,

            SessionCommand::OpenEditor => self.editor().is_none(),
            SessionCommand::Leave => !self.is_playing(),
            SessionCommand::Online(command) => self.online.allows(&command),
            SessionCommand::EngineAnswered(..)
            | SessionCommand::SetTime(_)
            | SessionCommand::OpenPosition(_)
            | SessionCommand::OpenOffer(_)
            | SessionCommand::OpenReview(_)
            | SessionCommand::OpenSharedReview(..)
            | SessionCommand::OpenPuzzle(_)
            | SessionCommand::OpenLine(_)
            | SessionCommand::OpenLesson(..) => true,
            command => {
                let (answers, seats) = (&self.answers, self.series().seats());
                activity.allows(&command, &Context { answers, seats, hint_stage: self.hint_stage })
            }
        }
    }

    /// Carries out `command`, if it is allowed.
    pub fn apply(&mut self, command: impl Into<SessionCommand>) -> Vec<Report> {
        let command = command.into();
        if !self.allows(&command) {
            return Vec::new();
        }
        let (before, was_open) = (self.game().clone(), self.online_id().cloned());
        let mut reports = Vec::from_iter(self.route(command));
        if *self.game() != before {
            self.forget_prompts();
        }
        reports.extend(self.with_activity(|activity, context| activity.update(context)));
        self.note_coaching();
        if self.is_playing() {
            self.play.run_clock()
        } else {
            self.play.stop_clock()
        }
        reports.extend(self.play.take_reports());
        let open = self.online_id().cloned();
        for report in self.online.take_reports(open.as_ref(), was_open.as_ref()) {
            if let Report::Played(played) = &report {
                self.play.queue_study(played);
            }
            reports.push(report);
        }
        reports
    }

    fn route(&mut self, command: SessionCommand) -> Option<Report> {
        match self.activity().translate(command) {
            SessionCommand::Drop(Ok(column)) => return self.make_move(column.into()),
            SessionCommand::Move(action) => return self.make_move(action),
            SessionCommand::Drop(Err(error)) => return self.refuse(BadMove::BadColumn(error)),
            SessionCommand::LetComputerMove => return self.make_move(self.computer_move()?),
            SessionCommand::EngineAnswered(question, answer) => {
                return self.file_answer(question, answer);
            }
            SessionCommand::SetEngine(state) => self.engine = state,
            SessionCommand::SetTime(now) => self.play.set_time(now),
            SessionCommand::Hint => {
                (self.hint_stage, self.refusal) =
                    (self.activity().next_hint(self.hint_stage)?, None);
            }
            SessionCommand::Play(command) if !command.needs_the_board() => {
                if command.takes_the_board() {
                    self.close_all();
                }
                self.play.apply(command);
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
            SessionCommand::Online(command) => {
                let open = self.online_id().cloned();
                let to_open = self.online.apply(command, open.as_ref());
                if let Some(id) = to_open {
                    self.open(OpenActivity::Online(id));
                } else if open.is_some_and(|id| self.online.get(&id).is_none()) {
                    self.close_all();
                }
            }
            SessionCommand::OpenEditor => {
                self.editor.open_on(self.series().game().variant());
                self.open(OpenActivity::Editor);
            }
            SessionCommand::OpenOffer(offer) => self.open(OpenActivity::Offer(offer)),
            SessionCommand::OpenReview(played) => {
                if played.game.outcome().is_none() {
                    self.play.note_coaching(&played.game);
                }
                self.open(OpenActivity::Review(Review::new(played)));
            }
            SessionCommand::OpenSharedReview(position, discs) => {
                let played = PlayedGame::at(position, self.series().seats().clone());
                self.open(OpenActivity::Review(Review::at(played, discs)));
            }
            SessionCommand::OpenLine(line) => self.open(OpenActivity::Drill(Drill::of_line(line))),
            SessionCommand::OpenPuzzle(puzzle) => {
                self.open(OpenActivity::Drill(Drill::of_puzzle(puzzle)));
            }
            SessionCommand::OpenLesson(lesson, place) => {
                self.open(OpenActivity::Course(Course::new(lesson, place)));
            }
            SessionCommand::Leave => {
                self.open.pop();
                self.forget_prompts();
            }
            command => {
                match self.with_activity(|activity, context| activity.apply(command, context))? {
                    Effect::Apply(next) => return self.route(*next),
                    Effect::OpenOnTop(activity) => self.open.push(*activity),
                    Effect::ClearHint => {}
                }
                self.forget_prompts();
            }
        }
        None
    }

    fn make_move(&mut self, action: Action) -> Option<Report> {
        let error = self.with_activity(|activity, _| activity.make_move(action)).err()?;
        self.refuse(BadMove::of(error, self.game().variant())?)
    }

    fn refuse(&mut self, refusal: BadMove) -> Option<Report> {
        self.refusal = Some(refusal);
        Some(Report::Refused(refusal))
    }

    fn file_answer(&mut self, question: Question, answer: Answer) -> Option<Report> {
        if let (Question::Study(subject), Answer::Study(study)) = (&question, &answer) {
            return self.play.finish_study(subject, study.clone());
        }
        self.answers.insert(question, answer);
        None
    }

    /// The coach's word on the position of an unfinished game is help, wherever it is given.
    fn note_coaching(&mut self) {
        if !self.is_playing()
            && self.activity().has_coach()
            && self.series().unfinished().is_some()
            && self.play.stands_at(self.game())
        {
            self.play.note_coaching(&self.game().clone());
        }
    }

    fn open(&mut self, activity: OpenActivity) {
        self.close_all();
        self.open.push(activity);
    }

    fn close_all(&mut self) {
        self.open.clear();
        self.forget_prompts();
    }

    fn forget_prompts(&mut self) {
        self.hint_stage = HintStage::Unasked;
        self.refusal = None;
    }
}
