//! All that is stored of an online game, whichever way its moves travel.

use serde::{Deserialize, Serialize};

use super::{Code, LinkGame, Room, Round, SeatState};
use crate::{
    rules::Player,
    session::{GameId, PlayedGame},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub transport: Transport,
    /// The number of the last game whose result the player has been shown.
    pub result_seen: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Transport {
    Server(SeatState),
    Links(LinkGame),
}

impl SavedGame {
    /// The state of the seat, if the game is on a server.
    pub fn on_server(&self) -> Option<&SeatState> {
        if let Transport::Server(state) = &self.transport { Some(state) } else { None }
    }

    /// `None` for a watcher.
    pub fn seat(&self) -> Option<Player> {
        match &self.transport {
            Transport::Server(state) => state.seat,
            Transport::Links(game) => Some(game.seat),
        }
    }

    /// `None` until the server has made the room.
    pub fn code(&self) -> Option<Code> {
        match &self.transport {
            Transport::Server(state) => state.code(),
            Transport::Links(game) => Some(game.id),
        }
    }

    /// The room without what a server has yet to agree to.
    pub fn confirmed_room(&self) -> Option<&Room> {
        match &self.transport {
            Transport::Server(state) => state.room.as_ref(),
            Transport::Links(game) => Some(&game.room),
        }
    }

    /// The games with a confirmed result, the older first.
    pub fn finished_rounds(&self) -> impl Iterator<Item = &Round> {
        let rounds = self.confirmed_room().into_iter().flat_map(Room::rounds);
        rounds.filter(|round| round.result().is_some())
    }

    /// One of the room's games, as the history has it.
    pub fn played(&self, room: &Room, round: &Round) -> PlayedGame {
        // An export shows the id, so it has a hash of the code: FNV-1a, which will never change.
        let hash = self
            .code()
            .iter()
            .flat_map(|code| code.as_str().bytes())
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let side = self.seat().map_or(0, Player::number);
        let id = GameId(format!("online-{hash:08x}-{}-{side}", round.number));
        let corrections = match &self.transport {
            Transport::Server(_) => 0,
            Transport::Links(game) => game.corrections,
        };
        // A take-back or a correction removes at most two moves, each of which was also played.
        let removals = u64::from(round.undone) + u64::from(corrections);
        let revision = round.game.moves().len() as u64 + 4 * removals;
        // Someone who may join sees the board from the free seat.
        let me = self.seat().or(room.guest.is_none().then_some(Player::Two));
        let played = PlayedGame::of(round.game.clone(), room.seats(me));
        PlayedGame { id: Some(id), revision, ruling: round.ruling(), ..played }
    }
}
