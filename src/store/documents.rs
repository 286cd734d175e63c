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
pub const EDITOR: &str = "editor.json";
/// Each file in here is written once, under a random name, and never again. So windows cannot
/// overwrite each other's games, and saving a game costs the same however many there are.
const HISTORY: &str = "history";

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

    /// Whether something is still waiting to be written.
    pub fn is_behind(&self) -> bool {
        !self.unwritten.is_empty()
    }

    #[must_use]
    pub fn lock(&mut self) -> Option<File> {
        self.storage.lock()
    }

    pub fn history_names(&self) -> Result<Vec<String>, FileFault> {
        let mut names = self.storage.list(HISTORY).map_err(fault_of)?;
        names.extend(self.unwritten.keys().filter(|name| name.starts_with(HISTORY)).cloned());
        // This leaves out files set aside, and the temporary file of a write that was cut short.
        names.retain(|name| name.ends_with(".json"));
        names.sort();
        Ok(names)
    }

    /// Every text in `folder` that can be read, by its full name.
    pub fn texts(&self, folder: &str) -> Option<BTreeMap<String, String>> {
        let read = |name: String| {
            Some((self.storage.read(&name).ok()??, name)).map(|(text, name)| (name, text))
        };
        let stored = self.storage.list(folder).ok()?.into_iter().filter_map(read);
        let unwritten =
            self.unwritten.clone().into_iter().filter(|(name, _)| name.starts_with(folder));
        Some(stored.chain(unwritten).collect())
    }

    /// If it cannot be removed, it is only found again.
    pub fn remove(&mut self, name: &str) {
        self.unwritten.remove(name);
        let _ = self.storage.remove(name);
    }

    /// The document of that name, empty if there is none. It changes nothing.
    pub fn peek(&self, name: &str) -> Result<Document, FileFault> {
        let text = match self.unwritten.get(name) {
            Some(text) => Some(text.clone()),
            None => self.storage.read(name).map_err(fault_of)?,
        };
        text.map_or_else(|| Ok(Document::default()), |text| Document::parse(&text))
    }

    /// The document of that name, or an empty one after making sure that a bad one is not lost.
    pub fn read(&mut self, name: &str) -> Document {
        self.peek(name).unwrap_or_else(|fault| {
            match fault {
                FileFault::NotASave | FileFault::Damaged { .. } | FileFault::Impossible { .. } => {
                    self.set_aside(name)
                }
                fault => self.leave_alone(name, fault),
            }
            Document::default()
        })
    }

    fn set_aside(&mut self, name: &str) {
        let kept_as = format!("{name}.damaged-{:06x}", rand::random_range(0..1 << 24));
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
    /// so a game reaches the history before the save forgets it.
    pub fn write(&mut self, name: &str, text: String) {
        self.unwritten.insert(name.to_owned(), text);
        let mut failure = None;
        self.unwritten.retain(|name, text| {
            self.untouchable.contains(name)
                || self.storage.write(name, text).map_err(|error| failure = Some(error)).is_err()
        });
        match failure {
            // Storage that cannot be read is seldom writable, and one piece of bad news is enough.
            Some(_) if self.untouchable.contains(SAVE) => {}
            Some(error) => self.tell_once(Notice::CannotSave(fault_of(error))),
            None => self.told.retain(|notice| !matches!(notice, Notice::CannotSave(_))),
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
