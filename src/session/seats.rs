//! Who is playing: names, colours, and who chooses each seat's moves.

use std::{fmt, ops::Index, str::FromStr};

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
    /// A friend online.
    Remote,
}

impl Controller {
    /// The opponents that can be picked. A friend online is invited instead.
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

/// One player of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: PlayerName,
    pub colour: Colour,
    pub controller: Controller,
}

/// Both players of one game. Their colours always differ, and either can be the person here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats([Seat; 2]);

impl Default for Seats {
    fn default() -> Self {
        Self::against(Controller::Computer(Level::Medium))
    }
}

impl Index<Player> for Seats {
    type Output = Seat;

    fn index(&self, player: Player) -> &Seat {
        &self.0[player.index()]
    }
}

impl Seats {
    /// If both want one colour, player 1 gets it.
    pub fn new([one, mut two]: [Seat; 2]) -> Self {
        if two.colour == one.colour {
            two.colour = if one.colour == Colour::Blue { Colour::Red } else { Colour::Blue };
        }
        Self([one, two])
    }

    /// A person here as player 1 and `opponent` as player 2, with the default names and colours.
    pub fn against(opponent: Controller) -> Self {
        let seat = |colour, controller| Seat { name: PlayerName::default(), colour, controller };
        Self(if opponent.is_computer() {
            [seat(Colour::Blue, Controller::Person), seat(Colour::Green, opponent)]
        } else {
            [seat(Colour::Red, Controller::Person), seat(Colour::Blue, opponent)]
        })
    }

    pub fn controller(&self, player: Player) -> Controller {
        self[player].controller
    }

    pub fn colour(&self, player: Player) -> Colour {
        self[player].colour
    }

    pub fn chosen_name(&self, player: Player) -> Option<&str> {
        self[player].name.chosen()
    }

    /// The players who are at this device. Someone who only watches is neither.
    pub fn people(&self) -> impl Iterator<Item = Player> {
        Player::BOTH.into_iter().filter(|&player| self.controller(player) == Controller::Person)
    }

    /// The one person at this device, if the other player is the computer or a friend online.
    pub fn lone_person(&self) -> Option<Player> {
        self.people().next().filter(|_| self.opponent() != Controller::Person)
    }

    /// The player whose device this is: the lone person, or else player 1.
    pub fn owner(&self) -> Player {
        self.people().next().unwrap_or(Player::One)
    }

    /// Who plays against the [`owner`](Self::owner).
    pub fn opponent(&self) -> Controller {
        self.controller(self.owner().other())
    }

    pub fn rename(&mut self, player: Player, name: PlayerName) {
        self.0[player.index()].name = name;
    }

    /// Taking the other player's colour gives them the one that this player had.
    pub fn recolour(&mut self, player: Player, colour: Colour) {
        if self.colour(player.other()) == colour {
            self.0[player.other().index()].colour = self.colour(player);
        }
        self.0[player.index()].colour = colour;
    }

    /// Gives `player`'s discs, in the colour that they have, to somebody else.
    pub(super) fn hand_over(&mut self, player: Player, to: &Seat) {
        self.0[player.index()] = Seat { colour: self.colour(player), ..to.clone() };
    }
}
