//! The middle layer: everything about playing that the window, the page and the terminal share.
//!
//! [`Play`], [`Review`] and [`Drill`] each take their own commands, and [`Session`] says which has
//! the board. There is no I/O here, no clock, and no randomness but the [`Seeds`] passed in.

mod activity;
mod answer_cache;
mod character;
mod clock;
mod colour;
mod command;
mod course;
mod drill;
pub mod editor;
mod hint_stage;
mod learn_link;
mod look_back;
mod merge;
mod name;
mod notice;
mod offer;
pub mod online;
mod options;
mod play;
mod played;
pub mod progress;
mod question;
mod reaction;
mod review;
mod route;
pub mod scores;
mod seats;
mod series;
mod state;
#[cfg(test)]
mod tests;

pub use activity::OpenActivity;
pub use answer_cache::AnswerCache;
pub use character::Character;
pub use clock::{Clock, Millis, TimeControl};
pub use colour::Colour;
pub use command::{BadMove, Report, SessionCommand};
pub use course::{Course, CourseCommand, Page};
pub use drill::{Drill, DrillCommand, DrillState, Goal, Judgement, LONGEST_SHOWN_LOSS};
pub use hint_stage::HintStage;
pub use learn_link::{LearnLink, UnknownExercise};
pub use look_back::LookBack;
pub(crate) use merge::changed;
pub use name::{NameError, PlayerName};
pub use notice::{FileFault, ImportedPart, Notice, Notices, Tone, Topic};
pub use offer::{Offer, OfferCommand};
pub use options::Options;
pub use play::{Play, PlayCommand, Seeds};
pub use played::{GameId, GameInPlay, GameResult, Mood, PlayedGame, Ruling, WinBy};
pub use question::{Answer, Question};
pub use reaction::{Reaction, winning_cells};
pub use review::{Review, ReviewCommand, Step, Story};
pub use seats::{Controller, Seat, Seats};
pub use series::{Aids, Series, Starter};
pub use state::{EngineState, Session};
