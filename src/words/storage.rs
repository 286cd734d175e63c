//! Words about saving, importing and exporting.

use std::fmt::Display;

use super::counted;

pub const NEWER_SAVE: &str =
    "Some saved data is from a newer version of the game. It is left as it is, and not saved over.";

pub const BROWSER_REFUSES: &str = "the browser's storage is full or blocked";

pub fn damaged(kept_as: &str) -> String {
    format!("A saved file was damaged. It has been kept aside as {kept_as}.")
}

pub fn cannot_read(cause: &str) -> String {
    format!("Saved games cannot be read ({cause}), so this one may not be remembered.")
}

pub fn cannot_write(cause: &str) -> String {
    format!("The game cannot be saved ({cause}), so it may not be remembered.")
}

pub fn imported(new_games: usize) -> String {
    format!("Imported, with {} for the history.", counted(new_games, "new game"))
}

/// The cause can quote the file, so it is cut short and kept to plain text.
pub fn import_refused(cause: impl Display) -> String {
    let cause: String = cause.to_string().chars().filter(|c| !c.is_control()).take(200).collect();
    format!("That file was not imported: {cause}.")
}

pub fn exported(place: impl Display) -> String {
    format!("Everything is saved in {place}.")
}

pub fn export_failed(cause: impl Display) -> String {
    format!("The export failed: {cause}.")
}

/// To the second, so that one export never replaces another.
pub fn export_name(now: jiff::civil::DateTime) -> String {
    format!("connect4-{}-{:02}{:02}{:02}.json", now.date(), now.hour(), now.minute(), now.second())
}
