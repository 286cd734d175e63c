//! Who is being spoken to.

use crate::{
    rules::Player,
    session::{Colour, Seats, Session},
    words::say,
};

/// The players as the coach speaks of them: one may be "you", and the rest go by their colours,
/// which unlike names are short and on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    colours: [Colour; 2],
    you: Option<Player>,
}

impl Voice {
    pub fn new(seats: &Seats, you: Option<Player>) -> Self {
        Self { colours: Player::BOTH.map(|player| seats.colour(player)), you }
    }

    /// The argument for `player` in a message: a key to select on, `you` or their colour.
    pub fn who(self, player: Player) -> &'static str {
        if self.you == Some(player) { "you" } else { self.colour_key(player) }
    }

    pub fn colour_key(self, player: Player) -> &'static str {
        self.colours[player.index()].name()
    }

    /// The colour as a name that stands alone.
    pub fn colour(self, player: Player) -> String {
        say!("coach-colour", colour = self.colour_key(player))
    }
}

/// "You" is the lone person against the computer.
impl From<&Seats> for Voice {
    fn from(seats: &Seats) -> Self {
        Self::new(seats, seats.lone_person())
    }
}

impl From<&Session> for Voice {
    fn from(session: &Session) -> Self {
        Self::new(session.seats(), session.addressee())
    }
}
