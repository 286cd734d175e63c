//! Who is playing: names, colours, and who chooses each seat's moves.

use std::{fmt, str::FromStr};

use super::{Colour, PlayerName};
use crate::{engine::Level, rules::Player};

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Controller {
    /// A person at this device.
    Person,
    Computer(Level),
    /// The computer, at a strength that follows the person's.
    Matching,
    /// A person elsewhere.
    Remote,
}

impl Controller {
    /// The opponents that can be picked. A friend far away is invited instead.
    pub fn choices() -> impl Iterator<Item = Self> {
        [Self::Person].into_iter().chain(Level::ALL.map(Self::Computer)).chain([Self::Matching])
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Person | Self::Matching | Self::Remote => None,
        }
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Matching)
    }
}

/// As on the command line and in a save.
impl fmt::Display for Controller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
            Self::Matching => f.write_str("match"),
            Self::Remote => f.write_str("remote"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the opponents are {}", Vec::from_iter(Controller::choices().map(|c| c.to_string())).join(", "))]
pub struct UnknownOpponent;

impl FromStr for Controller {
    type Err = UnknownOpponent;

    fn from_str(text: &str) -> Result<Self, UnknownOpponent> {
        let is_named = |choice: &Self| choice.to_string().eq_ignore_ascii_case(text);
        Self::choices().find(is_named).ok_or(UnknownOpponent)
    }
}

/// The two players' colours, which always differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourPair([Colour; 2]);

impl ColourPair {
    pub fn new(pair: [Colour; 2]) -> Option<Self> {
        (pair[0] != pair[1]).then_some(Self(pair))
    }

    pub fn both(self) -> [Colour; 2] {
        self.0
    }
}

/// Both players of one game. Player 1 is always a person at this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    pub names: [PlayerName; 2],
    /// `None` until someone chooses: the default pair depends on the opponent.
    pub colours: Option<ColourPair>,
    pub opponent: Controller,
    /// The number that player 1 goes by. Someone who joins a friend's game is "Player 2" on both
    /// of their screens.
    pub own_number: Player,
}

impl Default for Seats {
    fn default() -> Self {
        Self::against(Controller::Computer(Level::Medium))
    }
}

impl Seats {
    pub fn against(opponent: Controller) -> Self {
        Self { names: Default::default(), colours: None, opponent, own_number: Player::One }
    }

    pub fn controller(&self, player: Player) -> Controller {
        match player {
            Player::One => Controller::Person,
            Player::Two => self.opponent,
        }
    }

    /// The one person at this device, if the other player is the computer or far away.
    pub fn lone_person(&self) -> Option<Player> {
        (self.opponent != Controller::Person).then_some(Player::One)
    }

    pub fn chosen_name(&self, player: Player) -> Option<&str> {
        self.names[player.index()].chosen()
    }

    /// The number in the default name of `player`.
    pub fn number_of(&self, player: Player) -> Player {
        match player {
            Player::One => self.own_number,
            Player::Two => self.own_number.other(),
        }
    }

    pub fn rename(&mut self, player: Player, name: PlayerName) {
        self.names[player.index()] = name;
    }

    pub fn colour(&self, player: Player) -> Colour {
        self.pair()[player.index()]
    }

    fn pair(&self) -> [Colour; 2] {
        match self.colours {
            Some(ColourPair(pair)) => pair,
            None if self.opponent.is_computer() => [Colour::Blue, Colour::Green],
            None => [Colour::Red, Colour::Blue],
        }
    }

    /// Taking the other player's colour swaps the two.
    pub fn recolour(&mut self, player: Player, colour: Colour) {
        let mut pair = self.pair();
        if pair[player.other().index()] == colour {
            pair.reverse();
        }
        pair[player.index()] = colour;
        self.colours = Some(ColourPair(pair));
    }

    /// Keeps the present colours, whoever the opponent becomes.
    pub fn pin_colours(&mut self) {
        self.colours = Some(ColourPair(self.pair()));
    }
}
