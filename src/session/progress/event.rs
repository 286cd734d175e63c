//! What happens at the board that progress takes note of.

use jiff::civil::DateTime;

use super::{
    Attempt, ChosenPuzzle, Day, FoundWhen, GameNote, OwnPuzzle, Progress, PuzzleRecord,
    PuzzleSource, Recall,
};
use crate::{
    coach::{lessons::Lesson, openings::OpeningLine, puzzles::Study},
    session::GameId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Tried(ChosenPuzzle, Try),
    /// The exercises of a lesson are done, up to this many.
    Exercised(Lesson, usize),
    Studied(GameId, Study),
    Recalled(OpeningLine, Recall),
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
    pub fn solves(self) -> bool {
        matches!(self, Self::SolvedAtLast | Self::SolvedCleanly)
    }
}

impl Progress {
    /// `now` is the local time.
    pub fn note(&mut self, event: Event, now: DateTime) {
        let mut news = Self::default();
        match event {
            Event::Tried(ChosenPuzzle { source: PuzzleSource::Daily(date), .. }, step) => {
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
            Event::Tried(chosen, step) => {
                let attempt = Attempt { at: now, is_clean: step == Try::SolvedCleanly };
                let record = PuzzleRecord { solved: step.solves(), ..PuzzleRecord::of(attempt) };
                news.tried.insert(chosen.puzzle.game.to_string(), record);
            }
            Event::Exercised(lesson, done) => drop(news.lessons.insert(lesson, done)),
            Event::Recalled(line, recall) => {
                news.openings.insert(line.moves().to_owned(), [(now, recall)].into());
            }
            Event::Studied(id, Study { puzzles, accuracy, mistakes, missed_opening }) => {
                news.openings.extend(
                    missed_opening.map(|moves| (moves, [(now, Recall::MissedInGame)].into())),
                );
                let found = |puzzle| OwnPuzzle { puzzle, found: FoundWhen::At(now) }.filed();
                news.own.extend(puzzles.into_iter().map(found));
                news.games.extend(
                    accuracy.map(|accuracy| (id, GameNote { at: now, accuracy, mistakes })),
                );
            }
        }
        self.merge(news);
    }
}
