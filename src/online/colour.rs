//! Serde for a colour, as its name in English.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::session::Colour;

pub fn serialize<S: Serializer>(colour: &Colour, to: S) -> Result<S::Ok, S::Error> {
    colour.name().serialize(to)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Colour, D::Error> {
    String::deserialize(from)?.parse().map_err(Error::custom)
}

pub mod optional {
    use super::{Colour, Deserialize, Deserializer, Error, Serialize, Serializer};

    pub fn serialize<S: Serializer>(colour: &Option<Colour>, to: S) -> Result<S::Ok, S::Error> {
        colour.map(Colour::name).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Colour>, D::Error> {
        let name = Option::<String>::deserialize(from)?;
        name.map(|name| name.parse().map_err(Error::custom)).transpose()
    }
}
