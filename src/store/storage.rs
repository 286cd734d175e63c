//! The seam between the saved format and where it lives.

use std::{collections::BTreeMap, fs::File, io};

/// Named texts: files on the desktop, local storage in a browser. A name may have one folder in
/// it, as in `history/1f.json`.
pub trait Storage: Send + Sync + 'static {
    /// The text, or `None` if there is nothing of that name.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Replaces the text whole or not at all.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Keeps other programs out for as long as the result is held. A page needs none of this,
    /// because its work is over before it yields.
    fn lock(&mut self) -> Option<File> {
        None
    }

    /// Locks the file of that name, or fails with `WouldBlock` if another program has.
    fn try_lock(&mut self, _name: &str) -> io::Result<Option<File>> {
        Ok(None)
    }

    /// The full names of everything in `folder`, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
}

/// Storage that lasts only as long as the program.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(BTreeMap<String, String>);

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.0.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.0.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let text = self.0.remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &text)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        Ok(self.0.keys().filter(|name| name.starts_with(&prefix)).cloned().collect())
    }
}
