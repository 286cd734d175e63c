//! Which commands apply when, and what each does.

use std::mem;

use super::{Activity, Command, HintStage, Refusal, Report, Tabletop};
use crate::{
    rules::{Column, MoveError, Player},
    session::{Aim, Answer, Drill, DrillState, Question, Review, Series, Tally},
};

impl Tabletop {
    /// Whether `command` would do anything. A button is greyed out when it would not.
    pub fn allows(&self, command: &Command) -> bool {
        match command {
            Command::Drop(_) => self.person_to_move().is_some(),
            Command::LetComputerMove => self.computer_move().is_some(),
            Command::Undo => match self.drill() {
                Some(drill) => drill.tries() > 0,
                None => self.is_playing() && self.series.can_undo(),
            },
            Command::Redo => self.is_playing() && self.series.can_redo(),
            Command::Reset => self.is_playing(),
            Command::Hint => {
                self.person_to_move().is_some()
                    && self.review().is_none()
                    && self.hint_stage != HintStage::Column
            }
            Command::ClearTally => self.series.tally() != Tally::default(),
            Command::Step(step) => {
                self.review().is_some_and(|review| review.destination(*step).is_some())
            }
            Command::Retry => {
                self.review().is_some_and(|review| !review.is_exploring())
                    && self.verdict().is_some_and(|verdict| {
                        verdict.best_score.value() >= 0 && verdict.better.is_some()
                    })
            }
            Command::Leave => !self.is_playing(),
            _ => true,
        }
    }

    /// Carries out `command`, if it is allowed.
    pub fn apply(&mut self, command: Command) -> Vec<Report> {
        if !self.allows(&command) {
            return Vec::new();
        }
        let before = self.game().clone();
        let mut reports = Vec::from_iter(self.carry_out(command));
        if *self.game() != before {
            self.hint_stage = HintStage::Unasked;
            self.refusal = None;
            reports.extend(self.report_ending());
        }
        reports
    }

    fn carry_out(&mut self, command: Command) -> Option<Report> {
        match command {
            Command::Drop(Ok(column)) => return self.drop_disc(column),
            Command::Drop(Err(error)) => return self.refuse(Refusal::BadColumn(error)),
            Command::LetComputerMove => return self.drop_disc(self.computer_move()?),
            Command::Learn(question, answer) => return self.learn(question, answer),
            Command::Undo => match &mut self.activity {
                Activity::Retrying(_, drill) | Activity::Solving(_, drill) => drill.take_back(),
                _ => self.series.undo(),
            },
            Command::Redo => self.series.redo(),
            Command::Reset => {
                self.series.restart();
                self.refusal = None;
            }
            Command::Hint => self.ask_for_hint(),
            Command::Rename(player, name) => self.series.rename(player, name),
            Command::Recolour(player, colour) => self.series.recolour(player, colour),
            Command::SetOpponent(opponent) => self.series.set_opponent(opponent),
            Command::SetStarter(starter) => self.series.set_starter(starter),
            Command::ShowTruths(shown) => self.series.show_truths(shown),
            Command::ClearTally => self.series.clear_tally(),
            Command::SetUp(position) => return self.make_way(|series| series.set_up(position)),
            Command::Resume(played) => return self.make_way(|series| series.resume(played)),
            Command::Replace(mut other) => {
                other.reseed(self.series.move_seed());
                return self.make_way(|series| *series = *other);
            }
            Command::Review(played) => {
                let mut review = Review::new(played);
                review.open_on_turning_point(&self.knowledge);
                self.switch_to(Activity::Reviewing(review));
            }
            Command::Step(step) => {
                if let Activity::Reviewing(review) = &mut self.activity {
                    review.step(step);
                }
            }
            Command::Retry => {
                let aim = if self.verdict()?.grade.is_error() {
                    Aim::KeepOutcome
                } else {
                    Aim::FastestWin
                };
                let drill = Drill::new(self.game().clone(), aim);
                self.switch_to(Activity::Retrying(self.review()?.clone(), drill));
            }
            Command::StartPuzzle(shelved) => {
                // Whoever opened, the person solves it in their own colour.
                let game = &shelved.puzzle.game;
                let opener = Player::BOTH[game.moves().len() % 2];
                let drill = Drill::new(game.opened_by(opener), Aim::FastestWin);
                self.switch_to(Activity::Solving(shelved, drill));
            }
            Command::Leave => match mem::take(&mut self.activity) {
                Activity::Retrying(review, _) => self.switch_to(Activity::Reviewing(review)),
                _ => self.switch_to(Activity::Playing),
            },
        }
        None
    }

    fn drop_disc(&mut self, column: Column) -> Option<Report> {
        let played = match &mut self.activity {
            Activity::Playing => self.series.play(column).map(drop),
            Activity::Reviewing(review) => review.play(column),
            Activity::Retrying(_, drill) | Activity::Solving(_, drill) => drill.play(column),
        };
        match played {
            Err(MoveError::ColumnFull(column)) => self.refuse(Refusal::ColumnFull(column)),
            Ok(()) | Err(MoveError::GameOver) => None,
        }
    }

    fn refuse(&mut self, refusal: Refusal) -> Option<Report> {
        self.refusal = Some(refusal);
        Some(Report::Refused(refusal))
    }

    fn ask_for_hint(&mut self) {
        self.hint_stage = match self.hint_stage {
            HintStage::Unasked => HintStage::Nudge,
            HintStage::Nudge | HintStage::Column => HintStage::Column,
        };
        self.refusal = None;
        if self.is_playing() {
            self.series.mark_assisted();
        }
    }

    fn learn(&mut self, question: Question, answer: Answer) -> Option<Report> {
        if let (Question::MissedWins(game), Answer::MissedWins(puzzles)) = (&question, &answer) {
            self.unexamined.take_if(|unexamined| unexamined == game);
            return (!puzzles.is_empty()).then(|| Report::Missed(puzzles.clone()));
        }
        self.knowledge.learn(question, answer);
        if let Activity::Reviewing(review) = &mut self.activity {
            review.open_on_turning_point(&self.knowledge);
        }
        None
    }

    /// Lets `replace` put another game on the board, and hands over the unfinished one.
    fn make_way(&mut self, replace: impl FnOnce(&mut Series)) -> Option<Report> {
        let before = self.series.clone();
        replace(&mut self.series);
        self.switch_to(Activity::Playing);
        // A game that arrives finished is in the history already, or was never played here.
        self.reported = Some(self.series.game().clone());
        before.displaced_by(&self.series).cloned().map(Report::Played)
    }

    fn switch_to(&mut self, activity: Activity) {
        self.activity = activity;
        self.hint_stage = HintStage::Unasked;
        self.refusal = None;
    }

    fn report_ending(&mut self) -> Option<Report> {
        if let (Activity::Solving(shelved, _), Some(DrillState::Done(_))) =
            (&self.activity, self.drill_state())
        {
            return Some(Report::Solved(shelved.puzzle.clone()));
        }
        let game = self.series.game();
        if self.series.earned_outcome().is_none() {
            // Only an undo can lead back to the game that was reported.
            self.reported.take_if(|_| !self.series.can_redo());
            return None;
        }
        if self.reported.as_ref() == Some(game) {
            return None;
        }
        self.reported = Some(game.clone());
        self.unexamined = self.series.seats().lone_person().map(|_| game.clone());
        Some(Report::Played(self.series.current().clone()))
    }
}
