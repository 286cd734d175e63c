//! Choosing the positions to learn from.
//!
//! Random discs soon leave one player far ahead. The searches that take long are of close games,
//! and a network that has not seen those visits twice the nodes there.

use rand::{Rng, RngExt};

use crate::{
    engine::{
        bitboard::Bitboard,
        cancel::Cancel,
        geometry::{Bits, Geometry, with_geometry},
        node::{Children, Node},
        random,
        score::Bounds,
        search::{Search, Table, ThreadMemory, VectorPath},
        solver::Solver,
    },
    rules::{Game, Variant},
};

/// One position in this many is of random discs, so that one-sided games are known too.
const RANDOM_ONE_IN: u32 = 7;
/// One move in this many is drawn by lot, instead of being the network's favourite.
const STRAY_ONE_IN: u32 = 3;
/// A player sees a loss this many discs ahead.
const FORESIGHT: u32 = 7;

/// As a rule, the earliest position of a plausible game that `max_nodes` solve.
pub fn position(variant: Variant, max_nodes: u64, rng: &mut impl Rng) -> Game {
    let cells = variant.cell_count();
    if rng.random_ratio(1, RANDOM_ONE_IN) {
        return random::game_on(variant, rng.random_range(cells / 6..cells / 3), rng);
    }
    let mut game = random::game_on(variant, rng.random_range(2..=cells / 4), rng);
    with_geometry!(variant, |board| play_out(board, &mut game, rng));
    loop {
        let earlier = game.prefix(game.actions().len().saturating_sub(rng.random_range(1..=3)));
        let (known, _) = solve_within(&earlier, max_nodes);
        if game.actions().is_empty() || known.and_then(|known| known.exact()).is_none() {
            return game;
        }
        game = earlier;
    }
}

/// What `max_nodes` prove of the score of `game`, and the nodes taken.
pub fn solve_within(game: &Game, max_nodes: u64) -> (Option<Bounds>, u64) {
    Solver::with_table_bytes(0).with_budget(max_nodes, |solver| {
        (solver.narrow(game, Bounds::ANY, &mut |_| {}, &Cancel::default()).ok(), solver.nodes())
    })
}

/// Plays by the network's order, until the next two discs settle the game.
fn play_out<G: Geometry>(board: G, game: &mut Game, rng: &mut dyn Rng) {
    let (table, mut memory) = (Table::new(board, 0), ThreadMemory::new(board, 0));
    let cancel = Cancel::default();
    let mut search = Search::new(&table, &mut memory, VectorPath::fastest(), &cancel);
    while let Ok(node) = Node::new(Bitboard::of(board, game)) {
        let children = Children::of(&node);
        // One side plays for a win and the other for a draw.
        let target = 1 - node.position.side() as i32;
        let mut lanes: Vec<usize> = search.order(&node, &children, node.moves, target).collect();
        if rng.random_ratio(1, STRAY_ONE_IN) {
            let drawn = rng.random_range(0..lanes.len());
            lanes.swap(0, drawn);
        }
        let mut loses_soon = |lane: usize| {
            let child = node.child(&children, lane);
            let win = child.win_with(FORESIGHT).max(1);
            child.moves.any() && search.test(&child, win).is_ok_and(|result| result >= win)
        };
        let lane = lanes.iter().copied().find(|&lane| !loses_soon(lane)).unwrap_or(lanes[0]);
        let column = board.columns_of(children.moves[lane]).next();
        if column.is_none_or(|column| game.play(column).is_err()) {
            return;
        }
    }
}
