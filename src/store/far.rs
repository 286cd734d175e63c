//! The files of games with friends far away. They hold the seats' secrets, so they are no part of
//! an export. Each game has a file of its own, so that two windows never overwrite each other's.

use std::collections::BTreeMap;

use super::{News, Store};

const FOLDER: &str = "online";

impl Store {
    pub(super) fn keep_far(&mut self, name: &str, text: Option<String>) {
        let name = format!("{FOLDER}/{name}.json");
        match text {
            Some(text) => self.documents.write(&name, text),
            None => self.documents.remove(&name),
        }
    }

    pub(super) fn read_far(&mut self) {
        let named = |(path, text): (String, String)| {
            Some((path.strip_prefix(FOLDER)?[1..].strip_suffix(".json")?.to_owned(), text))
        };
        // After a failure it says nothing, which is not to say that the games have gone.
        if let Some(texts) = self.documents.texts(FOLDER) {
            self.news.push(News::Far(BTreeMap::from_iter(texts.into_iter().filter_map(named))));
        }
    }
}
