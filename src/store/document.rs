//! The one stored format. The save, the history's files and an export are all documents, each
//! with the parts that it needs.

use serde::{Deserialize, Serialize};

use super::{Record, Settings};
use crate::session::{PuzzleBook, Series};

const VERSION: u64 = 1;

/// Room for some 80,000 games in an export.
pub const MAX_DOCUMENT_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzles: Option<PuzzleBook>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<Record>,
}

#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error("it is larger than {} MB", MAX_DOCUMENT_BYTES >> 20)]
    TooLarge,
    #[error("it is from a newer version of the game (format {0})")]
    Newer(u64),
    #[error("it is damaged, or not a Connect 4 save ({0})")]
    Damaged(#[from] serde_json::Error),
}

/// Read first and alone, because a newer version may have changed anything else.
#[derive(Deserialize)]
#[serde(expecting = "an object with a connect4_format")]
struct Header {
    connect4_format: std::num::NonZeroU64,
}

#[derive(Serialize)]
struct Versioned<'a> {
    connect4_format: u64,
    #[serde(flatten)]
    document: &'a Document,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, DocumentError> {
        if text.len() > MAX_DOCUMENT_BYTES {
            return Err(DocumentError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<Header>(text)?.connect4_format.get() {
            VERSION => Ok(serde_json::from_str(text)?),
            newer => Err(DocumentError::Newer(newer)),
        }
    }

    /// Indented, for a person to read.
    pub fn to_readable_text(&self) -> String {
        serde_json::to_string_pretty(&self.versioned()).expect("a document is plain data") + "\n"
    }

    /// On one line, for the history: a browser gives a page only about 5 MB.
    pub fn to_compact_text(&self) -> String {
        serde_json::to_string(&self.versioned()).expect("a document is plain data") + "\n"
    }

    fn versioned(&self) -> Versioned<'_> {
        Versioned { connect4_format: VERSION, document: self }
    }
}
