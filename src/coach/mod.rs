//! The coach: why a move is good or bad, as data. `words::coach` puts it into words.
//!
//! The solver says which moves are best. The coach looks for a [`Pattern`] that a person can see in
//! them, and claims only what it has played out or the solver has proved. Of the rest it says that
//! it is too early to tell.
//!
//! Nothing here does I/O, reads a clock or draws random numbers of its own.

mod accuracy;
mod deciding_gap;
mod ending;
mod explain;
mod grade;
mod hint;
mod idea;
mod label;
pub mod lessons;
mod marks;
mod moments;
pub mod openings;
mod oracle;
mod order;
mod outlook;
mod proof;
mod prospect;
pub mod puzzles;
mod reason;
mod segment;
mod slip;
mod sparring;
mod spot;
mod tactic;
mod task;
mod threat;
mod verdict;

pub use accuracy::accuracy;
pub use deciding_gap::{DecidingGap, Finale};
pub use grade::Grade;
pub use hint::{Hint, Nudge, Topic};
pub use idea::{Idea, Pattern};
pub use label::{Label, Motif};
pub use marks::Marks;
pub use moments::{losing_move, moments};
pub use oracle::{Coach, CoachError};
pub use outlook::Outlook;
pub use proof::{Claim, Proof};
pub use prospect::Prospect;
pub use puzzles::missed_wins;
pub use reason::{Better, Instead, Reason};
pub use segment::{Segment, Slope};
pub use sparring::{pairing, sparring_game};
pub use tactic::DoubleThreat;
pub use task::Task;
pub use threat::{OpenThreat, Parity, Threat, Urgency, open_threats, row_owner};
pub use verdict::Verdict;
