//! The short code that names a room.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::InvitationError;

/// Eight characters that can be read aloud or copied by eye: `K7QM2XPD`.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Code([u8; Self::LENGTH]);

/// No 0, O, 1, I or L, and only one of 8 and B, 5 and S, 2 and Z, V and U.
const ALPHABET: &[u8] = b"23456789ACDEFGHJKMNPQRTVWXY";

impl Code {
    pub const LENGTH: usize = 8;

    /// The code that some random bits stand for.
    pub fn from_bits(mut bits: u64) -> Self {
        let base = ALPHABET.len() as u64;
        Self([(); Self::LENGTH].map(|()| {
            let digit = bits % base;
            bits /= base;
            ALPHABET[digit as usize]
        }))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }

    /// In two halves, for people: `K7QM 2XPD`.
    pub fn spaced(&self) -> String {
        let (first, second) = self.as_str().split_at(Self::LENGTH / 2);
        format!("{first} {second}")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// Reads either letter case, with spaces or hyphens anywhere, and a look-alike as what it is like.
impl FromStr for Code {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let typed = text.chars().filter(|&c| !c.is_whitespace() && c != '-');
        let typed: Vec<char> = typed.take(Self::LENGTH + 1).collect();
        if typed.len() != Self::LENGTH {
            return Err(InvitationError::CodeLength);
        }
        let mut code = [0; Self::LENGTH];
        for (place, character) in code.iter_mut().zip(typed) {
            let meant = match character.to_ascii_uppercase() {
                'B' => '8',
                'S' => '5',
                'Z' => '2',
                'U' => 'V',
                other => other,
            };
            let known = ALPHABET.iter().find(|&&letter| char::from(letter) == meant);
            *place = *known.ok_or(InvitationError::CodeCharacter(character))?;
        }
        Ok(Self(code))
    }
}
