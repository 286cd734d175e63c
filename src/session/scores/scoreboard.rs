//! The history of games at this device, summed up so that playing need not read it.

use std::collections::BTreeMap;

use super::{Matchup, Stars, Totals};
use crate::{engine::Level, session::PlayedGame};

/// Only the game on the board, or one that Undo brings back to it, can be played differently.
const MOST_RECENT: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    /// The totals of all but the recent games.
    pub(crate) settled: BTreeMap<Matchup, Totals>,
    /// Finished games that are kept whole, because a later state may still take their place.
    pub(crate) recent: Vec<PlayedGame>,
}

impl Scoreboard {
    /// Takes in the next game for the history, in place of any earlier state of it.
    pub fn add(&mut self, played: &PlayedGame) {
        if !played.is_local() || self.recent.iter().any(|recent| recent.follows(played)) {
            return;
        }
        self.recent.retain(|recent| !played.follows(recent));
        if played.earned_outcome().is_some() {
            self.recent.push(played.clone());
        }
        for oldest in self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT)) {
            if let Some(matchup) = Matchup::of(&oldest) {
                self.settled.entry(matchup).or_default().add(&oldest);
            }
        }
    }

    /// A level's stars, which may be earned on any board.
    pub fn stars(&self, level: Level, left_out: Option<&PlayedGame>) -> Stars {
        let matchups =
            self.settled.keys().cloned().chain(self.recent.iter().filter_map(Matchup::of));
        let against = matchups.filter(|matchup| matchup.opponent.level() == Some(level));
        let totals = against.map(|matchup| self.totals(&matchup, left_out));
        Stars::of(level, totals.fold(Totals::default(), Totals::join))
    }

    /// The totals of `matchup`, without any state of the game `left_out`.
    pub fn totals(&self, matchup: &Matchup, left_out: Option<&PlayedGame>) -> Totals {
        let mut totals = self.settled.get(matchup).copied().unwrap_or_default();
        for played in &self.recent {
            let is_left_out = left_out.is_some_and(|game| game.follows(played));
            if !is_left_out && Matchup::of(played).as_ref() == Some(matchup) {
                totals.add(played);
            }
        }
        totals
    }
}
