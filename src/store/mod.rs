//! What the game remembers, and how it is kept safe. docs/saves.md describes the format.

mod documents;
mod far;
#[cfg(not(target_family = "wasm"))]
mod files;
mod format;
mod history;
mod jobs;
mod settings;
mod snapshot;
mod storage;
mod transfer;

pub use documents::fault_of;
#[cfg(not(target_family = "wasm"))]
pub use files::{Files, read_stream, read_text, write_text};
pub use format::{Document, MAX_DOCUMENT_BYTES, TOO_LARGE};
pub use history::{History, LevelRecord, Record};
pub use jobs::{Job, News, Store};
pub use settings::{Motion, Settings, TextSize, Theme, Volume};
pub use snapshot::Snapshot;
pub use storage::{Storage, Volatile};
