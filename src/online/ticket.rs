//! What a player keeps of one room from one run to the next.

use serde::{Deserialize, Serialize};

use super::{
    Address, Code, Link, Profile, Request, Room, Round, Secret, played,
    protocol::{Greeting, VERSION},
};
use crate::{rules::Player, session::PlayedGame};

/// Plain data, to be saved whenever it changes. It holds the seat's secret, so it belongs in no
/// link, log or export. A field can be added, with a default, but never changed or removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub server: Address,
    secret: Secret,
    pub(super) door: Door,
    pub(super) seat: Option<Player>,
    /// As the server last sent it.
    pub(super) room: Option<Room>,
    /// Asked and not yet answered, oldest first.
    pub(super) pending: Vec<Request>,
    /// The number of the last game whose result the player has been shown.
    pub(super) result_seen: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Door {
    /// The room is yet to be made, or the reply that named it was lost.
    Invite {
        profile: Profile,
        first: Player,
    },
    Code(Code),
}

impl Ticket {
    /// For a new room, with this player in seat 1.
    pub fn invite(server: Address, profile: Profile, first: Player) -> Self {
        Self::new(server, Door::Invite { profile: profile.fitted(), first })
    }

    /// For someone else's room. Opening it takes no seat: [`Command::Join`](super::Command) does.
    pub fn visit(link: Link) -> Self {
        Self::new(link.server, Door::Code(link.code))
    }

    fn new(server: Address, door: Door) -> Self {
        let secret = Secret::random();
        Self { server, secret, door, seat: None, room: None, pending: Vec::new(), result_seen: 0 }
    }

    /// The invitation, once the server has made the room.
    pub fn link(&self) -> Option<Link> {
        match self.door {
            Door::Code(code) => Some(Link { server: self.server.clone(), code }),
            Door::Invite { .. } => None,
        }
    }

    /// `None` for a watcher.
    pub fn seat(&self) -> Option<Player> {
        self.seat
    }

    /// The room as far as the server has committed it.
    pub fn confirmed(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// The room to show: with this player's requests made, as if the server had agreed.
    pub fn room(&self) -> Option<Room> {
        // A seat is never assumed, because someone else may be asking for it too.
        let assumed = self.pending.iter().filter(|request| !matches!(request, Request::Join(_)));
        let apply = |room: Room, request| room.after(self.seat, request).unwrap_or(room);
        Some(assumed.fold(self.room.clone()?, apply))
    }

    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.room().and_then(|room| room.to_move()) == self.seat
    }

    /// What the server has yet to answer.
    pub fn pending(&self) -> &[Request] {
        &self.pending
    }

    /// The oldest committed result that has not been marked as seen, however long ago it came.
    pub fn unseen_result(&self) -> Option<&Round> {
        let room = self.room.as_ref()?;
        let mut rounds = room.previous.iter().chain([&room.round]);
        rounds.find(|round| round.number > self.result_seen && round.outcome().is_some())
    }

    /// One of the room's games as the session and the history have it, where player 1 is the person
    /// at this device. So for the guest the two sides change places.
    pub fn played(&self, round: &Round) -> Option<PlayedGame> {
        Some(played::as_seen_from(self.seat, self.link()?.code, self.room.as_ref()?, round))
    }

    pub(super) fn greeting(&self, away: bool) -> Greeting {
        let (protocol, secret) = (VERSION, self.secret);
        match self.door.clone() {
            Door::Invite { profile, first } => {
                Greeting::Invite { protocol, secret, profile, first }
            }
            Door::Code(code) => Greeting::Hello { protocol, code, secret: Some(secret), away },
        }
    }
}
