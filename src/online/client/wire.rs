//! The seam between the client and a platform's WebSocket.

use std::time::Duration;

/// One WebSocket at a time, and an alarm clock. No method may block. Whenever there is an event,
/// or the alarm rings, the platform has [`Client::run`](super::Client::run) called.
pub trait Wire {
    /// Closes any socket, and opens another. No event of an earlier socket may come after this.
    fn open(&mut self, url: &str);

    fn send(&mut self, text: String);

    /// No event of the socket may come after this.
    fn close(&mut self);

    fn next_event(&mut self) -> Option<Event>;

    /// Sets the alarm, in place of any earlier one.
    fn wake_after(&mut self, delay: Duration);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Opened,
    Text(String),
    /// It closed, or never opened. The cause is for a log or a terminal, and may be empty.
    Closed(String),
}
