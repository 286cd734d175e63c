//! Standard error, which may be full or closed. `eprintln!` would panic then.

use std::{fmt::Display, io::Write};

use crate::words::say;

/// Writes `message` as one line, and returns whether it arrived. There is nowhere to report that
/// it did not, so most callers carry on.
pub fn tell(message: impl Display) -> bool {
    anstream::stderr().write_all(format!("{message}\n").as_bytes()).is_ok()
}

pub fn error(message: impl Display) {
    tell(say!("terminal-error", message = message.to_string()));
}
