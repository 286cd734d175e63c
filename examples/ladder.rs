//! Plays the levels against each other, and prints the tables of docs/engine.md.
//!
//! `cargo run --release --no-default-features --example ladder [GAMES]`

#[path = "../tests/engine/sparring.rs"]
mod sparring;

use std::{env, error::Error};

use connect4::engine::{Level, Solver};
use sparring::Contender::{self, Blocker, Computer, Plain};

fn main() -> Result<(), Box<dyn Error>> {
    let games = env::args().nth(1).map_or(Ok(200), |games| games.parse())?;
    let solver = &mut Solver::new();
    let opponents: Vec<Contender> =
        [Blocker, Plain(4)].into_iter().chain(Level::ALL.map(Computer)).collect();
    println!("Percentage of the points that each row takes, over {games} games:\n");
    print!("{:10}", "");
    opponents[..7].iter().for_each(|opponent| print!("{opponent:>10}"));
    for level in Level::ALL {
        print!("\n{level:10}");
        for &opponent in opponents.iter().take_while(|&&opponent| opponent != Computer(level)) {
            print!("{:10.1}", sparring::score(solver, Computer(level), opponent, games));
        }
    }
    println!("\n\nPercentage of 50 seeds lost to the best of {} memorised lines:\n", games / 10);
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        println!(
            "{level:10}{:10.0}",
            sparring::worst_memorised_loss(solver, level, games / 10, 50)
        );
    }
    Ok(())
}
