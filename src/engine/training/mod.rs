//! Training the network that orders moves, on the solver's own searches.
//!
//! A [`Sampler`] measures what every move costs to search in each [`position`], and a [`Fit`] finds
//! the weights that would have tried the cheap good moves first. Costs depend on the network in use, so
//! a second round on a rebuilt program does better than the first.

mod adam;
mod fit;
mod positions;
mod regret;
mod sample;
mod sampler;
#[cfg(test)]
mod tests;

pub use fit::Fit;
pub use positions::position;
pub use sampler::Sampler;
