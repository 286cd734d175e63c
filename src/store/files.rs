//! Storage in the platform's data directory.

#[cfg(unix)]
use std::os::unix::fs::OpenOptionsExt;
use std::{
    env,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{MAX_DOCUMENT_BYTES, Storage};

/// Some files hold the secret of a seat in an online game. Windows keeps a user's folder private.
#[cfg(unix)]
const OWNER_ONLY: u32 = 0o600;

/// One directory of files. Without a home directory there is none, and every write says so.
pub struct Files(Option<PathBuf>);

impl Files {
    pub fn in_directory(directory: impl Into<PathBuf>) -> Self {
        Self(Some(directory.into()))
    }

    /// `CONNECT4_DATA_DIR` if it is set, and otherwise the platform's data directory.
    pub fn locate() -> Self {
        let chosen = env::var_os("CONNECT4_DATA_DIR").filter(|path| !path.is_empty());
        let usual = || Some(ProjectDirs::from("", "", "connect4")?.data_dir().to_owned());
        Self(chosen.map(PathBuf::from).or_else(usual))
    }

    pub fn path(&self, name: &str) -> io::Result<PathBuf> {
        let missing = || io::Error::new(ErrorKind::NotFound, "there is no home directory");
        Ok(self.0.as_ref().ok_or_else(missing)?.join(name))
    }
}

impl Storage for Files {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        unless_absent(self.path(name).and_then(|path| read_text(&path)))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let path = self.path(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = AtomicWriteFile::options();
        #[cfg(unix)]
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(options.mode(OWNER_ONLY), false);
        replace(&path, text, &options)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from)?, self.path(to)?)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?)
    }

    /// A folder that cannot be locked cannot be written either, and the writing will say so.
    fn lock(&mut self) -> Option<File> {
        fs::create_dir_all(self.0.as_ref()?).ok()?;
        open_lock(&self.path("lock").ok()?).ok().filter(|file| file.lock().is_ok())
    }

    fn try_lock(&mut self, name: &str) -> io::Result<Option<File>> {
        let file = open_lock(&self.path(name)?)?;
        file.try_lock()?;
        Ok(Some(file))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries =
            unless_absent(self.path(folder).and_then(fs::read_dir))?.into_iter().flatten();
        entries.map(|entry| Ok(format!("{folder}/{}", entry?.file_name().display()))).collect()
    }
}

fn open_lock(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(OWNER_ONLY);
    options.create(true).append(true).read(true).open(path)
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}

/// A file's text, in whichever Unicode encoding an editor left it.
pub fn read_text(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_DOCUMENT_BYTES as u64 {
        return Err(ErrorKind::FileTooLarge.into());
    }
    read_stream(file)
}

/// As [`read_text`]. A pipe has no length to check, so the reading stops just past the limit.
pub fn read_stream(stream: impl Read) -> io::Result<String> {
    let mut text = String::new();
    let decoded = DecodeReaderBytesBuilder::new().build(stream);
    decoded.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_string(&mut text)?;
    Ok(text)
}

/// Replaces a file whole or not at all, even if the power fails. A link leads to the file that is
/// replaced, and a pipe or a device is simply written to.
pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    replace(path, text, &AtomicWriteFile::options())
}

fn replace(path: &Path, text: &str, options: &atomic_write_file::OpenOptions) -> io::Result<()> {
    let target = match fs::metadata(path) {
        Ok(found) if found.is_file() => fs::canonicalize(path)?,
        Err(_) if !path.is_symlink() => path.to_owned(),
        _ => return fs::write(path, text),
    };
    let mut file = options.open(target)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
