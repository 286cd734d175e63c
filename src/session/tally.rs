//! What finished games add up to.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    rules::{Outcome, Player},
};

/// Each player's wins, and the draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    wins: [u32; 2],
    draws: u32,
}

impl Tally {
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Run {
    #[default]
    None,
    Wins(u32),
    Losses(u32),
}

impl Run {
    const LONG_ENOUGH_TO_CHANGE_LEVEL: u32 = 3;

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

    /// The level that would suit better than `level`, if the run is long and there is one.
    pub fn suggests(self, level: Level) -> Option<Level> {
        let mut levels = Level::ALL.into_iter();
        match self {
            Self::Wins(Self::LONG_ENOUGH_TO_CHANGE_LEVEL..) => levels.find(|&other| other > level),
            Self::Losses(Self::LONG_ENOUGH_TO_CHANGE_LEVEL..) => {
                levels.rfind(|&other| other < level)
            }
            _ => None,
        }
    }
}
