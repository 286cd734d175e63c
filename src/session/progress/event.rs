//! What happens at the board that progress takes note of.

use jiff::civil::DateTime;

use super::{Attempt, Day, Found, GameNote, OwnPuzzle, Progress, Shelf, ShelvedPuzzle, Standing};
use crate::{
    coach::{lessons::Lesson, puzzles::Study},
    session::GameId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Tried(ShelvedPuzzle, Try),
    /// The exercises of a lesson are done, up to this many.
    Exercised(Lesson, usize),
    Studied(GameId, Study),
}

/// A step in solving a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    Wrong,
    Hinted,
    /// Solved after a wrong move or a hint.
    SolvedAtLast,
    SolvedCleanly,
}

impl Try {
    fn solves(self) -> bool {
        matches!(self, Self::SolvedAtLast | Self::SolvedCleanly)
    }
}

impl Progress {
    /// `now` is the local time.
    pub fn note(&mut self, event: Event, now: DateTime) {
        let mut news = Self::default();
        match event {
            Event::Tried(ShelvedPuzzle { shelf: Shelf::Daily(date), .. }, step) => {
                let day = self.day(date);
                // Playing it again changes nothing.
                if !day.solved {
                    let wrong = day.wrong.saturating_add(u8::from(step == Try::Wrong));
                    news.days.insert(
                        date,
                        Day { wrong, hinted: step == Try::Hinted, solved: step.solves() },
                    );
                }
            }
            Event::Tried(shelved, step) => {
                let attempt = Attempt { at: now, is_clean: step == Try::SolvedCleanly };
                let standing = Standing { solved: step.solves(), ..Standing::of(attempt) };
                news.standings.insert(shelved.puzzle.game.to_string(), standing);
            }
            Event::Exercised(lesson, done) => drop(news.lessons.insert(lesson, done)),
            Event::Studied(id, Study { puzzles, accuracy, mistakes }) => {
                let found = |puzzle| OwnPuzzle { puzzle, found: Found::At(now) }.filed();
                news.own.extend(puzzles.into_iter().map(found));
                news.games.extend(
                    accuracy.map(|accuracy| (id, GameNote { at: now, accuracy, mistakes })),
                );
            }
        }
        self.merge(news);
    }
}
