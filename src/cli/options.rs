//! The options that the window and the terminal game share.

use clap::{Args, builder::TypedValueParser};

use super::{Error, position, variant::VariantArguments};
use crate::{
    rules::{Conventions, Player, Symbol},
    session::{Colour, Controller, Options, PlayerName},
    words::say,
};

#[derive(Args)]
pub struct GameArguments {
    /// human, beginner, easy, medium, hard, expert, perfect or match [default: medium]
    #[arg(long)]
    opponent: Option<Controller>,
    /// Start from these moves, such as 4453, or from a link or a board
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    position: Option<String>,
    /// Which of that board's discs moved first
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true, requires = "position")]
    opener: Option<Symbol>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Player 1's name, of at most 24 characters
    #[arg(long, value_name = "NAME")]
    name1: Option<String>,
    /// Player 2's name
    #[arg(long, value_name = "NAME")]
    name2: Option<String>,
    /// Player 1's colour: blue, green, red, purple, orange or white
    #[arg(long, value_name = "COLOUR", alias = "color1")]
    colour1: Option<Colour>,
    /// Player 2's colour
    #[arg(long, value_name = "COLOUR", alias = "color2")]
    colour2: Option<Colour>,
    /// Who starts: player 1 or 2 [default: 1]
    #[arg(long, value_name = "PLAYER", value_parser = player_number())]
    first: Option<Player>,
    #[command(flatten)]
    variant: VariantArguments,
}

fn player_number() -> impl TypedValueParser<Value = Player> {
    clap::value_parser!(u8)
        .try_map(|number| Player::from_number(number.into()).ok_or("the players are 1 and 2"))
}

/// Read here, because clap would echo a refused name with all that it was refused for.
fn name(text: &str) -> PlayerName {
    text.parse().unwrap_or_else(|error| position::refuse(error))
}

impl GameArguments {
    pub fn into_options(self) -> Result<Options, Error> {
        if let Some(colour) = self.colour1.filter(|_| self.colour1 == self.colour2) {
            return Err(Error::Message(say!("terminal-same-colours", colour = colour.name())));
        }
        let variant = self.variant.given().unwrap_or_else(|error| position::refuse(error));
        let conventions =
            Conventions::default().opener(self.opener).variant(variant.unwrap_or_default());
        let position = self.position.map(|text| position::read(&text, conventions));
        Ok(Options {
            opponent: self.opponent,
            names: [self.name1, self.name2].map(|text| text.as_deref().map(name)),
            colours: [self.colour1, self.colour2],
            starter: self.first,
            variant,
            position,
            seed: self.seed,
        })
    }
}
