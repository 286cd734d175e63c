//! A name that is safe to print and short enough to show.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::{steers, visible};

/// At most [`PlayerName::MAX_LENGTH`] characters as people count them, none of which steers a terminal
/// or the direction of the text round it, or hides. An empty name stands for the default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PlayerName(String);

/// The longest emoji takes 35 bytes; only a tower of stacked accents takes more.
const MAX_CHARACTER_BYTES: usize = 40;

impl PlayerName {
    pub const MAX_LENGTH: usize = 24;

    /// What a name field keeps of the text typed or pasted into it.
    pub fn acceptable_part(typed: &str) -> String {
        let visible = visible(typed);
        let characters = visible.graphemes(true).filter(|g| g.len() <= MAX_CHARACTER_BYTES);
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

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name has at most {} characters", PlayerName::MAX_LENGTH)]
    TooLong,
    #[error("a name cannot hold control characters")]
    ControlCharacter,
}

/// What is merely invisible is dropped, not refused: stored names may hold it.
impl FromStr for PlayerName {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        if text.trim().chars().any(steers) {
            return Err(NameError::ControlCharacter);
        }
        let fits = |text: &str| {
            let mut characters = text.trim().graphemes(true);
            characters.by_ref().take(Self::MAX_LENGTH).all(|c| c.len() <= MAX_CHARACTER_BYTES)
                && characters.next().is_none()
        };
        // Dropping a character can join its neighbours or part them, so either count will do.
        (fits(text) || fits(&visible(text)))
            .then(|| Self::from_typed(visible(text).trim()))
            .ok_or(NameError::TooLong)
    }
}

impl TryFrom<String> for PlayerName {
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
            assert_eq!(longest.parse::<PlayerName>().unwrap().chosen(), Some(longest.as_str()));
            assert_eq!(character.repeat(25).parse::<PlayerName>(), Err(NameError::TooLong));
            assert_eq!(PlayerName::acceptable_part(&character.repeat(25)), longest);
        }
    }

    #[test]
    fn a_blank_name_stands_for_the_default() {
        assert_eq!(PlayerName::from_typed("  \t").chosen(), None);
    }

    #[test]
    fn nothing_in_a_name_steers_the_text_round_it() {
        for text in ["a\u{1b}[2Jb", "a\nb", "a\u{202e}b"] {
            assert_eq!(text.parse::<PlayerName>(), Err(NameError::ControlCharacter));
        }
        assert_eq!(PlayerName::from_typed("a\r\n\u{202e}b").chosen(), Some("ab"));
        assert_eq!(PlayerName::acceptable_part(&format!("ab{}", "\u{301}".repeat(500))), "a");
    }

    #[test]
    fn nothing_hides_in_a_name() {
        let hidden = [
            "\u{200b}",
            "\u{200c}",
            "\u{200d}",
            "\u{200e}",
            "\u{200f}",
            "\u{61c}",
            "\u{2060}",
            "\u{feff}",
            "\u{ad}",
            "\u{3164}",
            "\u{fe0f}",
            "\u{e0041}\u{e007f}",
        ];
        for hidden in hidden {
            let text = format!("{hidden} A{hidden}nn{hidden}");
            assert_eq!(PlayerName::from_typed(&text).chosen(), Some("Ann"), "{text:?}");
            let stored: PlayerName = serde_json::from_value(text.into()).unwrap();
            assert_eq!(stored.chosen(), Some("Ann"));
            assert_eq!(hidden.parse::<PlayerName>().unwrap().chosen(), None);
        }
        assert_eq!(
            PlayerName::from_typed("ی\u{200c}\u{200c}\u{200d}خ").chosen(),
            Some("ی\u{200c}خ")
        );
    }

    #[test]
    fn the_joiners_of_emoji_and_scripts_stay() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        let rainbow = "🏳\u{fe0f}\u{200d}🌈";
        for text in
            ["علی\u{200c}رضا", "👩\u{200d}🚀", rainbow, "4\u{fe0f}\u{20e3}", "ශ්\u{200d}රී", scotland]
        {
            assert_eq!(text.parse::<PlayerName>().unwrap().chosen(), Some(text));
        }
    }
}
