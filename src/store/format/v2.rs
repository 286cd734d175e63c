//! Format 2: every field of format 1 where it was, and more. What is added later has a default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use super::{
    progress::Puzzles,
    v1::{Game, Run, Seats, Tally},
};

#[derive(Serialize, Deserialize)]
pub struct Document {
    pub connect4_format: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzles: Option<Puzzles>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<Record>,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub editor: Option<Sketch>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Option<String>,
    pub text_size: Option<String>,
    pub motion: Option<String>,
    pub volume: Option<String>,
    pub muted: bool,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Series {
    pub seats: Seats,
    pub game: Game,
    pub assisted: bool,
    pub starter: u64,
    pub shows_truths: bool,
    pub given: u64,
    pub undone: Vec<u64>,
    pub earlier_tally: Tally,
    pub earlier_run: Run,

    pub id: Option<String>,
    pub revision: u64,
    pub made_up: u64,
    pub in_turn: bool,
    pub shows_threats: bool,
    pub name: String,
    pub colours: Option<[String; 2]>,
    pub opponents: BTreeMap<String, Rivalry>,
    pub strength: Option<u64>,
    pub coached: Vec<Game>,
}

#[derive(Serialize, Deserialize)]
pub struct Rivalry {
    pub name: String,
    pub tally: Tally,
    pub run: Run,
    pub beaten: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    pub date: String,
    pub seats: Seats,
    pub game: Game,
    pub assisted: bool,

    pub revision: u64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub given: u64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub made_up: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resigned: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Sketch {
    pub columns: [Vec<u64>; 7],
    pub first: u64,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}
