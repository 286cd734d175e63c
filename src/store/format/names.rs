//! Players' names, from their stored form.

use super::field::JsonField;
use crate::session::{NameError, PlayerName};

pub fn read_name(field: &JsonField) -> PlayerName {
    field.given().and_then(|field| field.read_as(name)).unwrap_or_default()
}

/// Format 1 let in some unseen characters that a name can no longer hold, so those are dropped.
pub fn name(text: String) -> Option<PlayerName> {
    (text.parse::<PlayerName>() != Err(NameError::TooLong)).then(|| PlayerName::from_typed(&text))
}
