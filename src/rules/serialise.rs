//! The rules' types in saves and messages, written as people write them and checked when read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Action, Column, Player, Row};

macro_rules! as_number {
    ($type:ty, $from_number:expr, $expected:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.number().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = usize::deserialize(deserializer)?;
                $from_number(number)
                    .ok_or_else(|| Error::custom(format!("{number} is not {}", $expected)))
            }
        }
    };
}

as_number!(Column, Column::from_number, "a column from 1 to 10");
as_number!(Row, |number: usize| Row::from_height(number.checked_sub(1)?), "a row from 1 to 10");
as_number!(Player, Player::from_number, "player 1 or 2");

/// A drop is its column's number, and any other move is its text: `4`, `"p4"`.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a column from 1 to 10, or a move such as \"p4\"")]
enum WrittenAction {
    Drop(Column),
    Text(String),
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Drop(column) => WrittenAction::Drop(column),
            action => WrittenAction::Text(action.to_string()),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match WrittenAction::deserialize(deserializer)? {
            WrittenAction::Drop(column) => Ok(column.into()),
            WrittenAction::Text(text) => text.parse().map_err(Error::custom),
        }
    }
}
