//! Where the games are kept: SQLite or PostgreSQL, behind one set of operations.

mod backup;
mod connection;
mod file;
mod location;
pub mod postgres;
mod sqlite;

pub use backup::{back_up, restore};
pub use connection::{DatabaseConnection, MAX_BATCH, TIMEOUT, with_timeout};
pub use location::Database;
