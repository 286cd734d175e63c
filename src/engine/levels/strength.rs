//! An opponent anywhere between the levels, for one that follows a person's results.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{choose::choose_action, level::Level};
use crate::{
    engine::{cancel::Cancel, solver::Solver},
    rules::{Action, Column, Game, Outcome, Player},
};

const POINTS_PER_LEVEL: u16 = 100;
/// What one game changes. Ten games lead from the start to beyond hard.
const STEP: u16 = 25;

/// A place on the ladder of levels: 0 is beginner, 100 is easy, and so on up to perfect at 500.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Strength(u16);

impl Strength {
    const MAX: Self = Self::of(Level::Perfect);

    /// The strength that plays just as `level` does.
    pub const fn of(level: Level) -> Self {
        Self(level as u16 * POINTS_PER_LEVEL)
    }

    /// The level that it plays most like.
    pub fn nearest_level(self) -> Level {
        Level::ALL[usize::from((self.0 + POINTS_PER_LEVEL / 2) / POINTS_PER_LEVEL)]
    }

    /// The strength for the next game, after one in which it played as `computer`.
    ///
    /// Steps up and down are equal, so it can stay in one region only by winning as often as it loses.
    #[must_use]
    pub fn after(self, outcome: Outcome, computer: Player) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == computer => Self(self.0.saturating_sub(STEP)),
            Outcome::Win(_) => Self(self.0 + STEP).min(Self::MAX),
            Outcome::Draw => self,
        }
    }

    /// As [`choose_action`]. Between two levels it thinks like the upper one on a share of its moves,
    /// drawn by lot and never by who is ahead. At a level exactly, it plays that level's moves.
    pub fn choose_action(
        self,
        solver: &mut Solver,
        game: &Game,
        rng: &mut impl Rng,
        cancel: &Cancel,
    ) -> Option<Action> {
        let (below, share) = (self.0 / POINTS_PER_LEVEL, self.0 % POINTS_PER_LEVEL);
        let is_sharp = share > 0 && rng.random_ratio(share.into(), POINTS_PER_LEVEL.into());
        let level = Level::ALL[usize::from(below) + usize::from(is_sharp)];
        choose_action(solver, game, level, rng, cancel)
    }

    /// The column of [`Self::choose_action`], for a game in which every move is a drop.
    pub fn choose_move(
        self,
        solver: &mut Solver,
        game: &Game,
        rng: &mut impl Rng,
        cancel: &Cancel,
    ) -> Option<Column> {
        self.choose_action(solver, game, rng, cancel)?.column()
    }
}

/// Where a person starts: a first game that is too easy puts fewer off than one that is too hard.
impl Default for Strength {
    fn default() -> Self {
        Self::of(Level::Easy)
    }
}

/// A number is past the end of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a strength is from 0 to {max}, not {0}", max = Strength::MAX.0)]
pub struct NoSuchStrength(u16);

impl TryFrom<u16> for Strength {
    type Error = NoSuchStrength;

    fn try_from(points: u16) -> Result<Self, NoSuchStrength> {
        (points <= Self::MAX.0).then_some(Self(points)).ok_or(NoSuchStrength(points))
    }
}

impl From<Strength> for u16 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}
