//! The solver, the levels and their commands, from outside.

mod commands;
mod levels;
mod position_files;
mod program;
mod solver;
mod sparring;
