//! Online play. The servers are the real binary, on the loopback address.
//!
//! They use SQLite, or with `TEST_DATABASE=postgres` a PostgreSQL that the tests start themselves.
//! The tests that make sense only there are ignored unless asked for.

mod alerts;
mod backups;
mod by_links;
mod chaos;
mod clocks;
mod connection;
mod database;
mod faults;
mod http;
mod limits;
mod links;
mod pairing;
mod peers;
mod protocol;
mod room;
mod seats;
mod support;
mod terminal;
mod tournament;
mod transports;
