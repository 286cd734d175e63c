//! Past games, and the statistics that follow from them.

use std::{cmp::Reverse, collections::BTreeMap};

use jiff::Timestamp;

use crate::rules::Variant;
use crate::session::{
    Controller, PlayedGame, Seats, Series,
    scores::{Matchup, Scoreboard, Totals},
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

/// The latest state of each game, the newest first. A game that went two ways has two. The same
/// states give the same history in any order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History(Vec<Record>);

/// What the games add up to, however often a score was cleared.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub by_matchup: BTreeMap<Matchup, Totals>,
    /// The games that no one opponent played from start to end.
    pub others: Totals,
}

impl History {
    /// From any states of any games.
    pub fn new(mut records: Vec<Record>) -> Self {
        /// Only a made-up file has more ways, and comparing with all of them would take too long.
        const MOST_WAYS_COMPARED: usize = 16;

        records.sort_by_cached_key(|Record { date, played }| {
            (
                played.id.clone(),
                Reverse((played.revision, played.reopened)),
                *date,
                played.game.to_string(),
            )
        });
        let mut latest: Vec<Record> = Vec::new();
        for state in records {
            let ways = latest.iter().rev().take_while(|way| way.played.id == state.played.id);
            if !ways.take(MOST_WAYS_COMPARED).any(|way| way.played.follows(&state.played)) {
                latest.push(state);
            }
        }
        latest.sort_by(|a, b| (b.date, &b.played.id).cmp(&(a.date, &a.played.id)));
        Self(latest)
    }

    /// Without the game on the board, until it is over.
    pub fn beside(mut self, on_board: &PlayedGame) -> Self {
        if on_board.result().is_none() {
            self.0.retain(|record| !on_board.follows(&record.played));
        }
        self
    }

    /// Without the games that were thrown away, which only another device needs to hear of.
    pub fn for_showing(mut self) -> Self {
        self.0.retain(|record| !record.played.is_discarded());
        self
    }

    pub fn records(&self) -> &[Record] {
        &self.0
    }

    pub fn into_records(self) -> Vec<Record> {
        self.0
    }

    pub(super) fn oldest_first(&self) -> impl Iterator<Item = &PlayedGame> + Clone {
        self.0.iter().rev().map(|record| &record.played)
    }

    /// The game on the board comes last, since it may yet be played differently.
    pub(super) fn scoreboard(&self, series: &Series) -> Scoreboard {
        let mut scoreboard = Scoreboard { settled: series.carried.clone(), recent: Vec::new() };
        let (on_board, rest): (Vec<_>, Vec<_>) =
            self.oldest_first().partition(|played| series.current().follows(played));
        rest.into_iter().chain(on_board).for_each(|played| scoreboard.add(played));
        scoreboard
    }

    pub fn statistics(&self, series: &Series) -> Statistics {
        let (mut by_matchup, mut others) = (series.carried.clone(), Totals::default());
        for played in self.oldest_first().filter(|played| played.earned_outcome().is_some()) {
            match Matchup::of(played) {
                Some(matchup) => by_matchup.entry(matchup).or_default().add(played),
                None => others.add(played),
            }
        }
        Statistics { by_matchup, others }
    }
}

impl Statistics {
    /// Every level on the classic board, played or not, then the people and the boards that have
    /// been played, and last any other games, which have no matchup.
    pub fn rows(&self) -> Vec<(Option<Matchup>, Totals)> {
        let mut rows = self.by_matchup.clone();
        for computer in Controller::choices().filter(|choice| choice.is_computer()) {
            rows.entry(Matchup::between(&Seats::against(computer), Variant::CLASSIC)).or_default();
        }
        let mut rows = Vec::from_iter(rows);
        rows.sort_by_key(|(it, _)| {
            (!it.variant.is_classic(), it.variant, !it.opponent.is_computer())
        });
        let others = (self.others.tally.games() > 0).then_some((None, self.others));
        rows.into_iter().map(|(matchup, totals)| (Some(matchup), totals)).chain(others).collect()
    }
}
