//! The languages: one for each file in `assets/words`.

use std::{fmt, str::FromStr, sync::OnceLock};

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

use super::{catalogue::Catalogue, pseudo};

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static PSEUDO: File = File::new("en-XA", "Pseudo", Direction::LeftToRight, "Noto Sans", None);

/// What `build.rs` found in a language's file.
struct File {
    tag: &'static str,
    name: &'static str,
    direction: Direction,
    fonts: &'static str,
    /// `None` where the text has to be fetched.
    text: Option<&'static str>,
    catalogue: OnceLock<Catalogue>,
}

impl File {
    const fn new(
        tag: &'static str,
        name: &'static str,
        direction: Direction,
        fonts: &'static str,
        text: Option<&'static str>,
    ) -> Self {
        Self { tag, name, direction, fonts, text, catalogue: OnceLock::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

#[derive(Clone, Copy)]
pub struct Language(&'static File);

impl Language {
    pub const ENGLISH: Self = Self(&FILES[0]);
    /// English with accents, and 40% longer. It is not listed, but answers to `en-XA`.
    pub const PSEUDO: Self = Self(&PSEUDO);

    /// English, and then the rest in the order of their tags.
    pub fn all() -> impl Iterator<Item = Self> {
        FILES.iter().map(Self)
    }

    /// The first that there is of someone's languages, and failing that English.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| tag.as_ref().parse().ok()).unwrap_or(Self::ENGLISH)
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn direction(self) -> Direction {
        self.0.direction
    }

    /// Families that can draw it, the best first.
    pub fn fonts(self) -> impl Iterator<Item = &'static str> {
        self.0.fonts.split(',').map(str::trim)
    }

    /// Its Fluent file, if that is part of this program.
    pub fn text(self) -> Option<&'static str> {
        self.0.text
    }

    /// Whether its words are here. Until they are, it reads as English.
    pub fn is_loaded(self) -> bool {
        self.catalogue().is_some()
    }

    /// Hands over a file that was fetched.
    pub fn load(self, text: &str) {
        self.0.catalogue.get_or_init(|| Catalogue::new(self.tag(), text));
    }

    pub(super) fn catalogue(self) -> Option<&'static Catalogue> {
        if self == Self::PSEUDO {
            self.0.catalogue.get_or_init(|| Catalogue::transformed(pseudo::lengthen));
        } else if let Some(text) = self.text() {
            self.load(text);
        }
        self.0.catalogue.get()
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are {}", Vec::from_iter(Language::all().map(Language::tag)).join(", "))]
pub struct UnknownLanguage;

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        let known = || Self::all().chain([Self::PSEUDO]);
        let nearest = nearest(tag, &Vec::from_iter(known().map(Self::tag)));
        known().find(|language| Some(language.tag()) == nearest).ok_or(UnknownLanguage)
    }
}

/// The best of `known` for a tag or a POSIX locale. Failing all else, any variety of the language
/// will do, as `zh-Hans` does for `zh-Hant`.
fn nearest<'a>(wanted: &str, known: &[&'a str]) -> Option<&'a str> {
    let wanted = wanted.split(['.', '@']).next()?;
    let wanted = if matches!(wanted, "C" | "POSIX") { "en" } else { wanted };
    let wanted = convert_vec_str_to_langids_lossy([wanted, wanted.split(['-', '_']).next()?]);
    let available = convert_vec_str_to_langids_lossy(known);
    let best = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Lookup).pop()?;
    known.iter().copied().find(|tag| best == tag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_falls_back_to_its_language() {
        let known = ["en", "pt", "pt-PT", "zh-Hans", "en-XA"];
        for (wanted, found) in [
            ("pt-BR", Some("pt")),
            ("PT-pt", Some("pt-PT")),
            ("pt_PT.UTF-8@euro", Some("pt-PT")),
            ("zh-CN", Some("zh-Hans")),
            ("zh-Hans-SG", Some("zh-Hans")),
            ("zh-Hant-TW", Some("zh-Hans")),
            ("pt-BR-u-co-phonebk", Some("pt")),
            ("und", None),
            ("en-GB", Some("en")),
            ("C.UTF-8", Some("en")),
            ("nl-BE", None),
            ("p", None),
            ("-", None),
            ("", None),
        ] {
            assert_eq!(nearest(wanted, &known), found, "{wanted}");
        }
    }

    #[test]
    fn the_first_known_preference_wins_and_english_is_the_last_resort() {
        assert_eq!(Language::preferred(["tlh", "en-XA", "en"]), Language::PSEUDO);
        assert_eq!(Language::preferred(["tlh"]), Language::ENGLISH);
    }
}
