//! The store loses nothing: old files, damaged ones, newer ones, full disks and second windows.

#[path = "../support/scratch.rs"]
mod scratch;

mod commands;
mod damage;
mod formats;
mod imports;
mod window;
mod windows;
