//! Running one search: on one thread, or on several.

use std::thread;

use super::state::Solver;
use crate::engine::{
    cancel::{Cancel, Cancelled},
    geometry::Geometry,
    search::{Search, SearchThreads, ThreadMemory},
};

/// A search this short is over before another thread could help.
const SOLO_NODES: u64 = 3_000;

type Test<'a, G> = dyn Fn(&mut Search<G>) -> Result<i32, Cancelled> + Sync + 'a;

impl Solver {
    /// The result of `test`, or `None` if it takes more than `nodes` or than the solver has left.
    pub(super) fn run<G: Geometry>(
        &mut self,
        nodes: u64,
        cancel: &Cancel,
        test: &Test<G>,
    ) -> Result<Option<i32>, Cancelled> {
        let nodes = nodes.min(self.node_limit.saturating_sub(self.nodes));
        let (table, book, path) = (&self.table, self.book, self.path);
        let search = |memory: &mut ThreadMemory, threads: Option<&SearchThreads>, node_limit| {
            let mut search = Search::new(&table.entries, memory, path, cancel);
            (search.book, search.threads, search.node_limit) = (book, threads, node_limit);
            let result = test(&mut search).ok();
            threads.inspect(|all| all.finished.cancel());
            (result, search.nodes)
        };
        let (own, helpers) = self.memories[..self.threads.get()].split_at_mut(1);
        let solo_nodes = if helpers.is_empty() { nodes } else { nodes.min(SOLO_NODES) };
        let (mut result, mut visited) = search(&mut own[0], None, solo_nodes);
        if result.is_none() && solo_nodes < nodes {
            // The first thread to finish stops the others.
            let all = SearchThreads::new();
            let join_in = |memory| search(memory, Some(&all), nodes);
            thread::scope(|scope| {
                let start =
                    |memory| thread::Builder::new().spawn_scoped(scope, move || join_in(memory));
                let helpers: Vec<_> = helpers.iter_mut().flat_map(start).collect();
                let ours = join_in(&mut own[0]);
                for (found, nodes) in helpers.into_iter().flat_map(|it| it.join()).chain([ours]) {
                    (result, visited) = (result.or(found), visited + nodes);
                }
            });
        }
        self.nodes += visited;
        cancel.check().map(|()| result)
    }
}
