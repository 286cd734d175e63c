//! What the game asks of the engine and the coach. The asking is data, so that a thread or a Web
//! Worker can do the answering.

use rand::{SeedableRng, rngs::ChaCha12Rng};
use serde::{Deserialize, Serialize};

use crate::{
    coach::{
        Coach, DecidingGap, Hint, Verdict,
        puzzles::{Study, Subject},
    },
    engine::{Cancel, ScoreRange, Solver, Strength},
    rules::{Action, Game},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// Which move does the computer make?
    Move {
        game: Game,
        strength: Strength,
        seed: u64,
    },
    /// What is this position worth to the player who moved last?
    Score(Game),
    /// How good was the last move?
    Verdict(Game),
    Hint(Game),
    /// Which waiting threat won this game, if one did?
    DecidingGap(Game),
    /// What is there to learn from this game?
    Study(Subject),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Action),
    Score(ScoreRange),
    Verdict(Box<Verdict>),
    Hint(Box<Hint>),
    DecidingGap(Option<DecidingGap>),
    Study(Study),
}

impl Question {
    /// What each move in `game` is worth.
    pub fn column_scores(game: &Game) -> impl Iterator<Item = Self> {
        game.legal_actions().filter_map(|action| game.after(action).ok()).map(Self::Score)
    }

    /// Searches for the answer. `None` means that it was cancelled, or that there is none.
    pub fn answer(&self, solver: &mut Solver, cancel: &Cancel) -> Option<Answer> {
        Some(match self {
            Self::Move { game, strength, seed } => {
                let mut rng = ChaCha12Rng::seed_from_u64(*seed);
                Answer::Move(strength.choose_action(solver, game, &mut rng, cancel)?)
            }
            Self::Score(game) => Answer::Score(-Coach::new(solver, cancel).score(game).ok()?),
            Self::Verdict(game) => {
                let (&action, earlier) = game.actions().split_last()?;
                let before = game.prefix(earlier.len());
                Answer::Verdict(Coach::new(solver, cancel).judge(&before, action).ok()?.into())
            }
            Self::Hint(game) => Answer::Hint(Coach::new(solver, cancel).hint(game).ok()?.into()),
            Self::DecidingGap(game) => Answer::DecidingGap(DecidingGap::of(game)),
            Self::Study(subject) => Answer::Study(subject.study(solver, cancel).ok()?),
        })
    }
}
