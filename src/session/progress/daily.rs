//! The daily puzzle's results, and the streak.

use jiff::civil::Date;

use super::Progress;

/// How one day's puzzle went. It is apart from the same puzzle's record in the rated set.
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

    /// The solved days of the run that is still going. Today's being open does not end it.
    pub fn streak(&self, today: Date) -> usize {
        let run = self.runs().take_while(|run| run.last <= today).last();
        run.filter(|run| run.last == today || run.with(today).is_some()).map_or(0, |run| run.days)
    }

    pub fn best_streak(&self) -> usize {
        self.runs().map(|run| run.days).max().unwrap_or(0)
    }

    pub fn days_solved(&self) -> usize {
        self.runs().count()
    }

    /// The run as it stood after each solved day.
    fn runs(&self) -> impl Iterator<Item = Run> {
        let solved = self.days.iter().filter(|(_, day)| day.solved);
        solved.scan(None, |run: &mut Option<Run>, (&date, _)| {
            let fresh = Run { days: 1, last: date, missed: None };
            *run = Some(run.and_then(|run| run.with(date)).unwrap_or(fresh));
            *run
        })
    }
}

/// Solved days in a row, but for one missed day in any week.
#[derive(Clone, Copy)]
struct Run {
    days: usize,
    last: Date,
    missed: Option<Date>,
}

impl Run {
    /// With `date` as its next solved day, unless too much was missed on the way.
    fn with(self, date: Date) -> Option<Self> {
        let days_between = |from: Date, to: Date| (to - from).get_days();
        let skipped = date.yesterday().ok()?;
        let missed = match days_between(self.last, date) {
            1 => self.missed,
            2 if self.missed.is_none_or(|earlier| days_between(earlier, skipped) >= 7) => {
                Some(skipped)
            }
            _ => return None,
        };
        Some(Self { days: self.days + 1, last: date, missed })
    }
}
