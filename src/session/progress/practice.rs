//! Which puzzle comes next.

use jiff::{
    ToSpan,
    civil::{Date, DateTime},
};

use super::Progress;
use crate::coach::puzzles::{self, Kind, Listing, Puzzle};

/// Long enough to forget the column, and not the idea.
const DAYS_TO_COME_BACK: i32 = 3;
/// Puzzles within this of each other in difficulty count as equally near the rating.
const RATING_BAND: u16 = 50;

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Daily(Date),
    /// The person's own games.
    Own,
    /// The built-in set, near the person's rating.
    Rated(Kind),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShelvedPuzzle {
    pub puzzle: Puzzle,
    pub shelf: Shelf,
}

/// One go at a puzzle. It is clean if it had no wrong move and no hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    pub at: DateTime,
    pub is_clean: bool,
}

/// How a person stands with one puzzle. One that format 1 knew as solved has no attempts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub solved: bool,
    /// The one that is rated.
    pub first: Option<Attempt>,
    pub latest: Option<Attempt>,
}

impl Standing {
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
    pub found: Found,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Found {
    /// Format 1 kept no dates, only this place in a list.
    Listed(usize),
    At(DateTime),
}

impl Found {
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
    /// The puzzle to set from `shelf`. Only a person's own can run out.
    pub fn next_puzzle(&self, shelf: Shelf, today: Date) -> Option<ShelvedPuzzle> {
        let puzzle = match shelf {
            Shelf::Daily(date) => puzzles::daily(date).puzzle(),
            Shelf::Own => self.own_to_solve(today).max_by_key(|own| own.found)?.puzzle.clone(),
            Shelf::Rated(kind) => self.next_rated(kind, today)?.puzzle(),
        };
        Some(ShelvedPuzzle { puzzle, shelf })
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.standings.get(&puzzle.game.to_string()).is_some_and(|standing| standing.solved)
    }

    pub fn puzzles_solved(&self) -> usize {
        self.standings.values().filter(|standing| standing.solved).count()
    }

    pub fn own_puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.own.values().map(|own| &own.puzzle)
    }

    /// The person's own puzzles that are unsolved, or have come back: failed, or missed once more.
    pub fn own_to_solve(&self, today: Date) -> impl Iterator<Item = &OwnPuzzle> {
        let open = self.own.iter().filter(move |(moves, own)| {
            let standing = self.standings.get(*moves).copied().unwrap_or_default();
            let is_missed_again = own.found.time() > standing.latest.map(|attempt| attempt.at);
            !standing.solved || standing.is_due(today) || is_missed_again
        });
        open.map(|(_, own)| own)
    }

    /// A failed one that is due, or else a new one near the rating, or else the one seen longest ago.
    fn next_rated(&self, kind: Kind, today: Date) -> Option<&'static Listing> {
        let listings = || puzzles::all().iter().filter(|listing| listing.theme.kind() == kind);
        let standing = |listing: &Listing| self.standings.get(listing.moves).copied();
        let last_seen = |listing: &&Listing| standing(listing).and_then(|standing| standing.latest);
        let due = listings().filter(|listing| standing(listing).is_some_and(|it| it.is_due(today)));
        let rating = self.rating();
        // The last moves of a game say nothing of its theme, so they shuffle the themes in a band.
        let nearness = |listing: &&'static Listing| {
            let shuffled: Vec<u8> = listing.moves.bytes().rev().take(6).collect();
            (listing.difficulty.abs_diff(rating) / RATING_BAND, shuffled)
        };
        due.min_by_key(last_seen)
            .or_else(|| {
                listings().filter(|listing| standing(listing).is_none()).min_by_key(nearness)
            })
            .or_else(|| listings().min_by_key(last_seen))
    }
}
