//! Turns what happens at the board into events for a person's progress.

use super::{
    Activity, GameId, HintStage, PlayedGame, Question, Report, Session,
    progress::{Event, Try},
};
use crate::{
    coach::puzzles::{Study, Subject},
    rules::Player,
};

/// The games that have gone to the history and are still to be studied, the oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Homework(Vec<(GameId, Subject)>);

impl Homework {
    /// It only piles up where no engine answers.
    const MOST_GAMES: usize = 16;

    pub fn add(&mut self, PlayedGame { id, game, given, seats, .. }: &PlayedGame) {
        let Some(id) = id else { return };
        let people = seats.lone_person().map_or(Player::BOTH.to_vec(), |person| vec![person]);
        self.0.retain(|(waiting, _)| waiting != id);
        self.0.push((id.clone(), Subject { game: game.clone(), set_up: *given, people }));
        self.0.drain(..self.0.len().saturating_sub(Self::MOST_GAMES));
    }

    pub fn question(&self) -> Option<Question> {
        self.0.first().map(|(_, subject)| Question::Study(subject.clone()))
    }

    pub fn hand_in(&mut self, subject: &Subject, study: Study) -> Option<Report> {
        let (id, _) = self.0.remove(self.0.iter().position(|(_, waiting)| waiting == subject)?);
        Some(Report::Progressed(Event::Studied(id, study)))
    }
}

impl Session {
    /// Lets the drill judge the learner's move, and reports what that adds to their progress.
    pub(super) fn follow_drill(&mut self) -> Option<Report> {
        let drill = self.activity.drill_mut()?;
        let step = match self.hint_stage {
            HintStage::Unasked => drill.follow(&self.knowledge),
            HintStage::Nudge | HintStage::Column => drill.note_hint(),
        }?;
        Some(Report::Progressed(match (&self.activity, step) {
            (Activity::Solving(shelved, _), _) => Event::Tried(shelved.clone(), step),
            (Activity::Learning(course), Try::SolvedCleanly | Try::SolvedAtLast) => {
                Event::Exercised(course.lesson(), course.place() + 1)
            }
            _ => return None,
        }))
    }
}
