//! `connect4 show`: a position's grid and outcome.

use std::io::{self, Write};

use super::board;
use crate::{
    rules::{Cell, Game, Outcome, Player},
    session::Seats,
    words,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The moves, such as 4453, or a link; - is the empty grid
    moves: Game,
    /// Print JSON with moves, outcome and winning_cells
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { moves: game, json }: &Arguments) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    if *json {
        return writeln!(out, "{}", to_json(game));
    }
    let seats = Seats::default();
    let outcome = match game.outcome() {
        Some(outcome) => words::result(&seats, outcome),
        None => words::to_move(&seats, game.to_move()),
    };
    writeln!(out, "{}\n{outcome}", board::text(game.grid(), &seats))
}

fn to_json(game: &Game) -> serde_json::Value {
    let digits: String = game.moves().iter().map(|played| played.cell.column.to_string()).collect();
    let outcome = match game.outcome() {
        None => "ongoing",
        Some(Outcome::Win(Player::One)) => "player1",
        Some(Outcome::Win(Player::Two)) => "player2",
        Some(Outcome::Draw) => "draw",
    };
    let winning_cells: Vec<String> = game.winning_cells().iter().map(Cell::to_string).collect();
    serde_json::json!({ "moves": digits, "outcome": outcome, "winning_cells": winning_cells })
}
