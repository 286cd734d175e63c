//! The coach's words: short, plain, and true of the data that they come from.

mod allows;
mod arguments;
mod gaps;
mod headlines;
mod labels;
mod misses;
mod nudges;
mod plays;
mod proofs;
mod reasons;
mod voice;

pub use gaps::deciding_gap;
pub use headlines::headline;
pub use labels::{accuracy, accuracy_of, label, moment_label, outlook, prospect};
pub use nudges::{hint, nudge};
pub use proofs::claim;
pub use reasons::reason;
pub use voice::Voice;
