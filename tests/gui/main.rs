//! The game's real systems, headless.

#![cfg(feature = "gui")]

#[path = "../support/games.rs"]
#[expect(dead_code, reason = "the outcome's name is for the command line's tests")]
mod games;
#[path = "../support/headless.rs"]
mod headless;
#[path = "../support/scratch.rs"]
mod scratch;

mod access;
mod animals;
mod animation;
mod clocks;
mod coach;
mod editor;
mod endings;
mod keys;
mod kills;
mod languages;
mod layout;
mod learn;
mod monkey;
mod moves;
mod online;
mod persistence;
mod players;
mod review;
mod schedule;
mod sheets;
mod strategy;
mod tidy;
mod touch;
mod tournament;
mod undo;
mod variants;
