//! Lessons that are played on the board.
