//! Random positions, for training, tests and benchmarks.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    bitboard::Bitboard,
    geometry::{Geometry, with_geometry},
    node::Node,
};
use crate::rules::{Column, Game, Player, Variant};

/// A classic game, as from [`game_on`].
#[cfg(test)]
pub fn game(discs: usize, rng: &mut impl Rng) -> Game {
    game_on(Variant::CLASSIC, discs, rng)
}

/// A game of `discs` random drops, in which nobody could ever win at once. The board must have one.
pub fn game_on(variant: Variant, discs: usize, rng: &mut impl Rng) -> Game {
    let mut game = Game::on(variant, Player::One);
    with_geometry!(variant, |board| loop {
        let moves = Node::new(Bitboard::of(board, &game)).map(|node| node.moves);
        let columns: Vec<Column> = board.columns_of(moves.unwrap_or_default()).collect();
        let played = game.actions().len();
        match columns.choose(rng) {
            Some(_) if played == discs => break game,
            Some(&column) if game.play(column).is_ok() => {}
            // A dead end is usually left by taking back a few moves.
            _ => {
                let most = if rng.random_ratio(1, 100) { played } else { played.min(10) };
                game = game.prefix(played - rng.random_range(1..=most));
            }
        }
    })
}
