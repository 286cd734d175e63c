//! The store loses nothing: old files, damaged ones, newer ones, full disks and second windows.

#[path = "../support/scratch.rs"]
mod scratch;

mod commands;
mod damage;
mod devices;
mod formats;
mod imports;
mod scores;
mod window;
mod windows;
