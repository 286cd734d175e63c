//! `connect4 show`: a position's grid and outcome.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};

use super::{Error, board, position::PositionArguments};
use crate::{
    rules::{Cell, Game, Outcome, Player, Position},
    session::Seats,
    text::Counting,
    words,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    /// Print JSON with moves, outcome and winning_cells, and made_up for a board
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { position: given, json }: &Arguments) -> Result<(), Error> {
    let position = given.read()?;
    let text =
        if *json { to_json(&position, given.written.counting()) } else { to_text(position.game()) };
    if AutoStream::choice(&io::stdout()) == ColorChoice::Never {
        // In one write, so that a program never reads the grid without the line beneath it.
        io::stdout().write_all(format!("{}\n", strip_str(&text)).as_bytes())?;
    } else {
        writeln!(anstream::stdout(), "{text}")?;
    }
    Ok(())
}

fn to_text(game: &Game) -> String {
    let seats = Seats::default();
    let outcome = match game.outcome() {
        Some(outcome) => words::result(&seats, outcome),
        None => words::to_move(&seats, game.to_move()),
    };
    format!("{}\n{outcome}", board::text(game.grid(), &seats))
}

fn to_json(position: &Position, counting: Counting) -> String {
    let game = position.game();
    let digits: String = game.actions().iter().map(|&action| counting.action(action)).collect();
    let outcome = match game.outcome() {
        None => "ongoing",
        Some(Outcome::Win(Player::One)) => "player1",
        Some(Outcome::Win(Player::Two)) => "player2",
        Some(Outcome::Draw) => "draw",
    };
    let winning_cells: Vec<String> = game.winning_cells().iter().map(Cell::to_string).collect();
    let mut json =
        serde_json::json!({ "moves": digits, "outcome": outcome, "winning_cells": winning_cells });
    if position.made_up() > 0 {
        json["made_up"] = position.made_up().into();
    }
    json.to_string()
}
