//! Two seats and their games. This is what the database stores and the server sends, so a field
//! can be added, with a default, but never changed or removed.

mod apply;

use serde::{Deserialize, Serialize};

use super::{Profile, Reaction, Turn};
use crate::{
    rules::{Game, Outcome, Player},
    session::{Colour, ColourPair, Controller, PlayerName, Seats},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Player 1, who invited.
    pub host: Seat,
    /// Player 2, once someone has joined.
    pub guest: Option<Seat>,
    #[serde(rename = "game")]
    pub round: Round,
    /// The game before, for someone who was not looking when it ended.
    pub previous: Option<Round>,
    pub draws: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub name: PlayerName,
    #[serde(with = "super::colour")]
    pub colour: Colour,
    /// With the game on the board, once it is over.
    pub wins: u32,
    /// It lapses when the board changes.
    pub wish: Option<Wish>,
    pub reacted: Option<Reacted>,
}

/// What a player has asked of the other, or told them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wish {
    TakeBack,
    /// They asked, and were told no.
    TakeBackDeclined,
    Rematch,
    NoRematch,
}

/// A player's latest reaction. The count tells a new one from the same one again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reacted {
    pub reaction: Reaction,
    pub count: u32,
}

/// One of a room's games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// From 1.
    pub number: u32,
    #[serde(flatten)]
    pub game: Game,
    /// How many take-backs there have been.
    pub undone: u32,
    pub resigned: Option<Player>,
}

impl Round {
    fn new(number: u32, first: Player) -> Self {
        Self { number, game: Game::new(first), undone: 0, resigned: None }
    }

    /// The result, by a line, a full grid or a resignation.
    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned.map(|loser| Outcome::Win(loser.other())).or_else(|| self.game.outcome())
    }
}

impl Seat {
    pub(super) fn new(profile: &Profile, player: Player, taken: Option<Colour>) -> Self {
        let colour = profile.colour_for(player, taken);
        Self { name: profile.name.clone(), colour, wins: 0, wish: None, reacted: None }
    }
}

impl Room {
    pub fn new(host: &Profile, first: Player) -> Self {
        let host = Seat::new(host, Player::One, None);
        Self { host, guest: None, round: Round::new(1, first), previous: None, draws: 0 }
    }

    pub fn seat(&self, player: Player) -> Option<&Seat> {
        match player {
            Player::One => Some(&self.host),
            Player::Two => self.guest.as_ref(),
        }
    }

    /// The names and colours, for the words of a game between two people. The host is player 1.
    pub fn seats(&self) -> Seats {
        let free = Seat::new(&Profile::default(), Player::Two, Some(self.host.colour));
        let guest = self.guest.as_ref().unwrap_or(&free);
        Seats {
            names: [self.host.name.clone(), guest.name.clone()],
            colours: ColourPair::new([self.host.colour, guest.colour]),
            ..Seats::against(Controller::Person)
        }
    }

    pub fn wish(&self, player: Player) -> Option<Wish> {
        self.seat(player)?.wish
    }

    /// Who may move. Nobody may before the guest has joined, or after the result.
    pub fn to_move(&self) -> Option<Player> {
        let playing = self.guest.is_some() && self.round.outcome().is_none();
        playing.then(|| self.round.game.to_move())
    }

    pub fn turn(&self) -> Turn {
        let Round { number, game, undone, .. } = &self.round;
        Turn { game: *number, number: game.moves().len() + 1, undone: *undone }
    }
}
