//! From yes-or-no searches to a score: which target to test next.

use super::state::Solver;
use crate::{
    engine::{
        bitboard::Bitboard,
        cancel::{Cancel, Cancelled},
        geometry::{Bits, Geometry, with_geometry},
        node::Node,
        score::{self, Bounds},
        search::popout::{self, PopOutNode},
    },
    rules::{Game, Grid, Player},
};

/// Wins this many discs away take next to no work to find or rule out, so they are tried first.
const QUICK_HORIZONS: [u32; 2] = [5, 9];
/// The nodes that a test gets at first, before another has its turn.
const FIRST_TURN_NODES: u64 = 2_000;
/// Testing for a draw gets this many times the nodes of looking for a near win.
const FURTHEST_SHARE: u64 = 4;

/// Is told what is known of the score, each time that this grows.
pub type Watcher<'a> = &'a mut dyn FnMut(Bounds);

impl Solver {
    /// What can be proved of the score, clamped to `window`. A narrower window takes less work.
    /// The bounds meet unless the solver's nodes or depth run out.
    pub(in crate::engine) fn narrow(
        &mut self,
        game: &Game,
        window: Bounds,
        watcher: Watcher,
        cancel: &Cancel,
    ) -> Result<Bounds, Cancelled> {
        cancel.check()?;
        let variant = game.variant();
        if let Some(outcome) = game.outcome() {
            return Ok(Bounds::exactly(window.clamp(score::of_outcome(game, outcome))));
        } else if variant.has_swap() && game.actions().len() < 2 {
            return self.narrow_by_moves(game, window, watcher, cancel);
        }
        with_geometry!(variant, |board| if variant.has_popout() {
            self.narrow_popout(board, game, window, watcher, cancel)
        } else {
            self.prepare(board, variant, Vec::new());
            self.narrow_drops(Bitboard::of(board, game), window, watcher, cancel)
        })
    }

    /// The best of the moves' scores. The searches know nothing of a swap, so this goes past it.
    fn narrow_by_moves(
        &mut self,
        game: &Game,
        window: Bounds,
        watcher: Watcher,
        cancel: &Cancel,
    ) -> Result<Bounds, Cancelled> {
        let mut best = Bounds::exactly(window.lower);
        for child in game.legal_actions().flat_map(|action| game.after(action)) {
            if best.lower < window.upper {
                let better = Bounds { lower: best.lower, ..window };
                let found = -self.narrow(&child, -better, &mut |_| {}, cancel)?;
                best = Bounds { lower: found.lower, upper: best.upper.max(found.upper) };
                watcher(Bounds { lower: best.lower, ..window });
            }
        }
        Ok(best)
    }

    /// After the quick wins it tests for a draw and steps outwards. Each test leaves the table and
    /// the history ready for the next, which makes that cheaper than bisection.
    ///
    /// On a large board a win may be near while a draw is far beyond reach. So there it takes turns
    /// between that, and looking one move further for a win.
    pub(super) fn narrow_drops<G: Geometry>(
        &mut self,
        position: Bitboard<G>,
        window: Bounds,
        watcher: Watcher,
        cancel: &Cancel,
    ) -> Result<Bounds, Cancelled> {
        let node = match self.book.score(position).map_or_else(|| Node::new(position), Err) {
            Ok(node) => node,
            Err(score) => return Ok(Bounds::exactly(window.clamp(score))),
        };
        // A node's mover cannot win before the third disc, nor lose before the fourth.
        let mut known = Bounds { lower: -node.win_with(4), upper: node.win_with(3) }.within(window);
        let quick =
            QUICK_HORIZONS.map(|ahead| [node.win_with(ahead), 1 - node.win_with(ahead + 1)]);
        let mut quick = quick.into_iter().flatten();
        let (mut nearest_nodes, mut furthest_nodes) = (0, 0);
        while known.exact().is_none() && self.nodes < self.node_limit {
            watcher(known);
            let is_worth_testing = |&target: &i32| {
                (known.lower + 1..=known.upper).contains(&target)
                    && node.horizon(target) <= self.depth
            };
            let nearest = if known.upper >= -known.lower { known.upper } else { known.lower + 1 };
            let furthest = 0.clamp(known.lower + 1, known.upper);
            let is_nearests_turn =
                !G::IS_CLASSIC && FURTHEST_SHARE * nearest_nodes < furthest_nodes;
            let in_turn = if is_nearests_turn { [nearest, furthest] } else { [furthest, nearest] };
            let Some(target) =
                quick.find(is_worth_testing).or(in_turn.into_iter().find(is_worth_testing))
            else {
                break;
            };

            let spent = if target == furthest { &mut furthest_nodes } else { &mut nearest_nodes };
            let has_rival = !G::IS_CLASSIC && nearest != furthest && is_worth_testing(&furthest);
            let nodes = if has_rival { FIRST_TURN_NODES + *spent } else { u64::MAX };
            let before = self.nodes;
            if let Some(result) = self.run(nodes, cancel, &|search| search.test(&node, target))? {
                known = known.with_result(result, target).within(window);
            }
            *spent += self.nodes - before;
        }
        Ok(known)
    }

    /// Looks for a win one move further each time, for each player in turn.
    fn narrow_popout<G: Geometry>(
        &mut self,
        board: G,
        game: &Game,
        window: Bounds,
        watcher: Watcher,
        cancel: &Cancel,
    ) -> Result<Bounds, Cancelled> {
        let position = Bitboard::of(board, game);
        if position.wins_by_drop_or_pop() {
            return Ok(Bounds::exactly(window.clamp(score::win_after(game, 1))));
        }
        let repeated = repeated_positions(board, game);
        self.prepare(board, game.variant(), repeated.clone());
        let node = PopOutNode { position, last_move: Bits::NONE, repeated: &repeated };
        let in_game = |score: i32| {
            score.signum() * score::win_after(game, popout::win_in(score.abs()) as u32)
        };

        // Nobody has to make the opponent's line, so the mover cannot lose before the second move.
        let mut found = Bounds { lower: -popout::win_in(2), upper: popout::win_in(3) };
        loop {
            let known =
                Bounds { lower: in_game(found.lower), upper: in_game(found.upper) }.within(window);
            let seeks_win = known.upper > 0 && (known.lower >= 0 || found.upper > -found.lower);
            let (target, moves) = if seeks_win {
                (found.upper, popout::win_in(found.upper))
            } else {
                (found.lower + 1, popout::win_in(-found.lower))
            };
            if known.exact().is_some() || moves as u32 > self.depth.min(popout::MAX_DEPTH) {
                return Ok(known);
            }
            watcher(known);
            match self.run(u64::MAX, cancel, &|search| search.test_popout(&node, target))? {
                Some(result) => found = found.with_result(result, target),
                None => return Ok(known),
            }
        }
    }
}

/// The keys of the positions that `game` has been in twice.
fn repeated_positions<G: Geometry>(board: G, game: &Game) -> Vec<u128> {
    let movers = (0..=game.actions().len()).rev().map(|index| game.mover(index));
    let key = |(grid, mover): (Grid, Player)| {
        (Bitboard::of_grid(board, &grid, mover).key().number(), mover.index())
    };
    let mut seen: Vec<_> = game.grids().zip(movers).map(key).collect();
    seen.sort_unstable();
    seen.array_windows().filter(|[one, next]| one == next).map(|&[(key, _), _]| key).collect()
}
