//! What the game asks of the engine and the coach. The asking is data, so that a thread or a Web
//! Worker can do the answering.

use rand::{SeedableRng, rngs::ChaCha12Rng};
use serde::{Deserialize, Serialize};

use crate::{
    coach::{
        self, Hint, Verdict,
        puzzles::{Study, Subject},
    },
    engine::{Cancel, Score, Solver, Strength},
    rules::{Column, Game},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// Which column does the computer play?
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
    /// What is there to learn from this game?
    Study(Subject),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Column),
    Score(Score),
    Verdict(Box<Verdict>),
    Hint(Box<Hint>),
    Study(Study),
}

impl Question {
    /// Searches for the answer. `None` means that it was cancelled, or that there is none.
    pub fn answer(&self, solver: &mut Solver, cancel: &Cancel) -> Option<Answer> {
        Some(match self {
            Self::Move { game, strength, seed } => {
                let mut rng = ChaCha12Rng::seed_from_u64(*seed);
                Answer::Move(strength.choose_move(solver, game, &mut rng, cancel)?)
            }
            Self::Score(game) => Answer::Score(-solver.score(game, cancel).ok()?),
            Self::Verdict(game) => {
                let mut before = game.clone();
                let column = before.undo()?.cell.column;
                Answer::Verdict(coach::judge(solver, &before, column, cancel).ok()?.into())
            }
            Self::Hint(game) => Answer::Hint(coach::hint(solver, game, cancel).ok()?.into()),
            Self::Study(subject) => Answer::Study(subject.study(solver, cancel).ok()?),
        })
    }
}
