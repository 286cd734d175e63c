//! What a position is worth under best play.

use std::{fmt, ops::Neg};

use super::position::CELLS;
use crate::rules::{Game, Player};

/// The score of a win with the game's `disc`th disc, counting both players'. Past the 42nd it is 0.
#[inline(always)]
pub(super) const fn win_with(disc: u32) -> i32 {
    ((CELLS + 2).saturating_sub(disc) / 2) as i32
}

/// The result of best play, from the side of the player to move. Greater is better for them.
///
/// Its number follows the public solvers: 0 for a draw, `22 - n` if they win with their nth disc,
/// and minus that if the opponent does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i8);

impl Score {
    /// Neither player can force a win.
    pub const DRAW: Self = Self(0);
    /// A win with a player's fourth disc.
    pub(super) const MAX: i32 = win_with(7);

    /// The score with this number, if it is from -18 to 18.
    pub fn new(value: i32) -> Option<Self> {
        (-Self::MAX..=Self::MAX).contains(&value).then(|| Self::from_search(value))
    }

    pub(super) fn from_search(value: i32) -> Self {
        debug_assert!(value.abs() <= Self::MAX);
        Self(value as i8)
    }

    /// The number, from -18 to 18.
    pub const fn value(self) -> i32 {
        self.0 as i32
    }

    /// Who wins and how soon, given that this is the score of `game` or of one of its columns.
    pub fn forecast(self, game: &Game) -> Forecast {
        let winner = match self.0.signum() {
            0 => return Forecast::Draw,
            1 => game.to_move(),
            _ => game.to_move().other(),
        };
        let winning_disc = 22 - usize::from(self.0.unsigned_abs());
        let played = game.moves().iter().filter(|played| played.player == winner).count();
        Forecast::Win { winner, moves: winning_disc.saturating_sub(played) }
    }
}

/// The same result from the other player's side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A [`Score`] as people think of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forecast {
    /// One player can force a win.
    Win {
        /// Who wins.
        winner: Player,
        /// How many more discs the winner plays against the longest defence, the winning one
        /// included. It is 0 in a game that is already won.
        moves: usize,
    },
    /// Best play fills the board.
    Draw,
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win { winner, moves } => write!(f, "player {} wins in {moves}", winner.number()),
            Self::Draw => f.write_str("draw"),
        }
    }
}

/// What is known of a score: `lower <= score <= upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// Wider than any score.
    pub const UNKNOWN: Self = Self { lower: -31, upper: 31 };

    /// A score clamped to these bounds is its own sign.
    pub const SIGN: Self = Self { lower: -1, upper: 1 };

    pub fn clamp(self, score: i32) -> i32 {
        score.clamp(self.lower, self.upper)
    }

    pub fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// What a search for `target` has shown by returning `result`.
    #[inline(always)]
    pub fn from_result(result: i32, target: i32) -> Self {
        if result >= target {
            Self { lower: result, ..Self::UNKNOWN }
        } else {
            Self { upper: result, ..Self::UNKNOWN }
        }
    }

    /// What both say together.
    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }
}
