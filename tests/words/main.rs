//! The translations, the check that they pass, and the commands in other languages.

mod checker;
mod commands;
mod editor;
mod languages;
