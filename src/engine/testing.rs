//! The slow truth that the engine's shortcuts are tested against.

use std::{collections::BTreeMap, sync::LazyLock};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{position::Position, random, score::win_with};

/// Some hundreds of late positions and all that can follow from them, with their scores.
pub static LATE_SCORES: LazyLock<BTreeMap<Position, i32>> = LazyLock::new(|| {
    let (mut rng, mut scores) = (seeded(1), BTreeMap::new());
    while scores.len() < 1_000_000 {
        let game = random::game(rng.random_range(26..=32), &mut rng);
        minimax(Position::from(&game), &mut scores);
    }
    scores
});

pub fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The score, from trying every move to the end of the game.
pub fn minimax(position: Position, scores: &mut BTreeMap<Position, i32>) -> i32 {
    if position.is_lost() {
        return -win_with(position.discs());
    }
    if let Some(&score) = scores.get(&position) {
        return score;
    }
    let score = position.children().map(|child| -minimax(child, scores)).max().unwrap_or(0);
    scores.insert(position, score);
    score
}

/// The score of a position in [`LATE_SCORES`], or of one just won from there.
pub fn late_score(position: Position) -> i32 {
    if position.is_lost() { -win_with(position.discs()) } else { LATE_SCORES[&position] }
}
