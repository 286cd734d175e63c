//! What proves that a seat is one's own.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Code;

/// 128 random bits, as 32 hexadecimal digits. The client makes them before it first asks for a
/// seat, so that a lost reply loses no seat. It has no `Display`, and its `Debug` says nothing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret(u128);

impl Secret {
    pub fn new(random_bits: u128) -> Self {
        Self(random_bits)
    }

    /// The id of a game by links, which has no other use for its secret.
    pub(super) fn to_code(self) -> Code {
        Code::from_bits(self.0 as u64)
    }

    pub fn bytes(self) -> [u8; 16] {
        self.0.to_be_bytes()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        format!("{:032x}", secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let well_formed = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u128::from_str_radix(&text, 16).ok().filter(|_| well_formed);
        bits.map(Self).ok_or("a secret is 32 hexadecimal digits")
    }
}
