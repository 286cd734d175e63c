//! The arguments that say how positions are written, and the one that gives a position.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Read},
};

use clap::error::ErrorKind;

use super::Error;
use crate::rules::{Conventions, Counting, Game, MAX_POSITION_BYTES, Position, Symbol};

#[derive(clap::Args)]
pub struct ConventionArguments {
    /// Moves count the columns from 0 to 6, as they are read and as they are printed
    #[arg(long)]
    zero_based: bool,
    /// Which of a board's discs moved first [default: the one with more, or else 1, x, red, or
    /// blue against green]
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    opener: Option<Symbol>,
}

impl ConventionArguments {
    pub fn counting(&self) -> Counting {
        if self.zero_based { Counting::FromZero } else { Counting::FromOne }
    }

    pub fn conventions(&self) -> Conventions {
        Conventions::default().counting(self.counting()).opener(self.opener)
    }
}

#[derive(clap::Args)]
pub struct PositionArguments {
    /// Moves such as 4453, a link or a board; - is the empty grid [default: standard input]
    #[arg(allow_hyphen_values = true, value_parser = not_an_option)]
    moves: Option<String>,
    #[command(flatten)]
    pub written: ConventionArguments,
}

/// A board may start with `-1`, so clap hands over mistyped options too.
fn not_an_option(text: &str) -> Result<String, &'static str> {
    let name = text.trim_start_matches('-');
    let is_option =
        name != text && name.starts_with(char::is_alphabetic) && !text.contains(['\n', ' ']);
    if is_option && !text.ends_with('-') { Err("there is no such option") } else { Ok(text.into()) }
}

impl PositionArguments {
    pub fn read(&self) -> Result<Position, Error> {
        let text = self.moves.clone().map_or_else(piped_text, Ok)?;
        Ok(read(&text, self.written.conventions()))
    }

    /// The position, if it is a game that somebody played in that order.
    pub fn read_played(&self) -> Result<Game, Error> {
        let position = self.read()?;
        if position.made_up() > 0 {
            refuse(
                "a board has no order of moves to review, and one made up for it was never played \
                 (give the game's own moves, or ask solve -a about the board)",
            );
        }
        Ok(position.into_game())
    }
}

pub fn read(text: &str, conventions: Conventions) -> Position {
    conventions.read(text).unwrap_or_else(|error| refuse(format!("invalid position: {error}")))
}

/// Ends the program as clap does for a bad argument, but without echoing the argument.
pub fn refuse(cause: impl Display) -> ! {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{cause}\n")).exit()
}

fn piped_text() -> Result<String, Error> {
    if io::stdin().is_terminal() {
        refuse("give a position, such as 4453, or pipe one in");
    }
    let mut bytes = Vec::new();
    encoding_rs_io::DecodeReaderBytes::new(io::stdin())
        .take(MAX_POSITION_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
