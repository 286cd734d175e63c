//! The middle layer: everything about playing that the window, the page and the terminal share.
//!
//! [`Play`], [`Review`] and [`Drill`] each take their own commands, and [`Session`] says which has
//! the board. There is no I/O here, no clock, and no randomness but the [`Seeds`] passed in.

mod activity;
mod colour;
mod command;
mod course;
mod drill;
pub mod editor;
mod far;
mod knowledge;
mod learning;
mod merge;
mod name;
mod notice;
mod offer;
mod options;
mod play;
mod played;
pub mod progress;
mod question;
mod review;
mod route;
mod seats;
mod series;
mod state;
mod tally;
#[cfg(test)]
mod tests;

pub use activity::Activity;
pub use colour::Colour;
pub use command::{Refusal, Report, SessionCommand};
pub use course::{Course, CourseCommand, Page};
pub use drill::{Drill, DrillCommand, DrillState, Goal, LONGEST_SHOWN_LOSS};
pub use far::{FarGame, FarStage};
pub use knowledge::Knowledge;
pub(crate) use merge::changed;
pub use name::{NameError, PlayerName};
pub use notice::{FileFault, Notice, Notices, Tone};
pub use offer::{Offer, OfferCommand};
pub use options::Options;
pub use play::{Play, PlayCommand, Seeds};
pub use played::{GameId, GameInPlay, PlayedGame};
pub use question::{Answer, Question};
pub use review::{Review, ReviewCommand, Step, Story};
pub use seats::{ColourPair, Controller, Seats};
pub use series::{Aids, Series, Starter};
pub use state::{EngineState, HintStage, Mood, Session};
pub use tally::{Rivalry, Run, Suggestion, SuggestionCause, Tally};
