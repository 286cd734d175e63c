//! How much the repertoire helps: a pupil plays it where it has a move, and otherwise as a level does.
//!
//! `cargo run --release --no-default-features --example pupil [GAMES]`

#[path = "../tests/learn/pupil.rs"]
mod pupil;

use std::{env, error::Error};

use connect4::{
    engine::{Level, Solver},
    internals::coach::openings::Side,
};
use pupil::{Knowledge, Pupil};

fn main() -> Result<(), Box<dyn Error>> {
    let games = env::args().nth(1).map_or(Ok(200), |games| games.parse())?;
    let solver = &mut Solver::new();
    println!("| pupil | rival | points without, % | points with, % | games won with, % |");
    println!("| --- | --- | ---: | ---: | ---: |");
    for (side, level, rival) in [
        (Side::First, Level::Hard, Level::Expert),
        (Side::First, Level::Expert, Level::Perfect),
        (Side::Second, Level::Hard, Level::Expert),
    ] {
        let [without, with] = [Knowledge::Nothing, Knowledge::Repertoire]
            .map(|knowledge| Pupil { level, side, knowledge }.play(solver, rival, games));
        println!(
            "| {level}, {side:?} | {rival} | {:.0} | {:.0} | {:.0} |",
            without.points, with.points, with.wins
        );
    }
    Ok(())
}
