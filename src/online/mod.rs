//! Play over a network: the protocol, the client and the server. docs/online.md describes them.
//!
//! The database holds the games and a server holds only sockets, so a restart loses nothing. Only
//! `server` and `Socket` do any I/O: the rest is the same in the page, the window and the terminal.

mod client;
mod code;
mod colour;
mod invitation;
mod letter;
mod link;
mod played;
pub mod protocol;
mod refusal;
mod request;
mod room;
mod secret;
#[cfg(all(feature = "online", not(target_family = "wasm")))]
pub mod server;
pub mod shelf;
#[cfg(all(feature = "online", not(target_family = "wasm")))]
mod socket;
mod ticket;

pub use client::{Client, Command, Event, Notice, Patience, Status, Wire};
pub use code::{Code, CodeError};
pub use invitation::{Invitation, InvitationError};
pub use letter::{Letter, LetterError};
pub use link::{Address, Link, LinkError};
pub use refusal::Refusal;
pub use request::{Profile, Reaction, Request, Turn};
pub use room::{Reacted, Room, Round, Seat, Wish};
pub use secret::Secret;
#[cfg(all(feature = "online", not(target_family = "wasm")))]
pub use socket::Socket;
pub use ticket::Ticket;

/// Serde for a type that is written as its `Display` text, and checked by its `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
use serde_as_text;
