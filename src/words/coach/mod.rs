//! The coach's words: short, plain, and true of the data that they come from.

mod labels;
mod nudges;
mod reasons;
mod side;
mod telling;
mod themes;

pub use labels::{grade, headline, prospect, truth};
pub use nudges::{hint, nudge};
pub use reasons::reason;
pub use themes::{theme_lesson, theme_title};
