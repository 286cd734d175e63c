//! The options that the window and the terminal game share.

use clap::{Args, builder::TypedValueParser};

use super::Error;
use crate::{
    rules::{Game, Player},
    session::{Colour, Controller, Options, PlayerName},
};

#[derive(Args)]
pub struct GameArguments {
    /// human, beginner, easy, medium, hard, expert, perfect or match [default: medium]
    #[arg(long)]
    opponent: Option<Controller>,
    /// Start from these moves, such as 4453, or from a link
    #[arg(long, value_name = "MOVES")]
    position: Option<Game>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Player 1's name, of at most 24 characters
    #[arg(long, value_name = "NAME")]
    name1: Option<PlayerName>,
    /// Player 2's name
    #[arg(long, value_name = "NAME")]
    name2: Option<PlayerName>,
    /// Player 1's colour: blue, green, red, purple, orange or white
    #[arg(long, value_name = "COLOUR", alias = "color1")]
    colour1: Option<Colour>,
    /// Player 2's colour
    #[arg(long, value_name = "COLOUR", alias = "color2")]
    colour2: Option<Colour>,
    /// Who starts: player 1 or 2 [default: 1]
    #[arg(long, value_name = "PLAYER", value_parser = player_number())]
    first: Option<Player>,
}

fn player_number() -> impl TypedValueParser<Value = Player> {
    clap::value_parser!(u8)
        .try_map(|number| Player::from_number(number.into()).ok_or("the players are 1 and 2"))
}

impl GameArguments {
    pub fn into_options(self) -> Result<Options, Error> {
        if let Some(colour) = self.colour1.filter(|_| self.colour1 == self.colour2) {
            return Err(Error::Message(format!("both players cannot be {colour}")));
        }
        Ok(Options {
            opponent: self.opponent,
            names: [self.name1, self.name2],
            colours: [self.colour1, self.colour2],
            starter: self.first,
            position: self.position,
            seed: self.seed,
        })
    }
}
