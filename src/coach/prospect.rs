//! A score as the player to move thinks of it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    engine::{Forecast, Score},
    rules::Game,
};

/// A person could see a win or a loss that is this many of the winner's moves away, or fewer.
pub(super) const IN_SIGHT: usize = 6;

/// What best play brings the player to move. The numbers count the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    Win(usize),
    Draw,
    Loss(usize),
    /// It is too early to tell.
    Unknown,
}

impl Prospect {
    /// `score` is that of `game`, or of one of its columns.
    pub fn new(score: Score, game: &Game) -> Self {
        match score.forecast(game) {
            Forecast::Win { winner, moves } if winner == game.to_move() => Self::Win(moves),
            Forecast::Win { moves, .. } => Self::Loss(moves),
            Forecast::Draw => Self::Draw,
        }
    }

    pub fn win_in(self) -> Option<usize> {
        if let Self::Win(moves) = self { Some(moves) } else { None }
    }

    pub fn loss_in(self) -> Option<usize> {
        if let Self::Loss(moves) = self { Some(moves) } else { None }
    }

    pub fn win_in_sight(self) -> Option<usize> {
        self.win_in().filter(|&moves| moves <= IN_SIGHT)
    }

    pub fn loss_in_sight(self) -> Option<usize> {
        self.loss_in().filter(|&moves| moves <= IN_SIGHT)
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = i32::deserialize(deserializer)?;
        Self::new(value).ok_or_else(|| Error::custom(format!("{value} is not a score")))
    }
}
