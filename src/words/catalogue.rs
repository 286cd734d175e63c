//! One language's messages, and the macro that reads them.

use std::{borrow::Cow, collections::HashMap, iter};

use fluent_bundle::FluentValue;
use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};

use super::{Language, speaker::Speaker};

/// A message in the player's words: `say!("column-full", column = 4)`. A message or an argument
/// that the English file lacks is a compile error.
macro_rules! say {
    ($($message_and_arguments:tt)+) => {
        i18n_embed_fl::fl!($crate::words::Speaker::current(), $($message_and_arguments)+)
    };
}
pub(crate) use say;

/// What a translation lacks comes from English.
pub(super) struct Catalogue(FluentLanguageLoader);

impl Catalogue {
    pub fn new(tag: &str, text: &str) -> Self {
        let english = Language::ENGLISH.tag().parse().expect("a language tag");
        let loader = FluentLanguageLoader::new("connect4", english);
        let language = tag.parse().unwrap_or_else(|_| loader.fallback_language().clone());
        loader.load_languages(&WithEnglish(text), &[language]).expect("English is embedded");
        loader.with_bundles_mut(|bundle| {
            // Fluent would put its marks round every argument, even in a terminal.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::String(text) => Speaker::current().isolated(text),
                _ => None,
            }));
        });
        Self(loader)
    }

    /// English, with `transform` applied to its text but not to the arguments.
    pub fn transformed(transform: fn(&str) -> Cow<'_, str>) -> Self {
        let english = Self::new(Language::ENGLISH.tag(), "");
        english.0.with_bundles_mut(|bundle| bundle.set_transform(Some(transform)));
        english
    }

    pub fn format<'a>(&self, id: &str, arguments: HashMap<&'a str, FluentValue<'a>>) -> String {
        self.0.get_args_concrete(id, arguments)
    }
}

/// The files of one translation and of English.
struct WithEnglish<'a>(&'a str);

impl I18nAssets for WithEnglish<'_> {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        let text = if path.starts_with("en/") { Language::ENGLISH.text() } else { Some(self.0) };
        Vec::from_iter(text.map(|text| text.as_bytes().into()))
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(iter::empty())
    }
}
