//! `connect4 serve`: it checks and stores every move, and serves the site.
//!
//! ```text
//! socket ─ handler ──► queue ──► worker ──one read, one commit──► database ◄── other servers
//!             ▲                    │                                 │
//!             └─── open_rooms ◄────┘              peers ◄──NOTIFY────┘
//! ```

mod database;
mod embedded;
mod error;
mod expiry;
mod handler;
mod listener;
mod log;
mod metrics;
mod open_rooms;
mod peers;
mod proxy;
mod push;
mod queue;
mod quotas;
mod room_edit;
mod routes;
mod run;
mod settings;
mod state;
mod stored_room;
mod tournament;
mod uptime;
mod websocket;
mod worker;

pub use database::{Database, back_up, restore};
pub use embedded::{EmbeddedServer, local_network_address};
pub use error::Error;
pub use push::is_push_service;
pub use run::Server;
pub use settings::{Limits, ServerSettings, USUAL_PORT, packed_site};
pub use tournament::pair;
