//! The seam between the saved format and where it lives.

use std::io;

/// Named texts: files on the desktop, local storage in a browser. A name may have one folder in
/// it, as in `history/1f.json`.
pub trait Storage: Send + Sync + 'static {
    /// The text, or `None` if there is nothing of that name.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Replaces the text whole or not at all.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// The full names of everything in `folder`, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
}
