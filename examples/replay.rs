//! Seeded games of perfect against every level, one move at a time, for `scripts/wasm_engine.mjs`.
//!
//! Natively it prints a line for each move. Built for wasm it exports [`next_move`], and the script
//! checks that both builds choose the same columns after visiting the same number of nodes.

use std::{cell::RefCell, env, error::Error};

use connect4::{
    engine::{Cancel, Level, Solver, choose_move},
    rules::Game,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

struct Replay {
    solver: Solver,
    rng: Xoshiro256PlusPlus,
    game: Game,
    games_played: usize,
}

thread_local! {
    static REPLAY: RefCell<Replay> = RefCell::new(Replay {
        // The size of a browser's table, since node counts depend on it.
        solver: Solver::with_table_bytes(32 << 20),
        rng: Xoshiro256PlusPlus::seed_from_u64(1),
        game: Game::default(),
        games_played: 0,
    });
}

/// Plays one move. The result's decimal digits are the nodes so far, the level (0 for beginner to
/// 5 for perfect) and the column.
// SAFETY: nothing else in the program has this name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub extern "C" fn next_move() -> u64 {
    REPLAY.with_borrow_mut(|Replay { solver, rng, game, games_played }| {
        if game.outcome().is_some() {
            (*game, *games_played) = (Game::default(), *games_played + 1);
        }
        let opponent = Level::ALL[*games_played / 2 % Level::ALL.len()];
        let level = [Level::Perfect, opponent][(*games_played + game.moves().len()) % 2];
        let column =
            choose_move(solver, game, level, rng, &Cancel::default()).expect("the game goes on");
        game.play(column).expect("the move is legal");
        100 * solver.nodes() + 10 * level as u64 + column.number() as u64
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let moves: usize = env::args().nth(1).map_or(Ok(400), |moves| moves.parse())?;
    (0..moves).for_each(|_| println!("{}", next_move()));
    Ok(())
}
