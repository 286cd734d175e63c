//! News about links, saves, imports and exports: what happened, why, and what to do.

use super::say;
use crate::session::{FileFault, ImportedPart, Notice};

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::BadLink(error) => {
            say!("notice-bad-link", cause = super::boards::position_fault(error))
        }
        Notice::BadInvitation(sentence) => sentence.clone(),
        Notice::Imported { new_games, also } => imported(*new_games, also),
        Notice::ImportRefused(fault) => say!("notice-import-refused", cause = cause(fault)),
        Notice::NoFileChosen => say!("notice-no-file-chosen"),
        Notice::Exported { place } => say!("notice-exported", place = plain(place)),
        Notice::ExportFailed(fault) => say!("notice-export-failed", cause = cause(fault)),
        Notice::LeftOutOfExport { file, fault } => {
            say!("notice-left-out", file = plain(file), cause = cause(fault))
        }
        Notice::NotCounted { file, fault } => {
            say!("notice-not-counted", file = plain(file), cause = cause(fault))
        }
        Notice::Damaged { kept_as } => say!("notice-damaged", file = plain(kept_as)),
        Notice::CannotRead(FileFault::Newer) => say!("notice-newer-save"),
        Notice::CannotRead(fault) => say!("notice-cannot-read", cause = cause(fault)),
        Notice::CannotSave(fault) => say!("notice-cannot-save", cause = cause(fault)),
        Notice::StorageNotKept { .. } => say!("notice-storage-not-kept"),
        Notice::BadExerciseLink(_) => say!("notice-bad-exercise-link"),
        Notice::Copied => say!("notice-copied"),
        Notice::CopyByHand(_) => say!("notice-copy-by-hand"),
        Notice::AlertsRefused => say!("online-alerts-refused"),
        Notice::EngineUnavailable => say!("notice-engine-unavailable"),
    }
}

fn imported(new_games: usize, also: &[ImportedPart]) -> String {
    let games = say!("notice-imported", games = new_games);
    let parts = also.iter().map(|part| say!("notice-imported-part", part = <&str>::from(part)));
    let changed = say!("notice-import-changed", parts = super::list(parts));
    match (new_games, also) {
        (0, []) => say!("notice-nothing-new"),
        (_, []) => games,
        _ => super::sentences([games, changed]),
    }
}

fn cause(fault: &FileFault) -> String {
    match fault {
        FileFault::Missing => say!("file-missing"),
        FileFault::Forbidden => say!("file-forbidden"),
        FileFault::Full => say!("file-full"),
        FileFault::Unavailable => say!("file-unavailable"),
        FileFault::TooLarge { most_megabytes } => {
            say!("file-too-large", megabytes = (*most_megabytes))
        }
        FileFault::Folder => say!("file-folder"),
        FileFault::NotASave => say!("file-not-a-save"),
        FileFault::Damaged { line } => say!("file-damaged", line = (*line)),
        FileFault::Impossible { field } => say!("file-impossible", field = field.as_str()),
        FileFault::Newer => say!("file-newer"),
    }
}

/// A file's name is anybody's text.
fn plain(name: &str) -> String {
    crate::text::visible(name)
}

/// To the second, so that one export never replaces another.
pub fn export_name(now: jiff::civil::DateTime) -> String {
    format!("connect4-{}-{:02}{:02}{:02}.json", now.date(), now.hour(), now.minute(), now.second())
}
