//! A game in saves and messages, written as people write it and checked when it is read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::rules::{Game, Player, Variant};

/// `{"first": 1, "moves": "4453"}`, or `{"first": 1, "board": "9x7", "actions": "55"}`. The second
/// has no `moves`, so that a program that knows one board refuses it.
#[derive(Serialize, Deserialize)]
struct Written {
    first: Player,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Variant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    actions: Option<String>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (first, text) = (self.first(), Some(self.to_string()));
        match self.variant() {
            Variant::CLASSIC => Written { first, moves: text, board: None, actions: None },
            variant => Written { first, moves: None, board: Some(variant), actions: text },
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Written::deserialize(deserializer)? {
            Written { first, moves: Some(moves), board: None, actions: None } => {
                Ok(moves.parse::<Self>().map_err(Error::custom)?.opened_by(first))
            }
            Written { first, moves: None, board: Some(variant), actions: Some(actions) } => {
                Self::replay(variant, first, &actions)
                    .ok_or_else(|| Error::custom(format!("the actions are no game on {variant}")))
            }
            _ => Err(Error::custom("a game has either moves, or a board and actions")),
        }
    }
}
