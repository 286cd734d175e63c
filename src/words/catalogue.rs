//! The Fluent file, and the macro that reads it.

use std::{borrow::Cow, iter, sync::LazyLock};

use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};

/// A message in the player's words: `say!("column-full", column = 4)`. A message or an argument
/// that the Fluent file lacks is a compile error.
macro_rules! say {
    ($($message_and_arguments:tt)+) => {
        i18n_embed_fl::fl!($crate::words::CATALOGUE, $($message_and_arguments)+)
    };
}
pub(crate) use say;

pub(crate) static CATALOGUE: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let english = "en".parse().expect("a language tag");
    let catalogue = FluentLanguageLoader::new("connect4", english);
    catalogue.load_fallback_language(&Embedded).expect("the English file is embedded");
    // The marks would show in a terminal, and names cannot steer the text round them anyway.
    catalogue.set_use_isolating(false);
    catalogue
});

struct Embedded;

impl Embedded {
    const ENGLISH: &str = "en/connect4.ftl";
}

impl I18nAssets for Embedded {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        let english = include_bytes!("../../assets/words/en/connect4.ftl").as_slice();
        Vec::from_iter((path == Self::ENGLISH).then_some(english.into()))
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(iter::once(Self::ENGLISH.to_owned()))
    }
}
