//! Exact scores, from a series of yes-or-no searches.

use super::{
    Cancel, Cancelled, Score,
    position::Position,
    score::{Bounds, win_with},
    search::{Node, Search, Table, VectorPath},
};
use crate::rules::{COLUMNS, Column, Game};

const DEFAULT_TABLE_BYTES: usize = if cfg!(target_family = "wasm") { 32 << 20 } else { 64 << 20 };

/// Finds the result of best play in any position.
///
/// A solver remembers what it has proved, so keep one for related positions. What it remembers
/// changes how soon it answers, never what.
pub struct Solver {
    table: Table,
    path: VectorPath,
    nodes: u64,
}

impl Solver {
    /// A solver with the opening book and a table of 64 MiB, or 32 MiB in wasm. The memory is not
    /// touched until a search needs it.
    pub fn new() -> Self {
        Self { table: Table::new(DEFAULT_TABLE_BYTES), path: VectorPath::fastest(), nodes: 0 }
    }

    /// The score for the player to move. In a finished game it is the score of how it ended.
    pub fn score(&mut self, game: &Game, cancel: &Cancel) -> Result<Score, Cancelled> {
        self.score_within(game.into(), Bounds::UNKNOWN, cancel).map(Score::from_search)
    }

    /// The score of playing each column, for the player to move: `None` where they cannot.
    pub fn column_scores(
        &mut self,
        game: &Game,
        cancel: &Cancel,
    ) -> Result<[Option<Score>; COLUMNS], Cancelled> {
        let position = Position::from(game);
        let mut scores = [None; COLUMNS];
        for column in game.legal_columns() {
            let child = position.after(position.landing(column));
            let reply = self.score_within(child, Bounds::UNKNOWN, cancel)?;
            scores[Column::index(column)] = Some(Score::from_search(-reply));
        }
        Ok(scores)
    }

    /// Forgets everything that earlier searches proved.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// The name of the vector instructions in use.
    #[doc(hidden)]
    pub fn vector_path(&self) -> &'static str {
        self.path.name
    }

    /// The score, clamped to `window`. A narrower window takes less work.
    pub(super) fn score_within(
        &mut self,
        position: Position,
        window: Bounds,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled> {
        cancel.check()?;
        let clamp = |score: i32| score.clamp(window.lower, window.upper);
        let node = match Node::new(position) {
            Ok(node) => node,
            Err(score) => return Ok(clamp(score)),
        };
        let discs = position.discs();
        let mut known =
            Bounds { lower: -win_with(discs + 4), upper: win_with(discs + 3) }.and(Bounds::UNKNOWN);
        let mut search = Search { table: &self.table, path: self.path, cancel, nodes: 0 };
        while clamp(known.lower) < clamp(known.upper) {
            let target = 0.clamp(clamp(known.lower) + 1, clamp(known.upper));
            let result = search.test(&node, target)?;
            known = known.and(if result >= target {
                Bounds::from_result(result, target)
            } else {
                Bounds { upper: result, ..Bounds::exactly(known.lower) }
            });
        }
        self.nodes += search.nodes;
        Ok(clamp(known.lower))
    }
}

impl Solver {
    /// Whether the game's score is `value` or more: one search, where the score itself takes several.
    pub(crate) fn is_at_least(
        &mut self,
        game: &Game,
        value: i32,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        Ok(self.score_within(game.into(), Bounds { lower: value - 1, upper: value }, cancel)?
            == value)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
