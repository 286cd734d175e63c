//! Scores, streaks and trophies. All of them are worked out from the games in the history, so two
//! devices with the same games have the same scores.

mod matchup;
mod scoreboard;
mod stars;
mod suggestion;
mod totals;

pub use matchup::Matchup;
pub use scoreboard::Scoreboard;
pub use stars::{StarGoal, Stars};
pub use suggestion::{Suggestion, SuggestionCause};
pub use totals::{Streak, Tally, Totals};
