//! Which puzzle comes next.

use jiff::{
    ToSpan,
    civil::{Date, DateTime},
};

use super::Progress;
use crate::coach::puzzles::{self, Listing, Puzzle, PuzzleKind, PuzzleTheme};

/// Long enough to forget the column, and not the idea.
const DAYS_TO_COME_BACK: i32 = 3;
/// Puzzles within this of each other in difficulty count as equally near the rating.
const RATING_BAND: u16 = 50;

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    Daily(Date),
    /// The person's own games.
    Own,
    /// The built-in set, near the person's rating.
    Rated(PuzzleKind),
    /// The same, of one theme.
    Theme(PuzzleTheme),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChosenPuzzle {
    pub puzzle: Puzzle,
    pub source: PuzzleSource,
}

/// One go at a puzzle. It is clean if it had no wrong move and no hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    pub at: DateTime,
    pub is_clean: bool,
}

/// A person's attempts at one puzzle. One that format 1 knew as solved has no attempts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub solved: bool,
    /// The one that is rated.
    pub first: Option<Attempt>,
    pub latest: Option<Attempt>,
}

impl PuzzleRecord {
    pub(crate) fn of(attempt: Attempt) -> Self {
        Self { solved: false, first: Some(attempt), latest: Some(attempt) }
    }

    pub(crate) fn join(self, other: Self) -> Self {
        Self {
            solved: self.solved || other.solved,
            first: self.first.into_iter().chain(other.first).min(),
            latest: self.latest.max(other.latest),
        }
    }

    /// The day from which a failed puzzle is set again.
    fn comes_back(self) -> Option<Date> {
        let failed = self.latest.filter(|attempt| !attempt.is_clean)?;
        Some(failed.at.date().saturating_add(DAYS_TO_COME_BACK.days()))
    }

    fn is_due(self, today: Date) -> bool {
        self.comes_back().is_some_and(|date| date <= today)
    }
}

/// A win or a block that a person missed.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnPuzzle {
    pub puzzle: Puzzle,
    pub found: FoundWhen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FoundWhen {
    /// Format 1 kept no dates, only this place in a list.
    Listed(usize),
    At(DateTime),
}

impl FoundWhen {
    pub fn time(self) -> Option<DateTime> {
        if let Self::At(time) = self { Some(time) } else { None }
    }
}

impl OwnPuzzle {
    pub(crate) fn filed(self) -> (String, Self) {
        (self.puzzle.game.to_string(), self)
    }

    pub(super) fn join(self, other: Self) -> Self {
        let rank = |Self { puzzle, found }: &Self| {
            (*found, puzzle.theme, puzzle.win_in, puzzle.game.first().index())
        };
        std::cmp::max_by_key(self, other, rank)
    }
}

impl Progress {
    /// The puzzle to set from `source`. Only a person's own can run out.
    pub fn next_puzzle(&self, source: PuzzleSource, today: Date) -> Option<ChosenPuzzle> {
        let puzzle = match source {
            PuzzleSource::Daily(date) => puzzles::daily(date).puzzle(),
            PuzzleSource::Own => {
                self.own_to_solve(today).max_by_key(|own| own.found)?.puzzle.clone()
            }
            PuzzleSource::Rated(kind) => self.next_rated(|it| it.kind() == kind, today)?.puzzle(),
            PuzzleSource::Theme(theme) => self.next_rated(|it| it == theme, today)?.puzzle(),
        };
        Some(ChosenPuzzle { puzzle, source })
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.tried.get(&puzzle.game.to_string()).is_some_and(|record| record.solved)
    }

    pub fn puzzles_solved(&self) -> usize {
        self.tried.values().filter(|record| record.solved).count() + self.days_solved()
    }

    pub fn solved_of(&self, theme: PuzzleTheme) -> usize {
        let solved = self.tried.iter().filter(|(_, record)| record.solved);
        solved
            .filter(|(moves, _)| puzzles::listed(moves).is_some_and(|it| it.theme == theme))
            .count()
    }

    pub fn own_puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.own.values().map(|own| &own.puzzle)
    }

    /// The person's own puzzles that are unsolved, or have come back: failed, or missed once more.
    pub fn own_to_solve(&self, today: Date) -> impl Iterator<Item = &OwnPuzzle> {
        let open = self.own.iter().filter(move |(moves, own)| {
            let record = self.tried.get(*moves).copied().unwrap_or_default();
            let is_missed_again = own.found.time() > record.latest.map(|attempt| attempt.at);
            !record.solved || record.is_due(today) || is_missed_again
        });
        open.map(|(_, own)| own)
    }

    /// A failed one that is due, or else a new one near the rating, or else the one seen longest ago.
    fn next_rated(
        &self,
        is_wanted: impl Fn(PuzzleTheme) -> bool,
        today: Date,
    ) -> Option<&'static Listing> {
        let listings = || puzzles::all().iter().filter(|listing| is_wanted(listing.theme));
        let record = |listing: &Listing| self.tried.get(listing.moves).copied();
        let last_seen = |listing: &&Listing| record(listing).and_then(|record| record.latest);
        let due = listings().filter(|listing| record(listing).is_some_and(|it| it.is_due(today)));
        let rating = self.rating();
        // The last moves of a game say nothing of its theme, so they shuffle the themes in a band.
        let nearness = |listing: &&'static Listing| {
            let shuffled: Vec<u8> = listing.moves.bytes().rev().take(6).collect();
            (listing.difficulty.abs_diff(rating) / RATING_BAND, shuffled)
        };
        due.min_by_key(last_seen)
            .or_else(|| listings().filter(|listing| record(listing).is_none()).min_by_key(nearness))
            .or_else(|| listings().min_by_key(last_seen))
    }
}
