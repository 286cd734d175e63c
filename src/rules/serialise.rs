//! The rules' types in saves and messages, written as people write them and checked when read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Column, Game, Player, Row};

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

as_number!(Column, Column::from_number, "a column from 1 to 7");
as_number!(Row, |number: usize| Row::from_height(number.checked_sub(1)?), "a row from 1 to 6");
as_number!(Player, Player::from_number, "player 1 or 2");

#[derive(Serialize, Deserialize)]
struct Written {
    first: Player,
    moves: String,
}

/// As `{"first": 1, "moves": "4453"}`.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Written { first: self.first(), moves: self.to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Written { first, moves } = Written::deserialize(deserializer)?;
        Ok(moves.parse::<Self>().map_err(Error::custom)?.opened_by(first))
    }
}
