//! The six colours that a player can choose from.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, IntoStaticStr};

/// A player's colour. No two share an initial, which is the disc in the terminal.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    SerializeDisplay,
    DeserializeFromStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownColour, parse_err_fn = unknown)]
pub enum Colour {
    Blue,
    Green,
    Red,
    Purple,
    Orange,
    White,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Blue, Self::Green, Self::Red, Self::Purple, Self::Orange, Self::White];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn initial(self) -> char {
        self.name().as_bytes()[0].to_ascii_uppercase() as char
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the colours are {}", Colour::ALL.map(Colour::name).join(", "))]
pub struct UnknownColour;

fn unknown(_: &str) -> UnknownColour {
    UnknownColour
}
