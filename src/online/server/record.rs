//! A room as the database has it: with a version, and the hashes of its seats' secrets.

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::{
    online::{Code, Refusal, Request, Room, Secret, protocol},
    rules::Player,
};

/// The SHA-256 of a secret, in hexadecimal. 128 random bits need no salt and no slow hash, and
/// timing a comparison of hashes tells nothing about them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key(String);

impl Key {
    pub fn of(secret: Secret) -> Self {
        Self(Sha256::digest(secret.bytes()).iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// The codes that a host's room may get, to be tried in order. They follow from the secret, so an
/// invitation that is sent twice makes one room.
pub fn codes_for(secret: Secret) -> impl Iterator<Item = Code> {
    (0..8).map(move |attempt: u8| {
        let hash = Sha256::new().chain_update(secret.bytes()).chain_update([attempt]).finalize();
        Code::from_bits(hash.iter().take(8).fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub version: u64,
    pub room: Room,
    host: Key,
    guest: Option<Key>,
    /// When the board or the seats last changed, in seconds since 1970.
    active: i64,
}

impl Record {
    /// Version 0 is never stored.
    pub fn new(room: Room, host: Key, now: i64) -> Self {
        Self { version: 0, room, host, guest: None, active: now }
    }

    pub fn seat_of(&self, key: Option<&Key>) -> Option<Player> {
        match key? {
            key if *key == self.host => Some(Player::One),
            key if Some(key) == self.guest.as_ref() => Some(Player::Two),
            _ => None,
        }
    }

    /// Whether the request changed anything.
    pub fn apply(
        &mut self,
        key: Option<&Key>,
        request: &Request,
        now: i64,
    ) -> Result<bool, Refusal> {
        let key = key.ok_or(Refusal::NotSeated)?;
        let room = self.room.after(self.seat_of(Some(key)), request)?;
        let joined = room.guest.is_some() && self.guest.is_none();
        if joined {
            self.guest = Some(key.clone());
        }
        if joined || room.round != self.room.round {
            self.active = now;
        }
        let changed = room != self.room;
        self.room = room;
        Ok(changed)
    }

    pub fn to_row(&self, code: Code) -> Row {
        Row {
            code: code.to_string(),
            version: self.version.cast_signed(),
            room: protocol::to_text(&self.room),
            host: self.host.0.clone(),
            guest: self.guest.clone().map(|key| key.0),
            active: self.active,
        }
    }
}

/// The columns of the table `rooms`.
#[derive(Serialize)]
pub struct Row {
    pub code: String,
    pub version: i64,
    pub room: String,
    pub host: String,
    pub guest: Option<String>,
    pub active: i64,
}

impl TryFrom<Row> for Record {
    type Error = serde_json::Error;

    fn try_from(row: Row) -> Result<Self, Self::Error> {
        Ok(Self {
            version: row.version.cast_unsigned(),
            room: serde_json::from_str(&row.room)?,
            host: Key(row.host),
            guest: row.guest.map(Key),
            active: row.active,
        })
    }
}
