//! Games between the computer's levels, to mine for puzzles and to measure the coach on.

use rand::{SeedableRng, rngs::ChaCha12Rng};

use crate::{
    engine::{Cancel, Level, Solver, choose_move},
    rules::Game,
};

/// The levels of players 1 and 2 in the game with this `number`. The nine pairings come in turn.
pub fn pairing(levels: [Level; 3], number: u64) -> [Level; 2] {
    [number % 3, number / 3 % 3].map(|index| levels[index as usize])
}

/// The game with this `number`, which is also its seed.
pub fn sparring_game(solver: &mut Solver, levels: [Level; 3], number: u64) -> Game {
    let pairing = pairing(levels, number);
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
