//! The solver that the rest of the program uses: the book, the table and the threads of a search.

use std::{num::NonZeroUsize, sync::Arc, thread};

use super::{
    Cancel, Cancelled, Score,
    bitboard::Cells,
    book::Book,
    position::Position,
    score::Bounds,
    search::{Crew, Node, Scratch, Search, Table, VectorPath},
};
use crate::rules::{COLUMNS, Game};

const DEFAULT_TABLE_BYTES: usize = if cfg!(target_family = "wasm") { 32 << 20 } else { 64 << 20 };
/// A search this short is over before another thread could help.
const SOLO_NODES: u64 = 10_000;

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

    /// The score, clamped to `window`. A narrower window takes less work.
    pub(super) fn score_within(
        &mut self,
        position: Position,
        window: Bounds,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled> {
        cancel.check()?;
        let node = match self.book.score(position).map_or_else(|| Node::new(position), Err) {
            Ok(node) => node,
            Err(score) => return Ok(window.clamp(score)),
        };
        if self.threads.get() == 1 {
            return self.search(&node, window, None, u64::MAX, cancel);
        }
        self.search(&node, window, None, SOLO_NODES, cancel).or_else(|Cancelled| {
            cancel.check()?;
            self.search_together(&node, window, cancel)
        })
    }

    /// The first thread to finish has the score, and stops the others.
    fn search_together(
        &mut self,
        node: &Node,
        window: Bounds,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled> {
        let crew = Crew::new();
        let join_in = |solver: &mut Self| {
            let score = solver.search(node, window, Some(&crew), u64::MAX, cancel);
            crew.finished.cancel();
            score
        };
        thread::scope(|scope| {
            let start = |mut helper| {
                thread::Builder::new()
                    .spawn_scoped(scope, move || (join_in(&mut helper), helper.nodes))
            };
            let helpers: Vec<_> =
                (1..self.threads.get()).flat_map(|_| start(self.fork())).collect();
            let mut score = join_in(self);
            for (found, nodes) in helpers.into_iter().flat_map(|helper| helper.join()) {
                score = score.or(found);
                self.nodes += nodes;
            }
            score
        })
    }

    fn search(
        &mut self,
        node: &Node,
        window: Bounds,
        crew: Option<&Crew>,
        node_limit: u64,
        cancel: &Cancel,
    ) -> Result<i32, Cancelled> {
        let mut search = Search::new(&self.table, &mut self.scratch, cancel);
        search.book = self.book;
        search.path = self.path;
        search.crew = crew;
        search.node_limit = node_limit;
        let score = search.score(node, window);
        self.nodes += search.nodes;
        score
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
