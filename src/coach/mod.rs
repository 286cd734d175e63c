//! The coach: why a move is good or bad, as data. `words::coach` puts it into words.
//!
//! The solver says which moves are best. The coach looks for a [`Pattern`] that a person can see in
//! them, and claims only what it has played out or the solver has proved.
//!
//! Nothing here does I/O, reads a clock or draws random numbers of its own.

mod accuracy;
mod ending;
mod explain;
mod four;
mod hint;
mod idea;
mod label;
pub mod lessons;
mod moments;
mod oracle;
mod outlook;
mod prospect;
pub mod puzzles;
mod reason;
mod slip;
mod sparring;
mod spot;
mod tactic;
mod task;
mod threat;
mod verdict;

pub use accuracy::accuracy;
pub use four::{Direction, Four};
pub use hint::{Hint, Nudge, Topic, hint};
pub use idea::{Idea, Pattern};
pub use label::{Label, Motif};
pub use moments::moments;
pub use oracle::CoachError;
pub use outlook::Outlook;
pub use prospect::Prospect;
pub use puzzles::missed_wins;
pub use reason::{Better, Instead, Marks, Reason};
pub use sparring::{pairing, sparring_game};
pub use tactic::DoubleThreat;
pub use task::Task;
pub use threat::{OpenThreat, Parity, Threat, Urgency, open_threats};
pub use verdict::{Grade, Verdict, judge, review};
