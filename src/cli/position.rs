//! The arguments that say how positions are written, and the one that gives a position.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Read},
};

use anstream::adapter::strip_str;
use clap::error::ErrorKind;

use super::{Error, stderr, variant::VariantArguments};
use crate::{
    rules::{Game, Position},
    text::{Conventions, Counting, MAX_POSITION_BYTES, Symbol},
    words::say,
};

#[derive(clap::Args, Clone)]
pub struct ConventionArguments {
    /// Moves count the columns from 0 to 6, as they are read and as they are printed
    #[arg(long)]
    zero_based: bool,
    /// Which of a board's discs moved first [default: the one with more, or else 1, x, red, or
    /// blue against green]
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    opener: Option<Symbol>,
    #[command(flatten)]
    variant: VariantArguments,
}

impl ConventionArguments {
    pub fn counting(&self) -> Counting {
        if self.zero_based { Counting::FromZero } else { Counting::FromOne }
    }

    pub fn conventions(&self) -> Conventions {
        let variant = self.variant.variant().unwrap_or_else(|error| refuse(error));
        Conventions::default().counting(self.counting()).opener(self.opener).variant(variant)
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
    let reading = conventions.read_with_assumptions(text);
    let reading = reading.unwrap_or_else(|error| refuse(format!("invalid position: {error}")));
    for assumption in reading.assumptions {
        stderr::tell(say!("terminal-note", message = assumption));
    }
    reading.position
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
    Ok(text_of(&bytes))
}

/// The bytes as text. A grid loses the colours that `show` may have given it.
pub fn text_of(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    if text.contains("|\x1b[") { strip_str(&text).to_string() } else { text.into_owned() }
}
