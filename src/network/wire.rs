//! The seam between a connection and a platform's WebSocket.

use std::time::Duration;

/// One WebSocket at a time, and an alarm clock. No method may block. Whenever there is an event, or
/// the alarm rings, the platform wakes the program, which runs its [`Connections`](super::Connections).
pub trait Wire: Send {
    /// Closes any socket, and opens another. No event of an earlier socket may come after this.
    fn open(&mut self, url: &str);

    fn send(&mut self, text: String);

    /// No event of the socket may come after this.
    fn close(&mut self);

    fn next_event(&mut self) -> Option<WireEvent>;

    /// Sets the alarm, in place of any earlier one.
    fn wake_after(&mut self, delay: Duration);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WireEvent {
    Opened,
    Text(String),
    /// It closed, or never opened. The cause is for a terminal, and may be empty.
    Closed(String),
    /// It never opened, because the server's certificate is not to be trusted.
    BadCertificate,
}
