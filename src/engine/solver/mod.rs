//! The questions that the rest of the program can ask the solver.

mod run;

use std::{num::NonZeroUsize, sync::Arc};

use super::{
    Cancel, Cancelled, Score,
    bitboard::Cells,
    book::Book,
    position::Position,
    score::Bounds,
    search::{Scratch, Table, VectorPath},
};
use crate::rules::{COLUMNS, Game};

const DEFAULT_TABLE_BYTES: usize = if cfg!(target_family = "wasm") { 32 << 20 } else { 64 << 20 };

/// Finds the result of best play in any position.
///
/// A solver remembers what it has proved, so keep one for related positions. What it remembers
/// changes how soon it answers, never what.
pub struct Solver {
    table: Arc<Table>,
    scratch: Scratch,
    book: Book<'static>,
    path: VectorPath,
    threads: NonZeroUsize,
    nodes: u64,
}

impl Solver {
    /// A solver with the opening book and a table of 64 MiB, or 32 MiB in wasm. The memory is not
    /// touched until a search needs it.
    pub fn new() -> Self {
        Self::with_table_bytes(DEFAULT_TABLE_BYTES)
    }

    /// A solver with the opening book, whose table takes at most `bytes` but at least 16 KiB.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self {
            table: Arc::new(Table::new(bytes)),
            scratch: Scratch::new(),
            book: Book::embedded(),
            path: VectorPath::fastest(),
            threads: NonZeroUsize::MIN,
            nodes: 0,
        }
    }

    /// The same solver, searching every position instead of looking openings up.
    pub fn without_book(self) -> Self {
        Self { book: Book::EMPTY, ..self }
    }

    /// Lets each hard search use this many threads. Where none can be started, as in wasm, the
    /// calling thread does it all.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    /// A solver for another thread. The two share one table, so each gains from the other's work.
    pub fn fork(&self) -> Self {
        Self { table: Arc::clone(&self.table), scratch: Scratch::new(), nodes: 0, ..*self }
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
        let scores = self.columns_within(game, Bounds::UNKNOWN, cancel)?;
        Ok(scores.map(|score| score.map(Score::from_search)))
    }

    /// The sign of [`Self::score`], which takes less work: 1 for a win, 0 or -1.
    pub fn sign(&mut self, game: &Game, cancel: &Cancel) -> Result<i32, Cancelled> {
        self.score_within(game.into(), Bounds::SIGN, cancel)
    }

    /// The signs of [`Self::column_scores`].
    pub fn column_signs(
        &mut self,
        game: &Game,
        cancel: &Cancel,
    ) -> Result<[Option<i32>; COLUMNS], Cancelled> {
        self.columns_within(game, Bounds::SIGN, cancel)
    }

    /// Forgets everything that earlier searches proved.
    pub fn clear(&mut self) {
        self.table.clear();
        self.scratch.clear();
    }

    /// How many positions this solver's searches have visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The name of the vector instructions in use.
    pub(crate) fn vector_path(&self) -> &'static str {
        self.path.name
    }

    /// Uses the vector instructions called `name`, or returns the names that this processor has.
    pub(crate) fn use_vector_path(&mut self, name: &str) -> Result<(), Vec<&'static str>> {
        let names = || VectorPath::available().map(|path| path.name).collect::<Vec<_>>();
        self.path = VectorPath::available().find(|path| path.name == name).ok_or_else(names)?;
        Ok(())
    }

    /// Whether the game's score is `value` or more: one search, where the score takes several.
    pub(crate) fn is_at_least(
        &mut self,
        game: &Game,
        value: i32,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        self.reaches(game.into(), value, cancel)
    }

    /// Whether the score is `target` or more.
    pub(super) fn reaches(
        &mut self,
        position: Position,
        target: i32,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let window = Bounds { lower: target - 1, upper: target };
        Ok(self.score_within(position, window, cancel)? == target)
    }

    /// Whether the move to `cell` scores `target` or more.
    pub(super) fn move_reaches(
        &mut self,
        position: Position,
        cell: Cells,
        target: i32,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        Ok(!self.reaches(position.after(cell), 1 - target, cancel)?)
    }

    /// `window` must be the same from both sides.
    fn columns_within(
        &mut self,
        game: &Game,
        window: Bounds,
        cancel: &Cancel,
    ) -> Result<[Option<i32>; COLUMNS], Cancelled> {
        let position = Position::from(game);
        let mut scores = [None; COLUMNS];
        for column in game.legal_columns() {
            let child = position.after(position.landing(column));
            scores[column.index()] = Some(-self.score_within(child, window, cancel)?);
        }
        Ok(scores)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
