//! What there is to learn from one of a person's own games.

use serde::{Deserialize, Serialize};

use super::{Puzzle, missed_blocks, missed_wins};
use crate::{
    coach::{Coach, CoachError, Label, accuracy, openings::OpeningLine},
    engine::{Cancel, Solver},
    rules::{Game, Player},
};

/// With fewer moves than this, an accuracy says nothing of the player.
const FEWEST_MOVES: usize = 3;

/// A classic game to study.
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
    /// The moves of the trainer's line that would have avoided one of them.
    pub missed_opening: Option<String>,
}

impl Subject {
    pub fn study(&self, solver: &mut Solver, cancel: &Cancel) -> Result<Study, CoachError> {
        let Self { game, set_up, people } = self;
        let mut puzzles = Vec::new();
        for &person in people {
            puzzles.extend(missed_wins(solver, game, person, *set_up, cancel)?);
            let mut blocks = missed_blocks(game, person, *set_up);
            // A win that was also the block is set as the win.
            blocks.retain(|block| puzzles.iter().all(|win: &Puzzle| win.game != block.game));
            puzzles.extend(blocks);
        }
        let mut verdicts = Vec::new();
        // Last move first: what the solver proves of later positions shortens the earlier searches.
        for (discs, &played) in game.actions().iter().enumerate().skip(*set_up).rev() {
            if people.first() == Some(&game.mover(discs)) {
                verdicts.push(Coach::new(solver, cancel).judge(&game.prefix(discs), played)?);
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
        let mut errors = verdicts.iter().rev().filter(|verdict| verdict.grade.is_error());
        let missed_line =
            errors.find_map(|error| OpeningLine::through(&game.prefix(error.number - 1)));
        let missed_opening = missed_line.map(|line| line.moves().to_owned());
        Ok(Study { puzzles, accuracy, mistakes, missed_opening })
    }
}
