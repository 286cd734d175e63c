//! `connect4 build-openings`: writes `assets/openings.txt` to standard output.

use std::io::Write;

use super::Error;
use crate::{
    coach::{
        CoachError,
        openings::{self, Side},
    },
    engine::{Cancel, Solver},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many positions the first player learns
    #[arg(long, default_value_t = 300)]
    first: usize,
    /// How many the second player learns
    #[arg(long, default_value_t = 60)]
    second: usize,
}

pub fn run(&Arguments { first, second }: &Arguments) -> Result<(), Error> {
    let (mut solver, mut out) = (Solver::new(), anstream::stdout().lock());
    for (side, size) in Side::BOTH.into_iter().zip([first, second]) {
        let entries = openings::build(&mut solver, side, size, &Cancel::default());
        for entry in entries.map_err(CoachError::from)? {
            writeln!(out, "{entry}")?;
        }
    }
    Ok(())
}
