//! What there is to learn from one of a person's own games.

use serde::{Deserialize, Serialize};

use super::{Puzzle, missed_blocks, missed_wins};
use crate::{
    coach::{CoachError, Label, accuracy, judge},
    engine::{Cancel, Solver},
    rules::{Game, Player},
};

/// With fewer moves than this, an accuracy says nothing of the player.
const FEWEST_MOVES: usize = 3;

/// A game to study.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Subject {
    pub game: Game,
    /// How many of the discs were set up, and so are nobody's moves.
    pub set_up: usize,
    /// Those who played here. The first is the one whose progress is kept.
    pub people: Vec<Player>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// The wins and blocks that any of the people missed.
    pub puzzles: Vec<Puzzle>,
    pub accuracy: Option<u8>,
    /// Each kind once, the simplest first.
    pub mistakes: Vec<Label>,
}

impl Subject {
    pub fn study(&self, solver: &mut Solver, cancel: &Cancel) -> Result<Study, CoachError> {
        let Self { game, set_up, people } = self;
        let mut puzzles = Vec::new();
        for &person in people {
            puzzles.extend(missed_wins(solver, game, person, *set_up, cancel)?);
            puzzles.extend(missed_blocks(game, person, *set_up));
        }
        let mut verdicts = Vec::new();
        // Last move first: what the solver proves of later positions shortens the earlier searches.
        for (discs, played) in game.moves().iter().enumerate().skip(*set_up).rev() {
            if people.first() == Some(&played.player) {
                verdicts.push(judge(solver, &game.prefix(discs), played.cell.column, cancel)?);
            }
        }
        let mut mistakes: Vec<Label> = verdicts
            .iter()
            .map(|verdict| verdict.label())
            .filter(|label| label.is_mistake())
            .collect();
        mistakes.sort();
        mistakes.dedup();
        let learner = people.first().filter(|_| verdicts.len() >= FEWEST_MOVES);
        let accuracy = learner.and_then(|&learner| accuracy(&verdicts, learner));
        Ok(Study { puzzles, accuracy, mistakes })
    }
}
