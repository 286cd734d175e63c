//! Which language is being spoken, and where its words will be read.

use std::{
    cell::Cell,
    collections::HashMap,
    sync::{PoisonError, RwLock},
};

use fluent_bundle::FluentValue;
use icu_properties::{CodePointMapData, props::BidiClass};

use super::{Direction, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speaker {
    pub language: Language,
    pub medium: Medium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Most terminals show the marks that steer text as boxes, and no script expects them.
    Terminal,
    Screen,
}

static EVERYWHERE: RwLock<Speaker> =
    RwLock::new(Speaker { language: Language::ENGLISH, medium: Medium::Terminal });

thread_local! {
    static HERE: Cell<Option<Speaker>> = const { Cell::new(None) };
}

/// Makes every word from now on one of `language`.
pub fn speak(language: Language, medium: Medium) {
    let speaker = Speaker { language, medium };
    match HERE.get() {
        Some(_) => HERE.set(Some(speaker)),
        None => *EVERYWHERE.write().unwrap_or_else(PoisonError::into_inner) = speaker,
    }
}

/// From now on this thread has a language of its own, as a test that runs beside others needs.
pub fn keep_language_to_this_thread() {
    HERE.set(Some(Speaker::current()));
}

const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

impl Speaker {
    pub fn current() -> Self {
        HERE.get().unwrap_or_else(|| *EVERYWHERE.read().unwrap_or_else(PoisonError::into_inner))
    }

    /// What `fl!` calls for a message without arguments.
    pub(crate) fn get(self, id: &str) -> String {
        self.get_args_concrete(id, HashMap::new())
    }

    /// What `fl!` calls for a message with arguments.
    pub(crate) fn get_args_concrete<'a>(
        self,
        id: &str,
        arguments: HashMap<&'a str, FluentValue<'a>>,
    ) -> String {
        let catalogue = self.language.catalogue().or_else(|| Language::ENGLISH.catalogue());
        let mut text = catalogue.expect("English is embedded").format(id, arguments);
        if self.needs_a_mark(&text) {
            text.insert(0, RIGHT_TO_LEFT_MARK);
        }
        text
    }

    /// A line takes its direction from its first letter, which in Arabic may be that of "WebGL".
    fn needs_a_mark(self, text: &str) -> bool {
        let mut letters = text.chars().filter_map(direction_of);
        (self.medium, self.language.direction()) == (Medium::Screen, Direction::RightToLeft)
            && letters.next() == Some(Direction::LeftToRight)
            && letters.any(|letter| letter == Direction::RightToLeft)
    }

    /// An argument that runs against its sentence, fenced so that it cannot reorder the words
    /// round it. Any other needs nothing.
    pub(super) fn isolated(self, argument: &str) -> Option<String> {
        let mut letters = argument.chars().filter_map(direction_of);
        (self.medium == Medium::Screen && letters.any(|way| way != self.language.direction()))
            .then(|| format!("{ISOLATE}{argument}{END_ISOLATE}"))
    }
}

/// Which way a letter is written. Digits and punctuation follow their neighbours.
pub(super) fn direction_of(character: char) -> Option<Direction> {
    match CodePointMapData::<BidiClass>::new().get(character) {
        BidiClass::LeftToRight => Some(Direction::LeftToRight),
        BidiClass::RightToLeft | BidiClass::ArabicLetter => Some(Direction::RightToLeft),
        _ => None,
    }
}
