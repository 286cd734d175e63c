//! Why a room or its server says no.

use serde::{Deserialize, Serialize};

/// Its `Display`, in `words`, is a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    // The rules of the room.
    SeatTaken,
    /// The host took the invitation back before anyone joined.
    Withdrawn,
    NotSeated,
    NoOpponent,
    NotYourTurn,
    ColumnFull,
    /// The board or its rules have no such move.
    IllegalMove,
    GameOver,
    GameNotOver,
    Late,
    NothingToTakeBack,
    AlreadyDeclined,
    NotAsked,

    // Tournaments.
    NotOrganiser,
    /// A tournament's games have no take-backs, no rematch and no change of name.
    NotInTournament,
    TournamentFull,
    TournamentOver,
    TooFewPlayers,
    Removed,

    /// An alert's address is not one of the push services that the server sends to.
    UnknownPushService,
    // The connection.
    NoSuchRoom,
    Damaged,
    ClientTooOld,
    ServerTooOld,
    BadMessage,
    /// The page came from a site that the server does not allow.
    WrongOrigin,
    /// The database cannot be reached.
    Unavailable,
    /// The database can be read but not written: it is full, or read-only.
    CannotStore,
    // The limits.
    TooLarge,
    TooFast,
    TooSlow,
    NotReading,
    TooManyRooms,
    TooManyTournaments,
    TooManyWrongCodes,
    TooManyWatchers,
    TooManySockets,
    /// A reason that a newer server has.
    #[serde(other)]
    Unknown,
}

impl Refusal {
    /// Whether a client should try the same thing again by itself. Never for wrong codes: each
    /// repeat of one would use up a try that a classmate with the right code is waiting for.
    pub fn should_retry(self) -> bool {
        matches!(
            self,
            Self::Unavailable
                | Self::CannotStore
                | Self::TooFast
                | Self::TooSlow
                | Self::NotReading
                | Self::TooManyRooms
                | Self::TooManyTournaments
                | Self::TooManyWatchers
                | Self::TooManySockets
        )
    }
}
