//! The solver as a library: who wins a position, and what each column is worth.
//!
//! `cargo run --release --no-default-features --example solve 4453`

use std::{env, error::Error};

use connect4::{
    engine::{Cancel, Solver},
    rules::{Column, Game},
};

fn main() -> Result<(), Box<dyn Error>> {
    let game: Game = env::args().nth(1).as_deref().unwrap_or("4453").parse()?;
    let mut solver = Solver::new();
    // Another thread could stop the searches by calling `cancel()` on a clone of this.
    let cancel = Cancel::default();

    println!("{game}: {}", solver.score(&game, &cancel)?.forecast(&game));
    for (column, score) in Column::ALL.into_iter().zip(solver.column_scores(&game, &cancel)?) {
        match score {
            Some(score) => println!("column {column}: {}", score.forecast(&game)),
            None => println!("column {column}: cannot be played"),
        }
    }
    Ok(())
}
