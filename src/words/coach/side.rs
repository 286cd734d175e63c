//! How a sentence refers to a player.

use std::fmt;

use crate::{rules::Player, session::Seats, words::capitalised};

/// "You" for the lone person, otherwise the colour: unlike a name, it is short and on the board.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    seats: &'a Seats,
    player: Player,
}

impl<'a> Side<'a> {
    pub fn new(seats: &'a Seats, player: Player) -> Self {
        Self { seats, player }
    }

    pub fn other(self) -> Self {
        Self { player: self.player.other(), ..self }
    }

    /// "you win" or "Green wins".
    pub fn does(self, verb: &str) -> String {
        format!("{self} {}", self.verb(verb))
    }

    /// "win" or "wins".
    pub fn verb(self, verb: &str) -> String {
        match verb {
            _ if self.is_you() => verb.to_owned(),
            "have" => "has".to_owned(),
            _ => format!("{verb}s"),
        }
    }

    /// "your" or "Green's".
    pub fn possessive(self) -> String {
        if self.is_you() { "your".to_owned() } else { format!("{self}'s") }
    }

    fn is_you(self) -> bool {
        self.seats.lone_person() == Some(self.player)
    }
}

impl fmt::Display for Side<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_you() {
            f.write_str("you")
        } else {
            f.write_str(&capitalised(self.seats.colour(self.player)))
        }
    }
}
