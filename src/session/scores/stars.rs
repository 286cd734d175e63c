//! The three stars that each level has to give.

use super::Totals;
use crate::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StarGoal {
    Draw,
    Win,
    WinAlone,
    WinSecond,
}

impl StarGoal {
    /// Nobody can beat Perfect when it starts, so its stars begin with a draw.
    pub fn of(level: Level) -> [Self; 3] {
        match level {
            Level::Perfect => [Self::Draw, Self::Win, Self::WinAlone],
            _ => [Self::Win, Self::WinAlone, Self::WinSecond],
        }
    }

    fn is_met_by(self, totals: Totals) -> bool {
        match self {
            Self::Draw => totals.beaten || totals.tally.draws > 0,
            Self::Win => totals.beaten,
            // Only a win with no help starts a streak.
            Self::WinAlone => totals.best_streak > 0,
            Self::WinSecond => totals.beaten_second,
        }
    }
}

/// Whether each of a level's [`StarGoal`]s is met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars(pub [bool; 3]);

impl Stars {
    pub const MOST: usize = 3 * Level::ALL.len();

    pub fn of(level: Level, totals: Totals) -> Self {
        Self(StarGoal::of(level).map(|goal| goal.is_met_by(totals)))
    }

    pub fn count(self) -> usize {
        self.0.into_iter().filter(|&is_earned| is_earned).count()
    }
}
