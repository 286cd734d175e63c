//! A room or a tournament as the database has it: with a version, and the hashes of its secrets.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    network::{Code, Refusal, Request, Room, Secret, protocol},
    rules::{Game, Player},
    session::{
        Millis,
        online::{Phase, PlayerId, PushSubscription, Role, Tournament},
    },
};

/// The SHA-256 of a secret, in hexadecimal. 128 random bits need no salt and no slow hash, and
/// timing a comparison of hashes tells nothing about them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SecretHash(String);

impl SecretHash {
    pub fn of(secret: Secret) -> Self {
        Self(Sha256::digest(secret.bytes()).iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// The codes that a host's room may get, to be tried in order. They follow from the secret, so an
/// invitation that is sent twice makes one room.
pub fn codes_for(secret: Secret) -> impl Iterator<Item = Code> {
    (0..8).map(move |attempt: u8| {
        code_from(Sha256::new().chain_update(secret.bytes()).chain_update([attempt]))
    })
}

/// The code of a tournament's game. Two servers that pair the same players make the same room.
pub fn game_code(organiser: &SecretHash, round: usize, [one, two]: [PlayerId; 2]) -> Code {
    code_from(Sha256::new().chain_update(format!("{} {round} {} {}", organiser.0, one.0, two.0)))
}

fn code_from(hash: Sha256) -> Code {
    Code::from_bits(
        hash.finalize().iter().take(8).fold(0, |bits, &byte| bits << 8 | u64::from(byte)),
    )
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
    pub version: u64,
    pub content: Content,
    /// In a tournament, the organiser.
    pub host: SecretHash,
    pub guest: Option<SecretHash>,
    /// When the board or the seats last changed, in seconds since 1970.
    pub active: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "nearly all are games")]
pub enum Content {
    Game {
        room: Room,
        alerts: [Option<Subscriber>; 2],
    },
    /// `boards` is not stored: it is read off the games' rooms.
    Tournament {
        tournament: Tournament,
        entrants: Vec<SecretHash>,
        boards: Vec<Game>,
    },
}

/// Where a seat's alerts go, and the site whose page asked for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscriber {
    pub subscription: PushSubscription,
    pub site: Option<String>,
}

/// The part of a row's content that no client is sent.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Private {
    Alerts(Box<[Option<Subscriber>; 2]>),
    Entrants(Vec<SecretHash>),
}

impl From<Room> for Content {
    fn from(room: Room) -> Self {
        Self::Game { room, alerts: Default::default() }
    }
}

impl From<Tournament> for Content {
    fn from(tournament: Tournament) -> Self {
        Self::Tournament { tournament, entrants: Vec::new(), boards: Vec::new() }
    }
}

impl StoredRoom {
    /// Version 0 is never stored.
    pub fn new(content: Content, host: SecretHash, active: i64) -> Self {
        Self { version: 0, content, host, guest: None, active }
    }

    pub fn room(&self) -> Option<&Room> {
        if let Content::Game { room, .. } = &self.content { Some(room) } else { None }
    }

    pub fn tournament(&self) -> Option<&Tournament> {
        if let Content::Tournament { tournament, .. } = &self.content {
            Some(tournament)
        } else {
            None
        }
    }

    pub fn seat_of(&self, hash: Option<&SecretHash>) -> Option<Player> {
        match hash? {
            hash if *hash == self.host => Some(Player::One),
            hash if Some(hash) == self.guest.as_ref() => Some(Player::Two),
            _ => None,
        }
    }

    pub fn role_of(&self, hash: Option<&SecretHash>) -> Role {
        let Content::Tournament { entrants, .. } = &self.content else { return Role::default() };
        let player = entrants.iter().position(|entrant| Some(entrant) == hash).map(PlayerId);
        Role { organiser: hash == Some(&self.host), player }
    }

    pub fn is_watcher(&self, hash: Option<&SecretHash>) -> bool {
        self.seat_of(hash).is_none() && self.role_of(hash).player.is_none()
    }

    /// How many of those who watch may yet join.
    pub fn free_places(&self) -> usize {
        match &self.content {
            Content::Game { room, .. } => room.guest.is_none().into(),
            Content::Tournament { entrants, .. } => {
                Tournament::MOST_PLAYERS.saturating_sub(entrants.len())
            }
        }
    }

    /// Whether the server's time matters to it.
    pub fn is_timed(&self) -> bool {
        self.room().is_none_or(|room| room.clock.is_some())
    }

    /// When it must be looked at, even if nobody asks. A round is watched for results all the time.
    pub fn due(&self) -> Option<Millis> {
        match &self.content {
            Content::Game { room, .. } => room.clock?.deadline(),
            Content::Tournament { tournament, .. } => match tournament.phase {
                Phase::Lobby | Phase::Over => None,
                Phase::Round | Phase::Ending => Some(0),
                Phase::Break { until } => Some(until),
            },
        }
    }

    pub fn apply(
        &mut self,
        hash: Option<&SecretHash>,
        request: &Request,
        now: Millis,
    ) -> Result<(), Refusal> {
        let (seat, role, hash) =
            (self.seat_of(hash), self.role_of(hash), hash.ok_or(Refusal::NotSeated)?);
        match &mut self.content {
            Content::Game { room, .. } => {
                *room = room.after_at(seat, request, now)?;
                if room.guest.is_some() {
                    self.guest.get_or_insert_with(|| hash.clone());
                }
            }
            Content::Tournament { tournament, entrants, .. } => {
                *tournament = tournament.after(role, request)?;
                entrants.resize(tournament.players.len(), hash.clone());
            }
        }
        Ok(())
    }

    pub fn to_row(&self, code: Code) -> RoomRow {
        let (room, private, guest) = match &self.content {
            Content::Game { room, alerts } => {
                let private = alerts
                    .iter()
                    .any(Option::is_some)
                    .then(|| Private::Alerts(alerts.clone().into()));
                (protocol::to_text(room), private, self.guest.as_ref())
            }
            // A row with a guest is kept for longer, and so is a tournament that has begun.
            Content::Tournament { tournament, entrants, .. } => (
                protocol::to_text(tournament),
                Some(Private::Entrants(entrants.clone())),
                (tournament.phase != Phase::Lobby).then_some(&self.host),
            ),
        };
        RoomRow {
            code: code.to_string(),
            version: self.version.cast_signed(),
            room,
            host: self.host.0.clone(),
            guest: guest.map(|hash| hash.0.clone()),
            active: self.active,
            private: private.as_ref().map(protocol::to_text),
            due: self.due().map(Millis::cast_signed),
        }
    }
}

/// A room expires if it was last active before its time here, in seconds since 1970.
#[derive(Clone, Copy)]
pub struct Cutoffs {
    pub joined: i64,
    pub unjoined: i64,
}

/// The columns of the table `rooms`.
#[derive(Serialize)]
pub struct RoomRow {
    pub code: String,
    pub version: i64,
    pub room: String,
    pub host: String,
    pub guest: Option<String>,
    pub active: i64,
    pub private: Option<String>,
    /// On the server's time. It follows from `room`, so it is written and never read back.
    pub due: Option<i64>,
}

impl TryFrom<RoomRow> for StoredRoom {
    type Error = serde_json::Error;

    fn try_from(row: RoomRow) -> Result<Self, Self::Error> {
        let content = match row.private.as_deref().map(serde_json::from_str).transpose()? {
            None => serde_json::from_str::<Room>(&row.room)?.into(),
            Some(Private::Alerts(alerts)) => {
                Content::Game { room: serde_json::from_str(&row.room)?, alerts: *alerts }
            }
            Some(Private::Entrants(entrants)) => Content::Tournament {
                tournament: serde_json::from_str(&row.room)?,
                entrants,
                boards: Vec::new(),
            },
        };
        Ok(Self {
            version: row.version.cast_unsigned(),
            content,
            host: SecretHash(row.host),
            guest: row.guest.map(SecretHash),
            active: row.active,
        })
    }
}
