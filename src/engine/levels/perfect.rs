//! A move of the best score, with as little search as will show that.

use std::cmp::Reverse;

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::engine::{
    Cancel, Cancelled, Solver,
    bitboard::{self, Cells},
    guide::{Guide, features},
    position::Position,
    score::Bounds,
    search::{Children, Node},
};

/// The most that chance adds to the guide's rating, so that equal moves all get played.
const WHIM: i32 = 96;

/// `position` must not be over.
pub fn best_move(
    solver: &mut Solver,
    position: Position,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Cells, Cancelled> {
    let Ok(node) = Node::new(position) else { return Ok(last_word(position, rng)) };
    if node.moves.is_power_of_two() {
        return Ok(node.moves);
    }
    let score = solver.score_within(position, Bounds::UNKNOWN, cancel)?;
    let mut moves = likeliest_first(&node, score, rng);
    // Some move has the position's score, so the last one needs no search.
    let last = moves.pop();
    for cell in moves {
        if solver.move_reaches(position, cell, score, cancel)? {
            return Ok(cell);
        }
    }
    Ok(last.unwrap_or_default())
}

/// A win at once or, when every move loses at once, a block if there is anything to block.
fn last_word(position: Position, rng: &mut impl Rng) -> Cells {
    let blocks = position.waiter_threats() & position.playable();
    let choices = [position.winning_moves(), blocks, position.playable()];
    let moves: Vec<Cells> = choices
        .into_iter()
        .find(|&cells| cells != 0)
        .into_iter()
        .flat_map(bitboard::each)
        .collect();
    moves.choose(rng).copied().unwrap_or_default()
}

/// The search's own order depends on its history, so it would not repeat with the seed.
fn likeliest_first(node: &Node, score: i32, rng: &mut impl Rng) -> Vec<Cells> {
    let (guide, children) = (&Guide::trained()[node.side()], Children::of(node));
    let shared = guide.look(node, score);
    let mut rate = |cell| {
        let units = guide.add(shared, features::of_move(node, &children, bitboard::lane(cell)));
        (Reverse(units.rating() + rng.random_range(0..=WHIM)), cell)
    };
    let mut rated: Vec<_> = bitboard::each(node.moves).map(&mut rate).collect();
    rated.sort_unstable();
    rated.into_iter().map(|(_, cell)| cell).collect()
}
