//! Documents by name, on storage that may be damaged, newer, full or forbidden.

use std::{
    collections::{BTreeMap, HashSet},
    fs::File,
    io, mem,
};

use super::{Document, Storage, TOO_LARGE};
use crate::session::{FileFault, Notice};

pub const SAVE: &str = "save.json";
pub const PUZZLES: &str = "puzzles.json";
pub const SCORES: &str = "scores.json";
pub const EDITOR: &str = "editor.json";
/// Each file in here is written once, under a random name, and never again. So windows cannot
/// overwrite each other's games, and saving a game costs the same however many there are.
const HISTORY: &str = "history";
const DAMAGED: &str = ".damaged-";

pub fn new_history_name() -> String {
    format!("{HISTORY}/{:016x}.json", rand::random::<u64>())
}

/// What an I/O error means to a player.
pub fn fault_of(error: io::Error) -> FileFault {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => FileFault::Missing,
        PermissionDenied | ReadOnlyFilesystem => FileFault::Forbidden,
        StorageFull | QuotaExceeded => FileFault::Full,
        FileTooLarge => TOO_LARGE,
        InvalidData => FileFault::NotASave,
        IsADirectory => FileFault::Folder,
        _ => FileFault::Unavailable,
    }
}

pub struct Documents {
    storage: Box<dyn Storage>,
    /// What the storage refused. It is read from here meanwhile, and offered again with each write.
    unwritten: BTreeMap<String, String>,
    /// Names that hold something we could not read, and so must not overwrite.
    untouchable: HashSet<String>,
    /// Trouble that lasts is told once.
    told: Vec<Notice>,
    notices: Vec<Notice>,
}

impl Documents {
    pub fn new(storage: impl Storage) -> Self {
        Self {
            storage: Box::new(storage),
            unwritten: BTreeMap::new(),
            untouchable: HashSet::new(),
            told: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    #[must_use]
    pub fn lock(&mut self) -> Option<File> {
        self.storage.lock()
    }

    pub fn history_names(&self) -> Result<Vec<String>, FileFault> {
        self.names(HISTORY)
    }

    /// The full names of the documents in `folder`, in order.
    pub fn names(&self, folder: &str) -> Result<Vec<String>, FileFault> {
        let mut names = self.storage.list(folder).map_err(fault_of)?;
        names.extend(self.unwritten.keys().filter(|name| name.starts_with(folder)).cloned());
        // This leaves out files set aside, and the temporary file of a write that was cut short.
        names.retain(|name| name.ends_with(".json"));
        names.sort();
        Ok(names)
    }

    pub fn has_set_aside(&self) -> bool {
        let names = [".", HISTORY].into_iter().flat_map(|folder| self.storage.list(folder));
        names.flatten().any(|name| name.contains(DAMAGED))
    }

    /// A file in a format of its own. A bad one is kept safe and reported, like any document.
    pub fn read_as<T>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, FileFault>,
    ) -> Option<T> {
        let unwritten = self.unwritten.get(name).cloned();
        let text = unwritten.map_or_else(|| self.storage.read(name), |text| Ok(Some(text)));
        match text.map_err(fault_of).and_then(|text| text.as_deref().map(parse).transpose()) {
            Ok(read) => return read,
            Err(FileFault::NotASave | FileFault::Damaged { .. }) => self.set_aside(name),
            Err(fault) => self.leave_alone(name, fault),
        }
        None
    }

    pub fn is_written(&self, name: &str) -> bool {
        !self.unwritten.contains_key(name)
    }

    pub fn try_lock(&mut self, name: &str) -> io::Result<Option<File>> {
        self.storage.try_lock(name)
    }

    /// If it cannot be removed, it is only found again.
    pub fn remove(&mut self, name: &str) {
        self.unwritten.remove(name);
        let _ = self.storage.remove(name);
    }

    /// As much of the document of that name as can be read, and what is wrong with the rest. It
    /// changes nothing.
    pub fn peek(&self, name: &str) -> (Document, Option<FileFault>) {
        let text = match self.unwritten.get(name) {
            Some(text) => Ok(Some(text.clone())),
            None => self.storage.read(name).map_err(fault_of),
        };
        let read = text.and_then(|text| text.as_deref().map(Document::salvage).transpose());
        read.map_or_else(|fault| (Document::default(), Some(fault)), Option::unwrap_or_default)
    }

    /// The same, after making sure that a bad file is not lost. Its good parts take its place.
    pub fn read(&mut self, name: &str) -> Document {
        let (document, fault) = self.peek(name);
        match fault {
            None => {}
            Some(FileFault::NotASave | FileFault::Damaged { .. }) => self.set_aside(name),
            Some(FileFault::Impossible { .. }) => {
                self.set_aside(name);
                self.write(name, document.to_compact_text());
            }
            Some(fault) => self.leave_alone(name, fault),
        }
        document
    }

    fn set_aside(&mut self, name: &str) {
        let kept_as = format!("{name}{DAMAGED}{:06x}", rand::random_range(0..1 << 24));
        match self.storage.rename(name, &kept_as) {
            Ok(()) => self.notices.push(Notice::Damaged { kept_as }),
            Err(error) => self.leave_alone(name, fault_of(error)),
        }
    }

    fn leave_alone(&mut self, name: &str, fault: FileFault) {
        self.untouchable.insert(name.to_owned());
        self.tell_once(Notice::CannotRead(fault));
    }

    /// Writes now, or as soon as the storage allows. The names sort the history ahead of the save,
    /// so a game reaches the history before the save forgets it. The scores wait for all the rest.
    pub fn write(&mut self, name: &str, text: String) {
        self.unwritten.insert(name.to_owned(), text);
        self.flush();
    }

    /// Tries again to write what the storage has refused.
    pub fn flush(&mut self) {
        let mut failure = None;
        self.unwritten.retain(|name, text| {
            self.untouchable.contains(name)
                || name == SCORES && failure.is_some()
                || self.storage.write(name, text).map_err(|error| failure = Some(error)).is_err()
        });
        match failure {
            // Storage that cannot be read is seldom writable, and one piece of bad news is enough.
            Some(_) if self.untouchable.contains(SAVE) => {}
            Some(error) => self.tell_once(Notice::CannotSave(fault_of(error))),
            None => self.told.retain(|notice| !matches!(notice, Notice::CannotSave(_))),
        }
    }

    /// As [`Self::write`], but spares the storage a text that it has.
    pub fn update(&mut self, name: &str, text: String) {
        if !self.unwritten.is_empty()
            || self.storage.read(name).ok().flatten().as_ref() != Some(&text)
        {
            self.write(name, text);
        }
    }

    /// Writes all of `texts` or none, and only if that leaves room for the save to grow.
    pub fn write_together(&mut self, texts: &[(&str, String)]) -> Result<(), FileFault> {
        const HEADROOM: (&str, usize) = ("headroom", 32 << 10);

        let mut earlier = Vec::new();
        for (name, _) in texts {
            if self.untouchable.contains(*name) {
                let fault = self.storage.read(name).map_err(fault_of).err();
                return Err(fault.unwrap_or(FileFault::Newer));
            }
            earlier.push(self.storage.read(name).map_err(fault_of)?);
        }
        let mut written = 0;
        let outcome = self.storage.write(HEADROOM.0, &" ".repeat(HEADROOM.1)).and_then(|()| {
            texts
                .iter()
                .try_for_each(|(name, text)| self.storage.write(name, text).map(|()| written += 1))
        });
        // Undoing only frees room, and if it fails too there is nothing more to try.
        let _ = self.storage.remove(HEADROOM.0);
        for ((name, _), earlier) in texts.iter().zip(earlier).take(written) {
            let _ = match (&outcome, earlier) {
                (Ok(()), _) => {
                    self.unwritten.remove(*name);
                    continue;
                }
                (Err(_), Some(text)) => self.storage.write(name, &text),
                (Err(_), None) => self.storage.remove(name),
            };
        }
        outcome.map_err(fault_of)
    }

    pub fn tell_once(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.notices.push(notice);
        }
    }
}
