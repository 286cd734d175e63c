//! A move of the best score in the classic game, with as little search as will show that.

use std::cmp::Reverse;

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::{
    engine::{
        bitboard::Bitboard,
        cancel::{Cancel, Cancelled},
        geometry::{Bits, Classic, Geometry},
        move_order::MoveOrderNet,
        node::{Children, Node},
        solver::Solver,
    },
    rules::{Column, Game},
};

/// The most that chance adds to the network's rating, so that equal moves all get played.
const NOISE: i32 = 96;

pub fn best_move(
    solver: &mut Solver,
    game: &Game,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Option<Column>, Cancelled> {
    let position = Bitboard::of(Classic, game);
    let Ok(node) = Node::new(position) else { return Ok(win_or_block(position, rng)) };
    if node.moves.count() == 1 {
        return Ok(Classic.columns_of(node.moves).next());
    }
    let score = solver.score(game, cancel)?.value();
    let mut columns = likeliest_first(&node, score, rng);
    // Some move has the position's score, so the last one needs no search.
    let last = columns.pop();
    for column in columns {
        if let Ok(child) = game.after(column)
            && !solver.is_at_least(&child, 1 - score, cancel)?
        {
            return Ok(Some(column));
        }
    }
    Ok(last)
}

/// A win at once or, when every move loses at once, a block if there is anything to block.
fn win_or_block(position: Bitboard<Classic>, rng: &mut impl Rng) -> Option<Column> {
    let blocks = position.waiter_threats() & position.playable();
    let choices = [position.winning_moves(), blocks, position.playable()];
    let columns: Vec<_> =
        Classic.columns_of(choices.into_iter().find(|cells| cells.any())?).collect();
    columns.choose(rng).copied()
}

/// The search's own order depends on its history, so it would not repeat with the seed.
fn likeliest_first(node: &Node<Classic>, score: i32, rng: &mut impl Rng) -> Vec<Column> {
    let net = &MoveOrderNet::trained::<Classic>()[node.position.side()];
    let (shared, children) = (net.position_units(node, score), Children::of(node));
    let rate = |column: Column| {
        let rating = net.rate_move(shared, node, &children, column.index());
        (Reverse(rating + rng.random_range(0..=NOISE)), column)
    };
    let mut rated: Vec<_> = Classic.columns_of(node.moves).map(rate).collect();
    rated.sort_unstable();
    rated.into_iter().map(|(_, column)| column).collect()
}
