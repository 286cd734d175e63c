//! The network: the protocol, a player's connections, and the server. docs/online.md describes them.
//!
//! The database holds the games and a server holds only sockets, so a restart loses nothing. Only
//! `server` and `Socket` do any I/O: the rest is the same in the page, the window and the terminal.

mod connection;
mod connections;
pub mod protocol;
#[cfg(all(feature = "online", not(target_family = "wasm")))]
pub mod server;
#[cfg(all(feature = "online", not(target_family = "wasm")))]
mod socket;
mod wire;

pub use connection::Timeouts;
pub use connections::Connections;
pub use wire::{Wire, WireEvent};

pub use crate::session::online::{Address, Code, Refusal, Request, Room, Secret};

/// The wire of the window and the terminal, in a build that has one. It calls `wake` on a thread of
/// its own.
#[cfg(not(target_family = "wasm"))]
#[cfg_attr(not(feature = "online"), expect(unused_variables))]
pub fn new_wire(wake: impl Fn() + Send + Sync + 'static) -> Option<Box<dyn Wire>> {
    cfg_select! {
        feature = "online" => Some(Box::new(socket::Socket::new(wake).ok()?)),
        _ => None,
    }
}
