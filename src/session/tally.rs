//! What finished games add up to.

use super::PlayerName;
use crate::{
    engine::Level,
    rules::{Outcome, Player},
};

/// Each player's wins, and the draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    wins: [u32; 2],
    draws: u32,
}

impl Tally {
    pub fn new(wins: [u32; 2], draws: u32) -> Self {
        Self { wins, draws }
    }

    pub fn wins(self, player: Player) -> u32 {
        self.wins[player.index()]
    }

    pub fn draws(self) -> u32 {
        self.draws
    }

    pub fn games(self) -> u64 {
        self.wins.into_iter().chain([self.draws]).map(u64::from).sum()
    }

    pub fn with(mut self, outcome: Outcome) -> Self {
        let count = match outcome {
            Outcome::Win(winner) => &mut self.wins[winner.index()],
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }
}

/// The person's latest results in a row against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Run {
    #[default]
    None,
    Wins(u32),
    Losses(u32),
}

impl Run {
    /// The run after one more game. A win with help ends a run without starting one.
    pub fn with(self, outcome: Outcome, assisted: bool) -> Self {
        match (outcome, self) {
            (Outcome::Draw, _) => Self::None,
            (Outcome::Win(Player::One), _) if assisted => Self::None,
            (Outcome::Win(Player::One), Self::Wins(games)) => Self::Wins(games.saturating_add(1)),
            (Outcome::Win(Player::One), _) => Self::Wins(1),
            (Outcome::Win(Player::Two), Self::Losses(games)) => {
                Self::Losses(games.saturating_add(1))
            }
            (Outcome::Win(Player::Two), _) => Self::Losses(1),
        }
    }
}

/// How things stand with one opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    pub name: PlayerName,
    pub tally: Tally,
    pub run: Run,
    /// Whether the person has ever won a whole game. Clearing the score does not forget it.
    pub beaten: bool,
}

/// A level that would suit better, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub level: Level,
    pub cause: SuggestionCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuggestionCause {
    FirstLoss,
    Wins(u32),
    Losses(u32),
}

impl Rivalry {
    const LONG_RUN: u32 = 3;

    /// What to try instead of `level`, after the latest result against it.
    pub fn suggestion(&self, level: Level) -> Option<Suggestion> {
        let harder = Level::ALL.into_iter().find(|&other| other > level);
        let easier = Level::ALL.into_iter().rfind(|&other| other < level);
        let (level, cause) = match self.run {
            Run::Wins(games @ Self::LONG_RUN..) => (harder?, SuggestionCause::Wins(games)),
            Run::Losses(games @ Self::LONG_RUN..) => (easier?, SuggestionCause::Losses(games)),
            Run::Losses(_) if self.tally.games() == 1 && !self.beaten => {
                (easier?, SuggestionCause::FirstLoss)
            }
            _ => return None,
        };
        Some(Suggestion { level, cause })
    }
}
