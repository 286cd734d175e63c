//! Games between the computer's levels, to mine for puzzles and to measure the coach on.

use rand::{SeedableRng, rngs::ChaCha12Rng};

use crate::{
    engine::{Cancel, Level, Solver, choose_move},
    rules::Game,
};

/// The game with this `number`, which is also its seed. The pairings of `levels` come in turn.
pub fn sparring_game(solver: &mut Solver, levels: [Level; 3], number: u64) -> Game {
    let pairing = [number % 3, number / 3 % 3].map(|index| levels[index as usize]);
    let mut rng = ChaCha12Rng::seed_from_u64(number);
    let mut game = Game::default();
    loop {
        let level = pairing[game.to_move().index()];
        let column = choose_move(solver, &game, level, &mut rng, &Cancel::default());
        if column.is_none_or(|column| game.play(column).is_err()) {
            return game;
        }
    }
}
