//! The messages on a socket: one JSON object in each text frame.
//!
//! Within a version, fields, kinds of [`Reply`] and reasons may be added, and a reader passes over
//! what it does not know. Anything else needs a new version. The `protocol` of a greeting and the
//! shape of [`Reply::Bye`] never change, so that any client can be told to update.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Code, Profile, Refusal, Request, Room, Secret, Turn};
use crate::rules::{Outcome, Player};

pub const VERSION: u64 = 1;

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
        #[serde(default)]
        first: Player,
    },
    /// Enter a room: in the seat that the secret holds, and otherwise as a watcher.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Signal {
    /// Answered by [`Reply::Alive`], because a page cannot see the WebSocket's own pings.
    Probe,
    /// Whether the person is looking at something else. It has no answer.
    Presence { away: bool },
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
    pub outcome: Standing,
}

/// In the words of `connect4 show --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Ongoing,
    Player1,
    Player2,
    Draw,
}

/// Who has a room open and in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub here: [bool; 2],
    pub watchers: u32,
}

impl Update {
    pub fn new(
        code: Code,
        version: u64,
        you: Option<Player>,
        presence: Presence,
        room: Room,
    ) -> Self {
        let outcome = match room.round.outcome() {
            None => Standing::Ongoing,
            Some(Outcome::Win(Player::One)) => Standing::Player1,
            Some(Outcome::Win(Player::Two)) => Standing::Player2,
            Some(Outcome::Draw) => Standing::Draw,
        };
        let (at, to_move) = (room.turn(), room.to_move());
        Self { code, version, you, presence, room, at, to_move, outcome }
    }
}

/// Why a socket must close, with what a programmer needs to mend a bad message.
#[derive(Debug, PartialEq, Eq)]
pub struct Farewell {
    pub reason: Refusal,
    detail: Option<String>,
}

impl From<Refusal> for Farewell {
    fn from(reason: Refusal) -> Self {
        Self { reason, detail: None }
    }
}

impl From<serde_json::Error> for Farewell {
    fn from(error: serde_json::Error) -> Self {
        Self { reason: Refusal::BadMessage, detail: Some(error.to_string()) }
    }
}

impl From<Farewell> for Reply {
    fn from(Farewell { reason, detail }: Farewell) -> Self {
        let text = detail.unwrap_or_else(|| reason.to_string());
        Self::Bye { reason, text, retry: reason.passes() }
    }
}

impl Greeting {
    /// The version is read first and alone, because another one may have changed all the rest.
    pub fn parse(text: &str) -> Result<Self, Farewell> {
        #[derive(Deserialize)]
        #[serde(expecting = "a hello or an invite")]
        struct Header {
            protocol: u64,
        }
        match serde_json::from_str::<Header>(text)?.protocol.cmp(&VERSION) {
            Ordering::Less => Err(Refusal::ClientTooOld.into()),
            Ordering::Greater => Err(Refusal::ServerTooOld.into()),
            Ordering::Equal => Ok(serde_json::from_str(text)?),
        }
    }
}

impl Message {
    pub fn parse(text: &str) -> Result<Self, Farewell> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object with a type")]
        struct Header {
            r#type: String,
        }
        Ok(match serde_json::from_str::<Header>(text)?.r#type.as_str() {
            "probe" | "presence" => Self::Signal(serde_json::from_str(text)?),
            _ => Self::Request(serde_json::from_str(text)?),
        })
    }
}

pub fn to_text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message is plain data")
}
