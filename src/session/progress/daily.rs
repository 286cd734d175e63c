//! The daily puzzle's results, and the streak.

use std::iter;

use jiff::civil::Date;

use super::Progress;

/// How one day's puzzle went. It is apart from the same puzzle's standing in the rated set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day {
    pub solved: bool,
    pub wrong: u8,
    pub hinted: bool,
}

impl Day {
    pub(super) fn join(self, other: Self) -> Self {
        Self {
            solved: self.solved || other.solved,
            wrong: self.wrong.max(other.wrong),
            hinted: self.hinted || other.hinted,
        }
    }
}

impl Progress {
    pub fn day(&self, date: Date) -> Day {
        self.days.get(&date).copied().unwrap_or_default()
    }

    /// The days in a row whose puzzle is solved. Today's being still open does not end it.
    pub fn streak(&self, today: Date) -> usize {
        let backwards = iter::successors(Some(today), |date| date.yesterday().ok());
        let is_solved = |date: &Date| self.day(*date).solved;
        backwards.skip(usize::from(!is_solved(&today))).take_while(is_solved).count()
    }
}
