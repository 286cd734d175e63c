//! What the game remembers, and how it is kept safe. docs/saves.md describes the format.

mod documents;
mod export;
#[cfg(not(target_family = "wasm"))]
mod files;
mod format;
mod history;
mod import;
mod jobs;
mod online;
mod settings;
mod snapshot;
mod storage;

pub use documents::fault_of;
#[cfg(not(target_family = "wasm"))]
pub use files::{Files, read_stream, read_text, write_text};
pub use format::{Document, MAX_DOCUMENT_BYTES, TOO_LARGE, write_figures};
pub use history::{History, Record, Statistics};
pub use import::BusyBoard;
pub use jobs::{Job, News, Store};
pub use online::{OnlineChoices, OnlineJob, begin_online};
pub use settings::{Animals, Motion, RowTint, Settings, Skin, TextSize, Theme, Volume};
pub use snapshot::Snapshot;
pub use storage::{MemoryStorage, Storage};
