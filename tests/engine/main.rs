//! The solver, the levels and their commands, from outside.

mod commands;
mod levels;
mod position_files;
mod program;
mod solver;
#[allow(dead_code, reason = "the examples use the rest")]
mod sparring;
mod variants;
mod yardsticks;
