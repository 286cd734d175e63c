//! Format 1, exactly as it was released. Nothing here may ever change.

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Document {
    pub settings: Option<Settings>,
    pub series: Option<Series>,
    pub puzzles: Option<Puzzles>,
    #[serde(default)]
    pub games: Vec<Record>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Option<String>,
    pub text_size: Option<String>,
    pub motion: Option<String>,
    pub volume: Option<String>,
    pub muted: bool,
}

#[derive(Deserialize)]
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
}

#[derive(Deserialize)]
pub struct Record {
    pub id: String,
    pub date: String,
    pub seats: Seats,
    pub game: Game,
    pub assisted: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Seats {
    pub names: [String; 2],
    pub colours: Option<[String; 2]>,
    pub opponent: String,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub first: u64,
    pub moves: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Run {
    None,
    Wins(u32),
    Losses(u32),
}

#[derive(Deserialize)]
pub struct Puzzles {
    pub solved: Vec<String>,
    pub missed: Vec<MissedWin>,
}

#[derive(Serialize, Deserialize)]
pub struct MissedWin {
    pub game: Game,
    pub theme: String,
    pub win_in: u64,
}
