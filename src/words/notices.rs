//! News about links, saves, imports and exports: what happened, why, and what to do.

use super::say;
use crate::session::{FileFault, Notice};

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::BadLink(error) => {
            say!("notice-bad-link", cause = super::boards::position_fault(error))
        }
        Notice::BadInvitation(sentence) => sentence.clone(),
        Notice::Imported { new_games } => say!("notice-imported", games = (*new_games)),
        Notice::ImportRefused(fault) => say!("notice-import-refused", cause = cause(fault)),
        Notice::NoFileChosen => say!("notice-no-file-chosen"),
        Notice::Exported { place } => say!("notice-exported", place = plain(place)),
        Notice::ExportFailed(fault) => say!("notice-export-failed", cause = cause(fault)),
        Notice::LeftOutOfExport { file, fault } => {
            say!("notice-left-out", file = plain(file), cause = cause(fault))
        }
        Notice::Damaged { kept_as } => say!("notice-damaged", file = plain(kept_as)),
        Notice::CannotRead(FileFault::Newer) => say!("notice-newer-save"),
        Notice::CannotRead(fault) => say!("notice-cannot-read", cause = cause(fault)),
        Notice::CannotSave(fault) => say!("notice-cannot-save", cause = cause(fault)),
        Notice::Copied => say!("notice-copied"),
        Notice::CopyByHand(_) => say!("notice-copy-by-hand"),
        Notice::EngineUnavailable => say!("notice-engine-unavailable"),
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
    crate::rules::text::visible(name)
}

/// To the second, so that one export never replaces another.
pub fn export_name(now: jiff::civil::DateTime) -> String {
    format!("connect4-{}-{:02}{:02}{:02}.json", now.date(), now.hour(), now.minute(), now.second())
}
