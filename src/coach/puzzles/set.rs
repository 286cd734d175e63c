//! The puzzles that come with the game.

use std::sync::LazyLock;

use super::Puzzle;

/// A test checks that every line parses.
static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    include_str!("../../../assets/puzzles.txt")
        .lines()
        .filter_map(|line| line.parse().ok())
        .collect()
});

/// A prime, so that stepping by it visits every puzzle before any comes again.
const DAILY_STRIDE: i64 = 7919;

/// Theme by theme in teaching order, and within a theme from the easiest to the hardest.
pub fn all() -> &'static [Puzzle] {
    &ALL
}

/// The day's puzzle, the same for everyone: a win in 3 to 6, which is a few minutes' thought.
pub fn daily(days_since_1970: i64) -> &'static Puzzle {
    let fitting: Vec<&Puzzle> =
        all().iter().filter(|puzzle| (3..=6).contains(&puzzle.win_in)).collect();
    let count = fitting.len() as i64;
    fitting[(days_since_1970.rem_euclid(count) * DAILY_STRIDE % count) as usize]
}
