//! Times the search for an order of moves: `cargo run --release --example orders`.

use std::{hint::black_box, time::Instant};

use connect4::rules::{Cell, Column, Game, Grid, Player};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

const BOARDS: usize = 2000;

fn main() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    println!("boards                  reached  median ms  p99 ms  worst ms");
    time("games of any length", || Some(*game(rng.random_range(1..=42), rng)?.grid()));
    time("full, from games", || Some(*game(42, rng)?.grid()));
    // A line would end the search at once.
    let has_no_line = |grid: &Grid| Cell::all().all(|c| grid.lines_through(c).next().is_none());
    time("full, two discs swapped", || {
        let game = game(42, rng)?;
        (0..100).map(|_| with_two_discs_swapped(game.grid(), rng)).find(has_no_line)
    });
}

fn time(name: &str, mut board: impl FnMut() -> Option<Grid>) {
    let (mut times, mut reached) = (Vec::new(), 0);
    while times.len() < BOARDS {
        let Some(grid) = board() else { continue };
        let start = Instant::now();
        reached += usize::from(Game::reaching(black_box(&grid), Player::One).is_ok());
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    let [median, p99, worst] = [BOARDS / 2, BOARDS * 99 / 100, BOARDS - 1].map(|at| times[at]);
    println!("{name:23} {reached:7}  {median:9.3}  {p99:6.3}  {worst:8.3}");
}

/// Random moves that make no line, or `None` if they run out.
fn game(discs: usize, rng: &mut impl Rng) -> Option<Game> {
    (0..discs).try_fold(Game::default(), |game, _| {
        let games = Column::ALL.into_iter().filter_map(|column| game.after(column).ok());
        games.filter(|game| game.winning_lines().next().is_none()).choose(rng)
    })
}

fn with_two_discs_swapped(grid: &Grid, rng: &mut impl Rng) -> Grid {
    let swapped =
        Player::BOTH.map(|owner| Cell::all().filter(|&c| grid[c] == Some(owner)).choose(rng));
    let mut changed = Grid::new();
    for (cell, owner) in Cell::all().filter_map(|cell| Some((cell, grid[cell]?))) {
        changed.drop_disc(
            cell.column,
            if swapped.contains(&Some(cell)) { owner.other() } else { owner },
        );
    }
    changed
}
