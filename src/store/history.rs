//! Past games, and the statistics that follow from them.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::{
    engine::Level,
    rules::{Outcome, Player},
    session::{GameId, PlayedGame, Run, Tally},
};

/// One state of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// When the game ended, or was put aside.
    pub date: Timestamp,
    pub played: PlayedGame,
}

impl Record {
    pub fn now(played: PlayedGame) -> Self {
        Self { date: Timestamp::now(), played }
    }
}

/// The latest state of each game. Where one game went two ways, each way is a game, and all but
/// the longest get an id made from their moves, so that every copy of the history agrees on it.
fn latest_states(mut records: Vec<Record>) -> Vec<Record> {
    /// Only a made-up file has more ways, and comparing with all of them would take too long.
    const MOST_WAYS_COMPARED: usize = 16;

    records.sort_by_cached_key(|Record { date, played }| {
        (played.id.clone(), Reverse(played.revision), *date, played.game.to_string())
    });
    let mut latest = Vec::new();
    let mut has_split = false;
    for states in records.chunk_by(|a, b| a.played.id == b.played.id) {
        let mut ways: Vec<&Record> = Vec::new();
        for state in states {
            if !ways.iter().take(MOST_WAYS_COMPARED).any(|way| way.played.follows(&state.played)) {
                ways.push(state);
            }
        }
        has_split |= ways.len() > 1;
        latest.extend(ways.into_iter().cloned().enumerate().map(|(place, mut way)| {
            let PlayedGame { id, game, .. } = &mut way.played;
            if let Some(GameId(id)) = id.as_mut().filter(|_| place > 0) {
                *id = format!("{id}-{}-{game}", game.first().number());
            }
            way
        }));
    }
    if has_split {
        // A way that was exported, or taken up again, is here under its new id as well.
        latest.sort_by_cached_key(|way| (way.played.id.clone(), Reverse(way.played.revision)));
        latest.dedup_by(|earlier, later| later.played.follows(&earlier.played));
    }
    latest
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
    /// From any states of any games. One that goes on `on_board` is left out until it is over.
    pub fn new(mut records: Vec<Record>, on_board: &PlayedGame) -> Self {
        if on_board.is_unfinished() {
            records.retain(|record| !on_board.follows(&record.played));
        }
        let mut records = latest_states(records);
        records.sort_by(|a, b| (b.date, &b.played.id).cmp(&(a.date, &a.played.id)));
        let by_level = Level::ALL.map(|level| level_record(&records, level));
        Self { records, by_level }
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn into_records(self) -> Vec<Record> {
        self.records
    }

    pub fn against(&self, level: Level) -> LevelRecord {
        self.by_level[level as usize]
    }
}

fn level_record(newest_first: &[Record], level: Level) -> LevelRecord {
    let mut total = LevelRecord::default();
    for played in newest_first.iter().rev().map(|record| &record.played) {
        if played.seats.opponent.level() == Some(level)
            && let Some(outcome) = played.outcome()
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
