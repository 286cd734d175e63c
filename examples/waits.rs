//! How long people wait: for perfect's reply, for all seven scores, and for a search to stop.
//!
//! `cargo run --release --no-default-features --example waits [GAMES] [FILE]`
//!
//! `FILE` gets the positions that perfect faced, so that another solver can be timed on them.

#[allow(dead_code)]
#[path = "../tests/engine/sparring.rs"]
mod sparring;
#[path = "../tests/engine/yardsticks.rs"]
mod yardsticks;

use std::{
    env,
    error::Error,
    fs, thread,
    time::{Duration, Instant},
};

use connect4::{
    engine::{Cancel, Level, Solver},
    rules::{Game, Player},
};
use sparring::Contender::{self, Blocker, Computer, Plain};

const PERFECT: Contender = Computer(Level::Perfect);

fn main() -> Result<(), Box<dyn Error>> {
    let count = env::args().nth(1).map_or(Ok(500), |games| games.parse())?;
    let games = positions_faced(count);
    if let Some(path) = env::args().nth(2) {
        let lines = games.iter().flatten().map(|game| format!("{game}\n"));
        fs::write(path, lines.collect::<String>())?;
    }
    let dice = &mut sparring::dice(0);
    report("perfect's reply", time_each(&games, |solver, game| PERFECT.choose(solver, game, dice)));
    let all_scores =
        |solver: &mut Solver, game: &Game| solver.column_scores(game, &Cancel::default());
    report("seven scores, in those games", time_each(&games, all_scores));
    report("seven scores, 8 to 14 random discs", time_each(&random_openings(count), all_scores));
    report("cancelling", (1..=20).map(time_to_cancel).collect());
    Ok(())
}

/// For each game against a mix of opponents, the positions in which perfect was to move.
fn positions_faced(games: usize) -> Vec<Vec<Game>> {
    let opponents: Vec<Contender> =
        [Blocker, Plain(4)].into_iter().chain(Level::ALL.map(Computer)).collect();
    let solver = &mut Solver::new();
    let faced = |number: usize| {
        let side = Player::BOTH[number % 2];
        let mut players = [opponents[number / 2 % opponents.len()]; 2];
        players[side.index()] = PERFECT;
        let game = sparring::play(solver, players, number as u64);
        (side.index()..game.moves().len()).step_by(2).map(|discs| game.prefix(discs)).collect()
    };
    (0..games).map(faced).collect()
}

/// The slowest kind of position: just beyond the book, and with nothing in the table.
fn random_openings(count: usize) -> Vec<Vec<Game>> {
    let solver = &mut Solver::new();
    let opening = |seed| sparring::play(solver, [Blocker; 2], seed).prefix(8 + seed as usize % 7);
    (0..)
        .map(opening)
        .filter(|game| game.outcome().is_none())
        .map(|game| vec![game])
        .take(count)
        .collect()
}

/// Each game starts with a new solver, as after starting the program.
fn time_each<T>(
    games: &[Vec<Game>],
    mut task: impl FnMut(&mut Solver, &Game) -> T,
) -> Vec<Duration> {
    let mut times = Vec::new();
    for positions in games {
        let mut solver = Solver::new();
        for position in positions {
            let start = Instant::now();
            task(&mut solver, position);
            times.push(start.elapsed());
        }
    }
    times
}

fn time_to_cancel(after_ms: u64) -> Duration {
    let (mut solver, cancel) = (Solver::new().without_book(), Cancel::default());
    thread::scope(|scope| {
        let search = scope.spawn(|| (solver.score(&Game::default(), &cancel), Instant::now()));
        thread::sleep(Duration::from_millis(after_ms));
        let asked = Instant::now();
        cancel.cancel();
        search.join().expect("the search does not panic").1 - asked
    })
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let Some(slowest) = times.last() else { return };
    let (count, p99) = (times.len(), times[(times.len() * 99).div_ceil(100) - 1]);
    let mean = times.iter().sum::<Duration>() / count as u32;
    println!("{what}: {count} times, mean {mean:.2?}, p99 {p99:.2?}, slowest {slowest:.2?}");
}
