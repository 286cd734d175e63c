//! The six colours that a player can choose from.

use std::{fmt, str::FromStr};

/// A player's colour. No two share an initial, which is the disc in the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    pub const fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Green => "green",
            Self::Red => "red",
            Self::Purple => "purple",
            Self::Orange => "orange",
            Self::White => "white",
        }
    }

    pub const fn initial(self) -> char {
        self.name().as_bytes()[0].to_ascii_uppercase() as char
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the colours are {}", Colour::ALL.map(Colour::name).join(", "))]
pub struct UnknownColour;

impl FromStr for Colour {
    type Err = UnknownColour;

    fn from_str(text: &str) -> Result<Self, UnknownColour> {
        Self::ALL
            .into_iter()
            .find(|colour| colour.name().eq_ignore_ascii_case(text))
            .ok_or(UnknownColour)
    }
}
