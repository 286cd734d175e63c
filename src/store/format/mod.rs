//! The one stored format. The save, the history's files and an export are all documents, each
//! with the parts that it needs.
//!
//! Text is read into plain types (`v1`, `v2`), migrated, and only then checked into the live ones.
//! So a live type can change without changing what is stored.

mod check;
mod games;
mod migrate;
mod progress;
mod series;
mod settings;
mod sketch;
mod v1;
mod v2;

use check::{Checked, Field, each};
pub(super) use migrate::UNNAMED;
use serde::{Deserialize, de::DeserializeOwned};

use super::{Record, Settings};
use crate::session::{FileFault, Series, editor::Sketch, progress::Progress};

/// Room for some 600,000 games in an export.
pub const MAX_DOCUMENT_BYTES: usize = 256 << 20;
pub const TOO_LARGE: FileFault = FileFault::TooLarge { most_megabytes: MAX_DOCUMENT_BYTES >> 20 };

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    pub settings: Option<Settings>,
    pub series: Option<Series>,
    pub puzzles: Option<Progress>,
    pub games: Vec<Record>,
    pub editor: Option<Sketch>,
}

/// Read first and alone, because a newer version may have changed anything else.
#[derive(Deserialize)]
struct Header {
    connect4_format: Option<u64>,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, FileFault> {
        if text.len() > MAX_DOCUMENT_BYTES {
            return Err(TOO_LARGE);
        }
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim_start().starts_with('{') {
            return Err(FileFault::NotASave);
        }
        let plain = match from_json::<Header>(text)?.connect4_format {
            None | Some(0) => return Err(FileFault::NotASave),
            Some(1) => from_json::<v1::Document>(text)?.into(),
            Some(2) => from_json(text)?,
            Some(_) => return Err(FileFault::Newer),
        };
        Self::check(plain).map_err(|impossible| FileFault::Impossible { field: impossible.0 })
    }

    fn check(plain: v2::Document) -> Checked<Self> {
        Ok(Self {
            settings: plain.settings.map(settings::read).transpose().field("settings")?,
            series: plain.series.map(series::read).transpose().field("series")?,
            puzzles: plain.puzzles.map(progress::read).transpose().field("puzzles")?,
            games: each("games", plain.games, games::read_record)?,
            editor: plain.editor.map(sketch::read).transpose().field("editor")?,
        })
    }

    /// Indented, for a person to read.
    pub fn to_readable_text(&self) -> String {
        serde_json::to_string_pretty(&self.to_plain()).expect("a document is plain data") + "\n"
    }

    /// On one line: a browser gives a page only about 5 MB.
    pub fn to_compact_text(&self) -> String {
        serde_json::to_string(&self.to_plain()).expect("a document is plain data") + "\n"
    }

    fn to_plain(&self) -> v2::Document {
        v2::Document {
            connect4_format: 2,
            settings: self.settings.map(settings::write),
            series: self.series.as_ref().map(series::write),
            puzzles: self.puzzles.as_ref().map(progress::write),
            games: self.games.iter().map(games::write_record).collect(),
            editor: self.editor.map(sketch::write),
        }
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, FileFault> {
    serde_json::from_str(text).map_err(|error| FileFault::Damaged { line: error.line() })
}
