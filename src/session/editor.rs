//! Setting up a board, disc by disc.
