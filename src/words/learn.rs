//! Words about lessons, puzzles and progress.
