//! The one stored format. The save, the history's files and an export are all documents, each
//! with the parts that it needs.

mod field;
mod games;
mod names;
mod old;
mod progress;
pub(super) mod seats;
mod series;
mod settings;
mod sketch;

use std::cell::OnceCell;

use field::JsonField;
pub(super) use old::has_id_from_moves;
use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};
use serde_json::Value;
pub use series::write_figures;

use super::{Record, Settings};
use crate::session::{FileFault, Series, editor::Sketch, progress::Progress, scores::Scoreboard};

const FORMAT: u64 = 3;
/// Room for some 600,000 games in an export.
pub const MAX_DOCUMENT_BYTES: usize = 256 << 20;
pub const TOO_LARGE: FileFault = FileFault::TooLarge { most_megabytes: MAX_DOCUMENT_BYTES >> 20 };

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    pub settings: Option<Settings>,
    /// Without its scoreboard, which follows from the games.
    pub series: Option<Series>,
    pub puzzles: Option<Progress>,
    pub games: Vec<Record>,
    pub editor: Option<Sketch>,
    pub scoreboard: Option<Scoreboard>,
    /// The scores of an old format, until they have been compared with the games.
    pub old_counters: Option<old::Counters>,
}

/// Read first and alone, because a newer version may have changed anything else.
#[derive(Deserialize)]
struct FormatNumber {
    connect4_format: Option<u64>,
}

/// A document's JSON. There can be very many games, so they are converted one at a time.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Parts<G> {
    connect4_format: u64,
    #[serde(skip_serializing_if = "Value::is_null")]
    settings: Value,
    #[serde(skip_serializing_if = "Value::is_null")]
    series: Value,
    #[serde(skip_serializing_if = "Value::is_null")]
    puzzles: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<G>,
    #[serde(skip_serializing_if = "Value::is_null")]
    editor: Value,
    #[serde(skip_serializing_if = "Value::is_null")]
    scoreboard: Value,
}

#[derive(Deserialize)]
#[serde(from = "Value")]
struct ReadGame {
    record: Option<Record>,
    fault: Option<String>,
}

impl From<Value> for ReadGame {
    fn from(value: Value) -> Self {
        let fault = OnceCell::new();
        let record = games::read_record(&JsonField::new(&value, "", &fault));
        Self { record, fault: fault.into_inner() }
    }
}

struct WrittenGames<'a>(&'a [Record]);

impl Serialize for WrittenGames<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(games::write_records(self.0))
    }
}

impl Document {
    /// The whole document, or else its first fault.
    pub fn parse(text: &str) -> Result<Self, FileFault> {
        let (document, fault) = Self::salvage(text)?;
        fault.map_or(Ok(document), Err)
    }

    /// All of the document that is possible, and the first value that is not.
    pub fn salvage(text: &str) -> Result<(Self, Option<FileFault>), FileFault> {
        if text.len() > MAX_DOCUMENT_BYTES {
            return Err(TOO_LARGE);
        }
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim_start().starts_with('{') {
            return Err(FileFault::NotASave);
        }
        match from_json::<FormatNumber>(text)?.connect4_format {
            None | Some(0) => Err(FileFault::NotASave),
            Some(1..=FORMAT) => Ok(Self::read(from_json(text)?)),
            Some(_) => Err(FileFault::Newer),
        }
    }

    fn read(parts: Parts<Vec<ReadGame>>) -> (Self, Option<FileFault>) {
        let (format, first_fault) = (parts.connect4_format, OnceCell::new());
        let part = |value, name| JsonField::new(value, name, &first_fault);
        let stored_series = part(&parts.series, "series");
        let mut document = Self {
            settings: part(&parts.settings, "settings").given().map(settings::read),
            series: stored_series.given().map(series::read),
            puzzles: part(&parts.puzzles, "puzzles").given().map(progress::read),
            editor: part(&parts.editor, "editor").given().and_then(sketch::read),
            scoreboard: part(&parts.scoreboard, "scoreboard").given().map(series::read_scoreboard),
            ..Self::default()
        };
        for (index, ReadGame { record, fault }) in parts.games.into_iter().flatten().enumerate() {
            document.games.extend(record);
            if let Some(path) = fault {
                first_fault.get_or_init(|| format!("games[{index}]{path}"));
            }
        }
        if format < FORMAT {
            document.games.iter_mut().for_each(|record| old::guess_reopened(&mut record.played));
            document.old_counters =
                document.series.as_mut().map(|it| old::read_series(&stored_series, format, it));
        }
        (document, first_fault.get().map(|path| FileFault::Impossible { field: path.clone() }))
    }

    /// Indented, for a person to read.
    pub fn to_readable_text(&self) -> String {
        serde_json::to_string_pretty(&self.to_parts()).expect("a document is plain data") + "\n"
    }

    /// On one line: a browser gives a page only about 5 MB.
    pub fn to_compact_text(&self) -> String {
        serde_json::to_string(&self.to_parts()).expect("a document is plain data") + "\n"
    }

    fn to_parts(&self) -> Parts<WrittenGames<'_>> {
        Parts {
            connect4_format: FORMAT,
            settings: self.settings.map(settings::write).into(),
            series: self.series.as_ref().map(series::write).into(),
            puzzles: self.puzzles.as_ref().map(progress::write).into(),
            games: (!self.games.is_empty()).then_some(WrittenGames(&self.games)),
            editor: self.editor.map(sketch::write).into(),
            scoreboard: self.scoreboard.as_ref().map(series::write_scoreboard).into(),
        }
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, FileFault> {
    serde_json::from_str(text).map_err(|error| FileFault::Damaged { line: error.line() })
}
