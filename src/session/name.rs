//! A name that is safe to print and short enough to show.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// At most [`Name::MAX_LENGTH`] characters as people count them, none of which steers a terminal
/// or the direction of the text round it. An empty name stands for the default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// The longest emoji takes 35 bytes; only a tower of stacked accents takes more.
const MAX_CHARACTER_BYTES: usize = 40;

impl Name {
    pub const MAX_LENGTH: usize = 24;

    /// What a name field keeps of the text typed or pasted into it.
    pub fn acceptable_part(typed: &str) -> String {
        let printable: String = typed.chars().filter(|&c| !is_control(c)).collect();
        let characters = printable.graphemes(true).filter(|g| g.len() <= MAX_CHARACTER_BYTES);
        characters.take(Self::MAX_LENGTH).collect()
    }

    /// The name in a field, cut to fit instead of refused.
    pub fn from_typed(typed: &str) -> Self {
        Self(Self::acceptable_part(typed).trim().to_owned())
    }

    /// The name, unless it is empty.
    pub fn chosen(&self) -> Option<&str> {
        (!self.0.is_empty()).then_some(&self.0)
    }
}

fn is_control(c: char) -> bool {
    let separator_or_bidi = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || separator_or_bidi
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name has at most {} characters", Name::MAX_LENGTH)]
    TooLong,
    #[error("a name cannot hold control characters")]
    ControlCharacter,
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.chars().any(is_control) {
            Err(NameError::ControlCharacter)
        } else if Self::acceptable_part(text) != text {
            Err(NameError::TooLong)
        } else {
            Ok(Self(text.to_owned()))
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_is_counted_as_people_count_it() {
        for character in ["x", "é", "e\u{301}", "Ω", "Ж", "👩‍👩‍👧‍👦"] {
            let longest = character.repeat(24);
            assert_eq!(longest.parse::<Name>().unwrap().chosen(), Some(longest.as_str()));
            assert_eq!(character.repeat(25).parse::<Name>(), Err(NameError::TooLong));
            assert_eq!(Name::acceptable_part(&character.repeat(25)), longest);
        }
    }

    #[test]
    fn a_blank_name_stands_for_the_default() {
        assert_eq!(Name::from_typed("  \t").chosen(), None);
    }

    #[test]
    fn nothing_in_a_name_steers_the_text_round_it() {
        for text in ["a\u{1b}[2Jb", "a\nb", "a\u{202e}b"] {
            assert_eq!(text.parse::<Name>(), Err(NameError::ControlCharacter));
        }
        assert_eq!(Name::from_typed("a\r\n\u{202e}b").chosen(), Some("ab"));
        assert_eq!(Name::acceptable_part(&format!("ab{}", "\u{301}".repeat(500))), "a");
    }
}
