//! The lessons, puzzles on the board, and a person's progress.

#[expect(dead_code, reason = "the coach's tests use the rest")]
#[path = "../coach/board.rs"]
mod board;
mod drills;
mod learner;
mod lessons;
mod openings;
mod progress;
mod pupil;
