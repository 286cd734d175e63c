//! How far the lessons have come.

use super::Progress;
use crate::coach::lessons::Lesson;

impl Progress {
    pub fn exercises_done(&self, lesson: Lesson) -> usize {
        self.lessons.get(&lesson).copied().unwrap_or_default()
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.exercises_done(lesson) >= lesson.exercises().len()
    }

    pub fn lessons_finished(&self) -> usize {
        Lesson::ALL.into_iter().filter(|&lesson| self.has_finished(lesson)).count()
    }

    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|&lesson| !self.has_finished(lesson))
    }

    /// The exercise to go on from. A finished lesson starts again.
    pub fn place_in(&self, lesson: Lesson) -> usize {
        if self.has_finished(lesson) { 0 } else { self.exercises_done(lesson) }
    }
}
