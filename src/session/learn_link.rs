//! Links that lead to a lesson or a puzzle: `?lesson=fork`, `?puzzle=4455`, `?daily=2027-01-05`.

use jiff::civil::Date;

use super::{
    Session, SessionCommand,
    progress::{ChosenPuzzle, PuzzleSource},
};
use crate::{
    coach::{
        lessons::Lesson,
        puzzles::{self, Listing},
    },
    text::link_parameter,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnLink {
    Lesson(Lesson),
    Puzzle(&'static Listing),
    Daily(Date),
}

/// The link names a lesson, a puzzle or a day that there is not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownExercise(pub String);

impl LearnLink {
    /// `None` if `link` is of another kind.
    pub fn read(link: &str) -> Option<Result<Self, UnknownExercise>> {
        let read = |key, find: fn(&str) -> Option<Self>| {
            let value = link_parameter(link, key)?;
            Some(find(&value).ok_or(UnknownExercise(value)))
        };
        read("lesson", |name| Lesson::named(name).map(Self::Lesson))
            .or_else(|| read("puzzle", |moves| puzzles::listed(moves).map(Self::Puzzle)))
            .or_else(|| read("daily", |date| date.parse().ok().map(Self::Daily)))
    }

    /// The query of a link to the lesson or the puzzle on the board. A person's own puzzle is in no
    /// other device's list, so its link is to the position.
    pub fn query_for(session: &Session) -> Option<String> {
        if let Some(course) = session.course() {
            return Some(Self::Lesson(course.lesson()).to_query());
        }
        let game = &session.drill()?.puzzle()?.puzzle.game;
        Some(
            puzzles::listed(&game.to_string())
                .map_or_else(|| game.to_query(), |it| Self::Puzzle(it).to_query()),
        )
    }

    pub fn to_query(self) -> String {
        match self {
            Self::Lesson(lesson) => format!("lesson={}", lesson.name()),
            Self::Puzzle(listing) => format!("puzzle={}", listing.moves),
            Self::Daily(date) => format!("daily={date}"),
        }
    }
}

impl From<LearnLink> for SessionCommand {
    fn from(link: LearnLink) -> Self {
        let (listing, source) = match link {
            LearnLink::Lesson(lesson) => return Self::OpenLesson(lesson, 0),
            LearnLink::Puzzle(listing) => (listing, PuzzleSource::Rated(listing.theme.kind())),
            LearnLink::Daily(date) => (puzzles::daily(date), PuzzleSource::Daily(date)),
        };
        Self::OpenPuzzle(ChosenPuzzle { puzzle: listing.puzzle(), source })
    }
}
