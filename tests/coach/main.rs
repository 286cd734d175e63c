//! The coach, checked against the rules and the solver's full scores.

mod board;
mod claims;
mod deciding;
mod examples;
mod labels;
mod moments;
mod never_false;
mod puzzles;
mod review_command;
mod review_session;
mod sentences;
mod threats;
mod variants;
