//! Who is playing: names, colours, and a person or the computer in seat 2.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Colour, Name};
use crate::{engine::Level, rules::Player};

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Controller {
    Person,
    Computer(Level),
}

impl Controller {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Person].into_iter().chain(Level::ALL.map(Self::Computer))
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl fmt::Display for Controller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the opponents are {}", Controller::all().map(String::from).collect::<Vec<_>>().join(", "))]
pub struct UnknownOpponent;

impl FromStr for Controller {
    type Err = UnknownOpponent;

    fn from_str(text: &str) -> Result<Self, UnknownOpponent> {
        Self::all().find(|seat| seat.to_string().eq_ignore_ascii_case(text)).ok_or(UnknownOpponent)
    }
}

impl TryFrom<String> for Controller {
    type Error = UnknownOpponent;

    fn try_from(text: String) -> Result<Self, UnknownOpponent> {
        text.parse()
    }
}

impl From<Controller> for String {
    fn from(seat: Controller) -> Self {
        seat.to_string()
    }
}

/// The two players' colours, which always differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Colour; 2]")]
struct ColourPair([Colour; 2]);

impl TryFrom<[Colour; 2]> for ColourPair {
    type Error = &'static str;

    fn try_from(pair: [Colour; 2]) -> Result<Self, Self::Error> {
        (pair[0] != pair[1]).then_some(Self(pair)).ok_or("both players have the same colour")
    }
}

/// Both players. Player 1 is always a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    names: [Name; 2],
    /// `None` until someone chooses: the default pair depends on the opponent.
    colours: Option<ColourPair>,
    pub opponent: Controller,
}

impl Default for Seats {
    fn default() -> Self {
        Self::against(Controller::Computer(Level::Medium))
    }
}

impl Seats {
    pub fn against(opponent: Controller) -> Self {
        Self { names: Default::default(), colours: None, opponent }
    }

    pub fn seat(&self, player: Player) -> Controller {
        match player {
            Player::One => Controller::Person,
            Player::Two => self.opponent,
        }
    }

    /// The one person at the board, if the other player is the computer.
    pub fn lone_person(&self) -> Option<Player> {
        self.opponent.level().map(|_| Player::One)
    }

    pub fn chosen_name(&self, player: Player) -> Option<&str> {
        self.names[player.index()].chosen()
    }

    pub fn rename(&mut self, player: Player, name: Name) {
        self.names[player.index()] = name;
    }

    pub fn colour(&self, player: Player) -> Colour {
        self.colours()[player.index()]
    }

    fn colours(&self) -> [Colour; 2] {
        match (self.colours, self.opponent) {
            (Some(ColourPair(pair)), _) => pair,
            (None, Controller::Person) => [Colour::Red, Colour::Blue],
            (None, Controller::Computer(_)) => [Colour::Blue, Colour::Green],
        }
    }

    /// Taking the other player's colour swaps the two.
    pub fn recolour(&mut self, player: Player, colour: Colour) {
        let mut pair = self.colours();
        if pair[player.other().index()] == colour {
            pair.reverse();
        }
        pair[player.index()] = colour;
        self.colours = Some(ColourPair(pair));
    }

    /// Keeps the present colours, whoever the opponent becomes.
    pub fn pin_colours(&mut self) {
        self.colours = Some(ColourPair(self.colours()));
    }
}
