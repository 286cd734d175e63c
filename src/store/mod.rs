//! What the game remembers, and how it is kept safe. docs/saves.md describes the format.

mod document;
#[cfg(not(target_family = "wasm"))]
mod files;
mod history;
mod keeper;
mod settings;
mod storage;

pub use document::{Document, DocumentError, MAX_DOCUMENT_BYTES};
#[cfg(not(target_family = "wasm"))]
pub use files::{Files, read_text, write_text};
pub use history::{History, LevelRecord, Record};
pub use keeper::{Job, Keeper, News, Snapshot, Trouble};
pub use settings::{Motion, Settings, TextSize, Theme, Volume};
pub use storage::{Storage, Volatile};
