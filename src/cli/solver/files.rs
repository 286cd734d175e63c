//! Files named on the command line.

use std::{fmt::Display, io::Write, path::Path};

use atomic_write_file::AtomicWriteFile;

use crate::cli::Error;

/// An error that names the file.
pub fn blame(path: &Path, cause: impl Display) -> Error {
    Error::Message(format!("{}: {cause}", printable(&path.to_string_lossy())))
}

/// `text` with its control characters escaped, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let show = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(show).collect()
}

/// Writes the whole file, or leaves the old one as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = |mut file: AtomicWriteFile| file.write_all(bytes).and_then(|()| file.commit());
    AtomicWriteFile::open(path).and_then(write).map_err(|error| blame(path, error))
}
