//! The coach's words: short, plain, and true of the data that they come from.

mod allows;
mod headlines;
mod labels;
mod misses;
mod nudges;
mod plays;
mod reasons;
mod voice;

pub use headlines::headline;
pub use labels::{accuracy, accuracy_of, label, moment_label, outlook, prospect, truth};
pub use nudges::{hint, nudge};
pub use reasons::reason;
pub use voice::Voice;
