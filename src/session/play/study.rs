//! The games that the coach has yet to study for a person's progress.

use super::Play;
use crate::{
    coach::puzzles::{Study, Subject},
    session::{PlayedGame, Question, Report, progress::Event},
};

/// The queue only grows this long where no engine answers.
const MOST_GAMES: usize = 16;

impl Play {
    /// Games that are played here queue themselves. The queue is saved, so a reload loses none.
    pub fn queue_study(&mut self, played: &PlayedGame) {
        let PlayedGame { id, game, given, seats, .. } = played;
        let people = Vec::from_iter(seats.people());
        // Progress is kept of the classic game alone.
        let has_lessons = !people.is_empty() && played.is_begun() && game.variant().is_classic();
        let Some(id) = id.as_ref().filter(|_| has_lessons) else { return };
        let queue = &mut self.series.study_queue;
        queue.retain(|(queued, _)| queued != id);
        queue.push((id.clone(), Subject { game: game.clone(), set_up: *given, people }));
        queue.drain(..queue.len().saturating_sub(MOST_GAMES));
    }

    pub fn study_question(&self) -> Option<Question> {
        self.series.study_queue.first().map(|(_, subject)| Question::Study(subject.clone()))
    }

    pub fn finish_study(&mut self, subject: &Subject, study: Study) -> Option<Report> {
        let queue = &mut self.series.study_queue;
        let (id, _) = queue.remove(queue.iter().position(|(_, queued)| queued == subject)?);
        Some(Report::Progressed(Event::Studied(id, study)))
    }
}
