//! Why a link, a code or a request was not accepted.

use std::fmt;

use super::say;
use crate::session::online::{InvitationError, Refusal, Tournament};

impl fmt::Display for InvitationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::CodeLength => say!("online-code-length"),
            Self::CodeCharacter(stray) => {
                say!("online-code-character", character = stray.escape_debug().to_string())
            }
            Self::Address => say!("online-link-address"),
            Self::NoCode => say!("online-link-no-code"),
            Self::NoServer => say!("online-link-no-server"),
            Self::DamagedLink => say!("online-link-damaged"),
        })
    }
}

impl std::error::Error for InvitationError {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::SeatTaken => say!("online-refusal-seat-taken"),
            Self::Withdrawn => say!("online-refusal-withdrawn"),
            Self::NotSeated => say!("online-refusal-not-seated"),
            Self::NoOpponent => say!("online-refusal-no-opponent"),
            Self::NotYourTurn => say!("online-refusal-not-your-turn"),
            Self::ColumnFull => say!("online-refusal-column-full"),
            Self::IllegalMove => say!("online-refusal-illegal-move"),
            Self::GameOver => say!("online-refusal-game-over"),
            Self::GameNotOver => say!("online-refusal-game-not-over"),
            Self::Late => say!("online-refusal-late"),
            Self::NothingToTakeBack => say!("online-refusal-nothing-to-take-back"),
            Self::AlreadyDeclined => say!("online-refusal-already-declined"),
            Self::NotAsked => say!("online-refusal-not-asked"),
            Self::NotOrganiser => say!("online-refusal-not-organiser"),
            Self::NotInTournament => say!("online-refusal-not-in-tournament"),
            Self::TournamentFull => {
                say!("online-refusal-tournament-full", players = Tournament::MOST_PLAYERS)
            }
            Self::TournamentOver => say!("online-refusal-tournament-over"),
            Self::TooFewPlayers => say!("online-refusal-too-few-players"),
            Self::Removed => say!("tournament-you-removed"),
            Self::UnknownPushService => say!("online-refusal-unknown-push-service"),
            Self::TooManyTournaments => say!("online-refusal-too-many-tournaments"),
            Self::NoSuchRoom => say!("online-refusal-no-such-room"),
            Self::Damaged => say!("online-refusal-damaged"),
            Self::ClientTooOld => say!("online-refusal-client-too-old"),
            Self::ServerTooOld => say!("online-refusal-server-too-old"),
            Self::BadMessage => say!("online-refusal-bad-message"),
            Self::WrongOrigin => say!("online-refusal-wrong-origin"),
            Self::Unavailable => say!("online-refusal-unavailable"),
            Self::CannotStore => say!("online-refusal-cannot-store"),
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
