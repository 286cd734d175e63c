//! What a player keeps of a room on a server, from one run to the next.

use serde::{Deserialize, Serialize};

use super::{Address, Code, Profile, Request, Role, Room, RoomSetup, Secret, TournamentSetup};
use crate::rules::Player;

/// It holds the seat's secret, so it belongs in no link, log or export.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatState {
    /// The secret is sent here and nowhere else, whatever address a later link names.
    pub server: Address,
    /// Whether the server is the player's own window.
    pub hosted: bool,
    pub secret: Secret,
    pub join: JoinMethod,
    /// `None` for a watcher.
    pub seat: Option<Player>,
    /// As the server last sent it.
    pub room: Option<Room>,
    /// Asked and not yet answered, oldest first.
    pub pending: Vec<Request>,
    /// If the code is a tournament's, and not a room's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entry: Option<Entry>,
}

/// The player's part in a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub role: Role,
    /// How many rounds have had the player's game put on the list.
    pub rounds_seen: usize,
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JoinMethod {
    /// The room is yet to be made, or the reply that named it was lost.
    Invite {
        profile: Profile,
        #[serde(flatten)]
        setup: RoomSetup,
    },
    /// The same for a tournament.
    Organise(TournamentSetup),
    Code(Code),
}

impl SeatState {
    pub(super) fn new(server: Address, secret: Secret, join: JoinMethod) -> Self {
        Self {
            server,
            hosted: false,
            secret,
            join,
            seat: None,
            room: None,
            pending: Vec::new(),
            entry: None,
        }
    }

    pub fn code(&self) -> Option<Code> {
        if let JoinMethod::Code(code) = self.join { Some(code) } else { None }
    }

    /// The room with this player's requests made, as if the server had agreed.
    pub(super) fn expected_room(&self) -> Option<Room> {
        // A seat is never assumed, because someone else may be asking for it too.
        let assumed = self.pending.iter().filter(|request| !matches!(request, Request::Join(_)));
        let apply = |room: Room, request| room.after(self.seat, request).unwrap_or(room);
        Some(assumed.fold(self.room.clone()?, apply))
    }

    /// A reaction is about its moment, and a repeat would count twice, so none is sent again.
    pub(super) fn forget_reactions(&mut self) {
        self.pending.retain(|request| !matches!(request, Request::React { .. }));
    }
}
