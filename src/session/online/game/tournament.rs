//! An entry in the list whose code turned out to be a tournament's.

use serde::{Deserialize, Serialize};

use super::OnlineGame;
use crate::{
    rules::Game,
    session::{
        Millis,
        online::{Code, EntrantStatus, Entry, Pairing, Phase, Role, Tournament},
    },
};

/// A tournament as one person is sent it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentView {
    pub code: Code,
    pub you: Role,
    pub tournament: Tournament,
    /// The round's games as they stand, in the order of its pairings. Players do not get them.
    pub boards: Vec<Game>,
}

impl TournamentView {
    pub fn status(&self) -> Option<EntrantStatus> {
        self.tournament.status(self.you.player?)
    }

    /// The player's game that is going on.
    pub fn own_game(&self) -> Option<&Pairing> {
        self.tournament.game_of(self.you.player?)
    }
}

impl OnlineGame {
    /// `None` until the server has sent it, even if the entry is known to be one.
    pub fn tournament(&self) -> Option<&TournamentView> {
        self.tournament.as_deref()
    }

    pub fn entry(&self) -> Option<Entry> {
        self.saved.on_server()?.entry
    }

    /// Whether the player has more in it than a look: a seat, a part in a tournament, or a request for one.
    pub fn has_a_part(&self) -> bool {
        self.seat().is_some()
            || self.has_unsent()
            || self.entry().is_some_and(|entry| entry.role != Role::default())
    }

    /// The time to the next round, or to the podium, at `now` on the connections' clock.
    pub fn break_left(&self, now: Millis) -> Option<Millis> {
        let Phase::Break { until } = self.tournament()?.tournament.phase else { return None };
        until.checked_sub(self.time?.at(now))
    }
}
