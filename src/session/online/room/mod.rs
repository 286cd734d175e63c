//! Two seats and their games. This is what the database stores and the server sends, so a field
//! can be added, with a default, but never changed or removed.

mod apply;
mod timing;

use serde::{Deserialize, Serialize};

use super::{Code, Profile, Reaction, Turn};
use crate::{
    rules::{Game, Player, Variant},
    session::{
        Clock, Colour, Controller, GameResult, PlayerName, Ruling, Seat, Seats, TimeControl,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Player 1, who invited.
    pub host: RoomSeat,
    /// Player 2, once someone has joined.
    pub guest: Option<RoomSeat>,
    #[serde(rename = "game")]
    pub round: Round,
    /// The game before, for someone who was not looking when it ended.
    pub previous: Option<Round>,
    pub draws: u32,
    /// Whether the host took the invitation back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withdrawn: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// The tournament that it is a game of. It has no take-backs then, and no rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Code>,
}

/// What the host chooses for a new room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomSetup {
    /// Who opens the first game.
    pub first: Player,
    pub board: Variant,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomSeat {
    pub name: PlayerName,
    pub colour: Colour,
    /// With the game on the board, once it is over.
    pub wins: u32,
    /// It lapses when the board changes.
    #[serde(rename = "wish")]
    pub proposal: Option<Proposal>,
    pub reacted: Option<Reacted>,
}

/// What a player has asked of the other, or told them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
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
    /// Any other ending that the board does not show. Read both through [`Self::ruling`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruled: Option<Ruling>,
}

impl Round {
    fn new(number: u32, game: Game) -> Self {
        Self { number, game, undone: 0, resigned: None, ruled: None }
    }

    pub fn ruling(&self) -> Option<Ruling> {
        self.resigned.map(Ruling::Resigned).or(self.ruled)
    }

    pub fn result(&self) -> Option<GameResult> {
        GameResult::of(&self.game, self.ruling())
    }
}

impl RoomSeat {
    pub(super) fn new(profile: &Profile, player: Player, taken: Option<Colour>) -> Self {
        let colour = profile.colour_for(player, taken);
        Self { name: profile.name.clone(), colour, wins: 0, proposal: None, reacted: None }
    }
}

impl Room {
    pub fn new(host: &Profile, RoomSetup { first, board, clock }: RoomSetup) -> Self {
        let (host, round) =
            (RoomSeat::new(host, Player::One, None), Round::new(1, Game::on(board, first)));
        Self {
            host,
            guest: None,
            round,
            previous: None,
            draws: 0,
            withdrawn: false,
            clock: clock.map(Clock::new),
            tournament: None,
        }
    }

    pub fn is_plain_classic(&self) -> bool {
        self.round.game.variant().is_classic() && self.clock.is_none()
    }

    /// The game before, if any, and the game on the board.
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.previous.iter().chain([&self.round])
    }

    pub fn seat(&self, player: Player) -> Option<&RoomSeat> {
        match player {
            Player::One => Some(&self.host),
            Player::Two => self.guest.as_ref(),
        }
    }

    /// The players, as `me` sees them.
    pub fn seats(&self, me: Option<Player>) -> Seats {
        let free = RoomSeat::new(&Profile::default(), Player::Two, Some(self.host.colour));
        Seats::new(Player::BOTH.map(|player| {
            let RoomSeat { name, colour, .. } = self.seat(player).unwrap_or(&free).clone();
            let controller =
                if me == Some(player) { Controller::Person } else { Controller::Remote };
            Seat { name, colour, controller }
        }))
    }

    /// The seats of a tournament's game, for someone who has only the names.
    pub fn watched_seats([host, guest]: [PlayerName; 2]) -> Seats {
        let [host, guest] = [host, guest].map(|name| Profile { name, colour: None });
        let room = Self::new(&host, RoomSetup::default());
        Self { guest: Some(RoomSeat::new(&guest, Player::Two, Some(room.host.colour))), ..room }
            .seats(None)
    }

    pub fn proposal(&self, player: Player) -> Option<Proposal> {
        self.seat(player)?.proposal
    }

    /// Who is waited for. Nobody is before the guest has joined, or after the result.
    pub fn to_move(&self) -> Option<Player> {
        let playing = self.guest.is_some() && self.round.result().is_none();
        playing.then(|| self.round.game.to_move())
    }

    pub fn turn(&self) -> Turn {
        let Round { number, game, undone, .. } = &self.round;
        Turn { game: *number, number: game.moves().len() + 1, undone: *undone }
    }
}
