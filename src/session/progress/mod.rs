//! What a person has learnt: puzzles, lessons, the daily puzzle and how their games went.
//!
//! Only facts are kept, each under its own key, and every fact can only move one way. So two copies
//! merge to the same result in either order. The rating and the streak are worked out from the facts.

mod daily;
mod event;
mod games;
mod lessons;
mod openings;
mod practice;
mod rating;

use std::collections::BTreeMap;

pub use daily::Day;
pub use event::{Event, Try};
pub use games::{GameNote, Weakness};
use jiff::civil::Date;
pub use openings::{ChosenLine, Recall, Recalls};
pub use practice::{Attempt, ChosenPuzzle, FoundWhen, OwnPuzzle, PuzzleRecord, PuzzleSource};

use super::{GameId, merge::join};
use crate::coach::{lessons::Lesson, puzzles};

/// Beyond these the oldest make way, so that progress stays quick to save.
const MOST_OWN_PUZZLES: usize = 400;
const MOST_UNLISTED_PUZZLES: usize = 2000;
const MOST_DAYS: usize = 3660;
const MOST_GAMES: usize = 500;
const MOST_RECALLS_OF_A_LINE: usize = 30;

/// Puzzles are filed under their moves, which name them whatever happens to the built-in set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub(crate) tried: BTreeMap<String, PuzzleRecord>,
    pub(crate) own: BTreeMap<String, OwnPuzzle>,
    /// How many of each lesson's exercises are done.
    pub(crate) lessons: BTreeMap<Lesson, usize>,
    pub(crate) days: BTreeMap<Date, Day>,
    pub(crate) games: BTreeMap<GameId, GameNote>,
    /// Under each line's moves.
    pub(crate) openings: BTreeMap<String, Recalls>,
}

impl Progress {
    /// Adds everything in `other`.
    pub fn merge(&mut self, other: Self) {
        join(&mut self.tried, other.tried, PuzzleRecord::join);
        join(&mut self.own, other.own, OwnPuzzle::join);
        join(&mut self.lessons, other.lessons, usize::max);
        join(&mut self.days, other.days, Day::join);
        join(&mut self.games, other.games, GameNote::max);

        join(&mut self.openings, other.openings, |ours, theirs| {
            ours.union(&theirs)
                .copied()
                .collect::<Recalls>()
                .into_iter()
                .rev()
                .take(MOST_RECALLS_OF_A_LINE)
                .collect()
        });
        keep_latest(&mut self.tried, MOST_UNLISTED_PUZZLES, |moves, record| {
            puzzles::listed(moves).is_none().then_some(record.latest)
        });
        keep_latest(&mut self.own, MOST_OWN_PUZZLES, |_, own| Some(own.found));
        keep_latest(&mut self.days, MOST_DAYS, |_, _| Some(()));
        keep_latest(&mut self.games, MOST_GAMES, |_, note| Some(note.at));
    }
}

/// Of the entries that have an `age`, keeps the `most` with the latest.
fn keep_latest<K: Ord + Clone, V, T: Ord>(
    entries: &mut BTreeMap<K, V>,
    most: usize,
    age: impl Fn(&K, &V) -> Option<T>,
) {
    if entries.len() <= most {
        return;
    }
    let mut aged: Vec<(T, K)> =
        entries.iter().filter_map(|(key, value)| Some((age(key, value)?, key.clone()))).collect();
    aged.sort();
    for (_, key) in aged.iter().rev().skip(most) {
        entries.remove(key);
    }
}
