//! Boards as text, and the search for an order of moves.

mod commands;
mod forms;
mod misread;
mod order;
#[path = "../engine/program.rs"]
mod program;
mod reading;
