//! What is printed on a key.

use crate::words::say;

/// For a key's name in the table of keys.
pub fn key(name: &str) -> String {
    match name.rsplit_once('+') {
        Some(("Ctrl", key)) => say!("key-control", key = key.to_uppercase()),
        Some((_, key)) => say!("key-control-shift", key = key.to_uppercase()),
        None if name == " " => say!("key-name", name = "Space"),
        None if name.len() == 1 => name.to_uppercase(),
        None => say!("key-name", name = name),
    }
}
