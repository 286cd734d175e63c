//! What finished games add up to, for one side.

use serde::{Deserialize, Serialize};

use super::Matchup;
use crate::{
    engine::Strength,
    rules::{Outcome, Player},
    session::{Controller, PlayedGame},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn games(self) -> u64 {
        [self.wins, self.losses, self.draws].into_iter().map(u64::from).sum()
    }

    /// With one more game, which `side` played.
    pub fn with(mut self, outcome: Outcome, side: Player) -> Self {
        let count = match outcome {
            Outcome::Win(winner) if winner == side => &mut self.wins,
            Outcome::Win(_) => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    /// As `side` has it, if this is how `own` has it.
    pub fn seen_by(self, side: Player, own: Player) -> Self {
        if side == own { self } else { Self { wins: self.losses, losses: self.wins, ..self } }
    }

    pub fn without(self, other: Self) -> Self {
        self.combine(other, u32::saturating_sub)
    }

    /// The larger of each count.
    pub fn join(self, other: Self) -> Self {
        self.combine(other, u32::max)
    }

    fn combine(self, other: Self, both: fn(u32, u32) -> u32) -> Self {
        Self {
            wins: both(self.wins, other.wins),
            losses: both(self.losses, other.losses),
            draws: both(self.draws, other.draws),
        }
    }
}

/// The latest results in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Streak {
    #[default]
    None,
    Wins(u32),
    Losses(u32),
}

/// All that is counted of one [`Matchup`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    #[serde(flatten)]
    pub tally: Tally,
    pub assisted: u32,
    pub streak: Streak,
    pub best_streak: u32,
    /// Whether any game has been won. Clearing the score leaves it.
    pub beaten: bool,
    /// Whether a game that the other side opened has been won.
    #[serde(default)]
    pub beaten_second: bool,
    /// How well Match me plays its next game. No other opponent has a use for it.
    pub strength: Strength,
}

impl Totals {
    /// Counts `played`, if it is over. A win with help ends a streak without starting one.
    pub fn add(&mut self, played: &PlayedGame) {
        let Some(outcome) = played.earned_outcome() else { return };
        let side = Matchup::first_side(&played.seats);
        let is_win = outcome == Outcome::Win(side);
        self.tally = self.tally.with(outcome, side);
        self.assisted = self.assisted.saturating_add(played.assisted.into());
        self.beaten |= is_win;
        self.beaten_second |= is_win && played.game.first() != side;
        self.streak = match (outcome, is_win, self.streak) {
            (Outcome::Draw, ..) => Streak::None,
            (_, true, _) if played.assisted => Streak::None,
            (_, true, Streak::Wins(games)) => Streak::Wins(games.saturating_add(1)),
            (_, true, _) => Streak::Wins(1),
            (_, false, Streak::Losses(games)) => Streak::Losses(games.saturating_add(1)),
            (_, false, _) => Streak::Losses(1),
        };
        if let Streak::Wins(games) = self.streak {
            self.best_streak = self.best_streak.max(games);
        }
        if played.seats.opponent() == Controller::Matching {
            self.strength = self.strength.after(outcome, side.other());
        }
    }

    /// The larger of each figure, which is the same in either order and any number of times.
    pub fn join(self, other: Self) -> Self {
        Self {
            tally: self.tally.join(other.tally),
            assisted: self.assisted.max(other.assisted),
            streak: self.streak.max(other.streak),
            best_streak: self.best_streak.max(other.best_streak),
            beaten: self.beaten || other.beaten,
            beaten_second: self.beaten_second || other.beaten_second,
            strength: self.strength.max(other.strength),
        }
    }
}
