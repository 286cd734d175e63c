//! The messages on a socket: one JSON object in each text frame.
//!
//! Within a version, fields, kinds of [`Reply`] and reasons may be added, and a reader passes over
//! what it does not know. Anything else needs a new version. The `protocol` of a greeting and the
//! shape of [`Reply::Bye`] never change, so that any client can be told to update.

use serde::{Deserialize, Serialize};

pub use crate::session::online::Presence;
use crate::{
    rules::{Outcome, Player},
    session::{
        GameResult, Millis,
        online::{
            Code, Profile, PushSubscription, Refusal, Request, Room, RoomSetup, Secret,
            TournamentSetup, TournamentView, Turn,
        },
    },
};

pub const VERSION: u64 = 2;
const OLDEST_VERSION: u64 = 1;

/// Version 1 knows only the classic board with no clock, and would misread anything else.
pub fn check_version(protocol: u64, is_plain_classic: bool) -> Result<(), Refusal> {
    if protocol == 1 && !is_plain_classic { Err(Refusal::ClientTooOld) } else { Ok(()) }
}

/// A client's first message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Greeting {
    /// Make a room and sit in it. The same secret leads to the same room again.
    Invite {
        protocol: u64,
        secret: Secret,
        #[serde(flatten)]
        profile: Profile,
        #[serde(flatten)]
        setup: RoomSetup,
    },
    /// Make a tournament, as its organiser. The same secret leads to the same one again.
    Organise {
        protocol: u64,
        secret: Secret,
        #[serde(flatten)]
        setup: TournamentSetup,
    },
    /// Enter a room or a tournament: in the seat that the secret holds, and otherwise as a watcher.
    Hello {
        protocol: u64,
        code: Code,
        #[serde(default)]
        secret: Option<Secret>,
        #[serde(default)]
        away: bool,
    },
}

/// A message about the connection, and not the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Signal {
    /// Answered by [`Reply::Alive`], because a page cannot see the WebSocket's own pings.
    Probe,
    /// Whether the person is looking at something else. It has no answer.
    Presence { away: bool },
    /// Where to say that it is this seat's turn, or nowhere. Only a refusal has an answer.
    Alerts { subscription: Option<PushSubscription> },
}

/// Any message from a client after its first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Signal(Signal),
    Request(Request),
}

/// A message from the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    /// Sent on entering and at every change.
    Room(Box<Update>),
    /// The same for a tournament.
    Tournament(Box<TournamentUpdate>),
    /// Follows a socket's first room, from version 2 on.
    PushKey {
        key: String,
    },
    AlertsRefused {
        reason: Refusal,
        text: String,
    },
    /// The oldest unanswered request is committed, and the room that shows it has been sent.
    Done,
    /// The oldest unanswered request changed nothing.
    Refused {
        reason: Refusal,
        text: String,
    },
    Alive,
    /// The server is closing the socket.
    Bye {
        reason: Refusal,
        text: String,
        retry: bool,
    },
    #[serde(other)]
    Unknown,
}

/// The whole room, so that there is no missed message to recover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    pub code: Code,
    pub version: u64,
    /// The seat of whoever gets this, or `None` for a watcher.
    pub you: Option<Player>,
    #[serde(flatten)]
    pub presence: Presence,
    pub room: Room,
    // These follow from the room. They spare a bot the rules.
    pub at: Turn,
    pub to_move: Option<Player>,
    pub outcome: OutcomeName,
    /// The server's time, and each player's left at that time. Only a room with a clock has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub now: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_ms: Option<[Millis; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentUpdate {
    #[serde(flatten)]
    pub view: TournamentView,
    pub version: u64,
    pub now: Millis,
    /// The code of the receiver's game that is going on. It spares a bot the search.
    pub your_game: Option<Code>,
}

/// In the words of `connect4 show --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OutcomeName {
    Ongoing,
    Player1,
    Player2,
    Draw,
}

impl Update {
    pub fn new(
        code: Code,
        version: u64,
        you: Option<Player>,
        presence: Presence,
        room: Room,
        now: Millis,
    ) -> Self {
        let outcome = match room.round.result().map(GameResult::outcome) {
            None => OutcomeName::Ongoing,
            Some(Outcome::Win(Player::One)) => OutcomeName::Player1,
            Some(Outcome::Win(Player::Two)) => OutcomeName::Player2,
            Some(Outcome::Draw) => OutcomeName::Draw,
        };
        let (at, to_move) = (room.turn(), room.to_move());
        let left_ms = room.clock.map(|clock| Player::BOTH.map(|player| clock.left(player, now)));
        Self {
            code,
            version,
            you,
            presence,
            room,
            at,
            to_move,
            outcome,
            now: left_ms.and(Some(now)),
            left_ms,
        }
    }
}

/// Why a socket must close, with what a programmer needs to mend a bad message.
#[derive(Debug, PartialEq, Eq)]
pub struct CloseReason {
    pub reason: Refusal,
    detail: Option<String>,
}

impl From<Refusal> for CloseReason {
    fn from(reason: Refusal) -> Self {
        Self { reason, detail: None }
    }
}

impl From<serde_json::Error> for CloseReason {
    fn from(error: serde_json::Error) -> Self {
        Self { reason: Refusal::BadMessage, detail: Some(error.to_string()) }
    }
}

impl From<CloseReason> for Reply {
    fn from(CloseReason { reason, detail }: CloseReason) -> Self {
        let text = detail.unwrap_or_else(|| reason.to_string());
        Self::Bye { reason, text, retry: reason.should_retry() }
    }
}

impl Greeting {
    /// The version is read first and alone, because another one may have changed all the rest.
    pub fn parse(text: &str) -> Result<Self, CloseReason> {
        #[derive(Deserialize)]
        #[serde(expecting = "a hello or an invite")]
        struct Header {
            protocol: u64,
        }
        match serde_json::from_str::<Header>(text)?.protocol {
            ..OLDEST_VERSION => Err(Refusal::ClientTooOld.into()),
            OLDEST_VERSION..=VERSION => Ok(serde_json::from_str(text)?),
            _ => Err(Refusal::ServerTooOld.into()),
        }
    }
}

impl Message {
    pub fn parse(text: &str) -> Result<Self, CloseReason> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object with a type")]
        struct Header {
            r#type: String,
        }
        Ok(match serde_json::from_str::<Header>(text)?.r#type.as_str() {
            "probe" | "presence" | "alerts" => Self::Signal(serde_json::from_str(text)?),
            _ => Self::Request(serde_json::from_str(text)?),
        })
    }
}

pub fn to_text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message is plain data")
}
