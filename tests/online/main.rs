//! Online play. The servers are the real binary, on the loopback address.
//!
//! They use SQLite, or with `TEST_DATABASE=postgres` a PostgreSQL that the tests start themselves.
//! The tests that make sense only there are ignored unless asked for.

mod chaos;
mod client;
mod faults;
mod http;
mod letters;
mod limits;
mod links;
mod peers;
mod protocol;
mod room;
mod support;
mod terminal;
