//! Past games, and the statistics that follow from them.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    rules::{Outcome, Player},
    session::{PlayedGame, Run, Tally},
};

/// One game in the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Random, so that windows need not agree on one, and an import can tell what it already has.
    pub id: String,
    pub date: Timestamp,
    #[serde(flatten)]
    pub played: PlayedGame,
}

impl Record {
    /// A record of a game that has just ended, or just been put aside.
    pub fn new(played: PlayedGame) -> Self {
        Self { id: random_id(), date: Timestamp::now(), played }
    }
}

pub(super) fn random_id() -> String {
    format!("{:016x}", rand::random::<u64>())
}

/// How the person has done against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelRecord {
    pub tally: Tally,
    pub assisted: u32,
    pub run: Run,
    pub longest_winning_run: u32,
}

/// Every game, each once, the newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    records: Vec<Record>,
    /// Worked out once, on the thread that read the records.
    by_level: [LevelRecord; Level::ALL.len()],
}

impl History {
    pub fn new(mut records: Vec<Record>) -> Self {
        let mut seen = HashSet::new();
        records.retain(|record| seen.insert(record.id.clone()));
        records.sort_by(|a, b| (b.date, &b.id).cmp(&(a.date, &a.id)));
        let by_level = Level::ALL.map(|level| level_record(&records, level));
        Self { records, by_level }
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn against(&self, level: Level) -> LevelRecord {
        self.by_level[level as usize]
    }
}

fn level_record(newest_first: &[Record], level: Level) -> LevelRecord {
    let mut total = LevelRecord::default();
    for played in newest_first.iter().rev().map(|record| &record.played) {
        if played.seats.opponent.level() == Some(level)
            && let Some(outcome) = played.game.outcome()
        {
            total.add(outcome, played.assisted);
        }
    }
    total
}

impl LevelRecord {
    fn add(&mut self, outcome: Outcome, assisted: bool) {
        self.tally = self.tally.with(outcome);
        self.assisted += u32::from(assisted);
        self.run = self.run.with(outcome, assisted);
        if let Run::Wins(games) = self.run {
            self.longest_winning_run = self.longest_winning_run.max(games);
        }
    }

    /// The person's wins, draws and losses.
    pub fn results(&self) -> [u32; 3] {
        [self.tally.wins(Player::One), self.tally.draws(), self.tally.wins(Player::Two)]
    }
}
