//! Plays the levels against each other, and prints the tables of docs/engine.md.
//!
//! `cargo run --release --no-default-features --example ladder [GAMES [TABLE]]`, where a table is
//! `levels`, `openings`, `lines`, `match`, `presets` or `top`.

#[path = "../tests/engine/sparring.rs"]
mod sparring;
#[path = "../tests/engine/yardsticks.rs"]
mod yardsticks;

use std::{env, error::Error};

use connect4::{
    engine::{Level, Solver},
    rules::{Preset, Variant},
};
use sparring::Contender::{self, Blocker, Computer, MonteCarlo, Plain};

const TABLES: [(&str, fn(&mut Solver, u64)); 6] = [
    ("levels", levels),
    ("openings", openings),
    ("lines", lines),
    ("match", matching),
    ("presets", presets),
    ("top", top),
];

fn main() -> Result<(), Box<dyn Error>> {
    let games = env::args().nth(1).map_or(Ok(200), |games| games.parse())?;
    let wanted = env::args().nth(2);
    let is_wanted = |name| wanted.as_deref().is_none_or(|wanted| wanted == name);
    let tables: Vec<_> = TABLES.into_iter().filter(|&(name, _)| is_wanted(name)).collect();
    if tables.is_empty() {
        return Err("the tables are levels, openings, lines, match, presets and top".into());
    }
    let solver = &mut Solver::new();
    for (_, print) in tables {
        print(solver, games);
        println!();
    }
    Ok(())
}

fn levels(solver: &mut Solver, games: u64) {
    let opponents: Vec<Contender> =
        [Blocker, Plain(4)].into_iter().chain(Level::ALL.map(Computer)).collect();
    println!("Percentage of the points that each row takes, over {games} games:\n");
    print!("{:10}", "");
    opponents[..7].iter().for_each(|opponent| print!("{opponent:>10}"));
    for level in Level::ALL {
        print!("\n{level:10}");
        for &opponent in opponents.iter().take_while(|&&opponent| opponent != Computer(level)) {
            print!(
                "{:10.1}",
                sparring::score(Variant::CLASSIC, solver, [Computer(level), opponent], games)
            );
        }
    }
    println!();
}

fn openings(solver: &mut Solver, games: u64) {
    println!("Percentage of discs 1 to 6 in columns 3 to 5 (in column 4), over {games} games:\n");
    for level in Level::ALL {
        print!("{level:10}");
        for shares in sparring::openings::<6>(solver, level, games) {
            print!("{:6.0} ({:3.0})", shares[2..5].iter().sum::<f64>(), shares[3]);
        }
        println!();
    }
}

fn lines(solver: &mut Solver, games: u64) {
    let (lines, seeds) = (games / 10, games / 2);
    println!("Percentage of {seeds} seeds lost to the best of {lines} memorised lines:\n");
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        println!("{level:10}{:10.0}", sparring::worst_memorised_loss(solver, level, lines, seeds));
    }
}

fn matching(solver: &mut Solver, games: u64) {
    println!("Percentage of the points that \"Match me\" takes in {games} games, after ten:\n");
    for rival in [Blocker, Computer(Level::Easy), Computer(Level::Medium), Computer(Level::Hard)] {
        println!("{rival:10}{:10.1}", sparring::matched_score(solver, rival, games));
    }
}

fn presets(solver: &mut Solver, games: u64) {
    println!(
        "Percentage of the points that each level takes from the one below, in {games} games:\n"
    );
    print!("{:10}", "");
    Level::ALL[1..5].iter().for_each(|level| print!("{level:>10}"));
    for preset in Preset::ALL.iter().filter(|&&preset| preset != Preset::Classic) {
        print!("\n{:10}", format!("{preset:?}"));
        for &[weaker, stronger] in Level::ALL[..5].array_windows() {
            let players = [Computer(stronger), Computer(weaker)];
            print!("{:10.1}", sparring::score(preset.variant(), solver, players, games));
        }
    }
    println!();
}

fn top(solver: &mut Solver, games: u64) {
    println!("Percentage of the points that the top level takes, in {games} games:\n");
    let rivals = [Computer(Level::Expert), Plain(8), MonteCarlo(10_000)];
    print!("{:10}", "");
    rivals.iter().for_each(|rival| print!("{rival:>10}"));
    for (preset, count) in [
        (Preset::Little, 1),
        (Preset::PopOut, 1),
        (Preset::Big, 3),
        (Preset::Wide, 3),
        (Preset::Five, 1),
    ] {
        print!("\n{:10}", format!("{preset:?}"));
        for &rival in &rivals[..count] {
            let players = [Computer(Level::Perfect), rival];
            print!("{:10.1}", sparring::score(preset.variant(), solver, players, games));
        }
    }
    println!();
}
