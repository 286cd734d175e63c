//! Files named on the command line.

use std::{fmt::Display, io::Write, path::Path};

use atomic_write_file::AtomicWriteFile;

use crate::{cli::Error, text::printable};

/// An error that names the file.
pub fn blame(path: &Path, cause: impl Display) -> Error {
    Error::Message(format!("{}: {cause}", printable(&path.to_string_lossy())))
}

/// Writes the whole file, or leaves the old one as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = |mut file: AtomicWriteFile| file.write_all(bytes).and_then(|()| file.commit());
    AtomicWriteFile::open(path).and_then(write).map_err(|error| blame(path, error))
}
