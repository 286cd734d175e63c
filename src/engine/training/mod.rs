//! Training the guide on the solver's own searches.
//!
//! A [`Study`] measures what every move costs to search in many positions, and a [`Fit`] finds the
//! weights that would have tried the cheap good moves first. Costs depend on the guide in use, so a
//! second round on a rebuilt program does better than the first.

mod adam;
mod fit;
mod lesson;
mod regret;
mod study;
#[cfg(test)]
mod tests;

pub use fit::Fit;
pub use lesson::Lesson;
pub use study::Study;
