//! How a question is answered: from the book, by one thread, or by several.

use std::thread;

use super::Solver;
use crate::engine::{
    Cancel, Cancelled,
    position::Position,
    score::Bounds,
    search::{Crew, Node, Search},
};

/// A search this short is over before another thread could help.
const SOLO_NODES: u64 = 10_000;

impl Solver {
    /// The score, clamped to `window`. A narrower window takes less work.
    pub(in crate::engine) fn score_within(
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
