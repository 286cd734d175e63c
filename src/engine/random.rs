//! Random positions, for training, tests and benchmarks.

use rand::{Rng, seq::IndexedRandom};

use super::{bitboard, position::Position, search::Node};
use crate::rules::{Column, Game};

/// The fullest board on which the next two discs can leave something to search.
pub const MAX_DISCS: u32 = 41;

/// A game of `discs` random moves, at most [`MAX_DISCS`], in which nobody could ever win at once.
pub fn game(discs: u32, rng: &mut impl Rng) -> Game {
    let mut game = Game::default();
    loop {
        let moves = Node::new(Position::from(&game)).map_or(0, |node| node.moves);
        let columns: Vec<Column> = bitboard::columns_of(moves).collect();
        match columns.choose(rng) {
            Some(_) if game.moves().len() as u32 == discs.min(MAX_DISCS) => return game,
            Some(&column) if game.play(column).is_ok() => {}
            _ => game = Game::default(),
        }
    }
}
