//! One language's messages, and the macro that reads them.

use std::{borrow::Cow, collections::HashMap, iter};

use fluent_bundle::{FluentValue, types::FluentNumber};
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
                FluentValue::Number(number) => number.options.currency.clone(),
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

    pub fn format<'a>(&self, id: &str, mut arguments: HashMap<&'a str, FluentValue<'a>>) -> String {
        if self.0.current_language().language == "ar" {
            for argument in arguments.values_mut() {
                if let FluentValue::Number(number) = argument {
                    select_by_last_two_digits(number);
                }
            }
        }
        self.0.get_args_concrete(id, arguments)
    }
}

/// In Arabic 103 takes the form of 3, but `intl_pluralrules` tests the whole number. So Fluent
/// selects by 3, and the formatter prints the real number from an option that has no other use.
fn select_by_last_two_digits(number: &mut FluentNumber) {
    if number.value > 100.0 && number.value % 100.0 >= 3.0 {
        number.options.currency = Some(number.as_string().into_owned());
        number.value %= 100.0;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arabic_plurals_follow_the_last_two_digits() {
        let forms = ["zero", "one", "two", "few", "many", "4"].map(|it| format!(" [{it}] {it}\n"));
        let text = format!("form = {{ $n }} {{ $n ->\n{} *[other] other\n}}", forms.concat());
        let arabic = Catalogue::new("ar", &text);
        let expected = "0 zero, 1 one, 2 two, 3 few, 11 many, 99 many, 100 other, 101 other, \
            102 other, 103 few, 104 few, 110 few, 111 many, 199 many, 200 other, 1003 few, 2026 many";
        for reading in expected.split(", ") {
            let number: u32 = reading.split(' ').next().unwrap().parse().unwrap();
            assert_eq!(arabic.format("form", [("n", number.into())].into()), reading);
        }
    }
}
