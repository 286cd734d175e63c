//! The coach, checked against the rules and the solver's full scores.

mod board;
mod claims;
mod examples;
mod never_false;
mod puzzles;
mod turning_point;
