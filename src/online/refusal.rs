//! Why a server says no.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::say;

/// Its `Display` is a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    // The rules of the room.
    SeatTaken,
    NotSeated,
    NoOpponent,
    NotYourTurn,
    ColumnFull,
    GameOver,
    GameNotOver,
    Late,
    NothingToTakeBack,
    AlreadyDeclined,
    NotAsked,
    // The connection.
    NoSuchRoom,
    Damaged,
    ClientTooOld,
    ServerTooOld,
    BadMessage,
    Unavailable,
    // The limits.
    TooLarge,
    TooFast,
    TooSlow,
    NotReading,
    TooManyRooms,
    TooManyWrongCodes,
    TooManyWatchers,
    TooManySockets,
    /// A reason that a newer server has.
    #[serde(other)]
    Unknown,
}

impl Refusal {
    /// Whether the same thing may succeed later, unchanged.
    pub fn passes(self) -> bool {
        matches!(
            self,
            Self::Unavailable
                | Self::TooFast
                | Self::TooSlow
                | Self::NotReading
                | Self::TooManyRooms
                | Self::TooManyWrongCodes
                | Self::TooManyWatchers
                | Self::TooManySockets
        )
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::SeatTaken => say!("online-refusal-seat-taken"),
            Self::NotSeated => say!("online-refusal-not-seated"),
            Self::NoOpponent => say!("online-refusal-no-opponent"),
            Self::NotYourTurn => say!("online-refusal-not-your-turn"),
            Self::ColumnFull => say!("online-refusal-column-full"),
            Self::GameOver => say!("online-refusal-game-over"),
            Self::GameNotOver => say!("online-refusal-game-not-over"),
            Self::Late => say!("online-refusal-late"),
            Self::NothingToTakeBack => say!("online-refusal-nothing-to-take-back"),
            Self::AlreadyDeclined => say!("online-refusal-already-declined"),
            Self::NotAsked => say!("online-refusal-not-asked"),
            Self::NoSuchRoom => say!("online-refusal-no-such-room"),
            Self::Damaged => say!("online-refusal-damaged"),
            Self::ClientTooOld => say!("online-refusal-client-too-old"),
            Self::ServerTooOld => say!("online-refusal-server-too-old"),
            Self::BadMessage => say!("online-refusal-bad-message"),
            Self::Unavailable => say!("online-refusal-unavailable"),
            Self::TooLarge => say!("online-refusal-too-large"),
            Self::TooFast => say!("online-refusal-too-fast"),
            Self::TooSlow => say!("online-refusal-too-slow"),
            Self::NotReading => say!("online-refusal-not-reading"),
            Self::TooManyRooms => say!("online-refusal-too-many-rooms"),
            Self::TooManyWrongCodes => say!("online-refusal-too-many-wrong-codes"),
            Self::TooManyWatchers => say!("online-refusal-too-many-watchers"),
            Self::TooManySockets => say!("online-refusal-too-many-sockets"),
            Self::Unknown => say!("online-refusal-unknown"),
        })
    }
}

impl std::error::Error for Refusal {}
