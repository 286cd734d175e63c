//! A SQLite database as files on the disk: who may read them, and which server has them.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
    time::{Duration, Instant},
};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::sqlite;
use crate::network::server::error::Error;

/// What SQLite adds to a database's name for its side files, and last the file itself.
pub const SUFFIXES: [&str; 4] = ["-journal", "-wal", "-shm", ""];

pub struct DatabaseFile(pub PathBuf);

impl DatabaseFile {
    /// Follows links as SQLite does, so that a file has one lock by whatever name it is reached.
    pub fn at(path: &Path) -> Self {
        let real = fs::canonicalize(path).or_else(|_| path::absolute(path));
        Self(real.unwrap_or_else(|_| path.to_owned()))
    }

    pub fn with_suffix(&self, suffix: &str) -> PathBuf {
        let mut path = self.0.clone();
        path.as_mut_os_string().push(suffix);
        path
    }

    pub fn options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new().filename(&self.0)
    }

    /// The lock is a file of its own, because one on the database would get in SQLite's way. The
    /// system frees it however the process ends.
    pub fn lock(&self) -> Result<File, Error> {
        let path = self.with_suffix(".lock");
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(Error::at(&self.0))?;
        let opened = self.create_private(&path).or_else(|error| match error.kind() {
            ErrorKind::AlreadyExists => File::options().write(true).open(&path),
            _ => Err(error),
        });
        let lock = opened.map_err(Error::at(&path))?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(Error::InUse(self.0.clone())),
            Err(TryLockError::Error(error)) => Err(Error::File(path, error)),
        }
    }

    /// SQLite gives its side files the mode and the owner of this one.
    pub fn create_if_missing(&self) -> Result<(), Error> {
        match self.create_private(&self.0) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                Err(Error::at(&self.0)(error))
            }
            _ => Ok(()),
        }
    }

    /// A new file that only its owner can read. When root makes it, the owner is that of the
    /// database or else of its folder, so that a service can still use it.
    #[cfg(unix)]
    pub fn create_private(&self, path: &Path) -> io::Result<File> {
        use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
        let file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
        let service = self.0.ancestors().take(2).flat_map(fs::metadata).find(|it| it.uid() != 0);
        if let (0, Some(service)) = (file.metadata()?.uid(), service) {
            fchown(&file, Some(service.uid()), Some(service.gid()))?;
        }
        Ok(file)
    }

    #[cfg(not(unix))]
    pub fn create_private(&self, path: &Path) -> io::Result<File> {
        File::create_new(path)
    }

    /// Some file systems have no modes, which is no reason to serve no games.
    pub fn make_private(&self) {
        #[cfg(unix)]
        for path in SUFFIXES.map(|suffix| self.with_suffix(suffix)) {
            let private = std::os::unix::fs::PermissionsExt::from_mode(0o600);
            match fs::set_permissions(&path, private) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    let line = format_args!("warning: cannot make {path:?} private: {error}");
                    crate::network::server::log::log(line);
                }
                _ => {}
            }
        }
    }

    /// Moves what is in the write-ahead log into the file. The last connection to close deletes
    /// the side files, and one that was just dropped is closing on a thread of its own: so this
    /// tries for a while to be the last.
    pub async fn merge_log(&self) -> Result<(), Error> {
        let merge = async || {
            let mut db = sqlite::durable(self.options()).connect().await?;
            let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
            let blocked: bool = checkpoint.fetch_one(&mut db).await?;
            db.close().await?;
            if blocked {
                Err(io::Error::other("another program is reading it").into())
            } else {
                Ok(())
            }
        };
        let give_up = Instant::now() + Duration::from_secs(2);
        loop {
            let merged = merge().await;
            if !self.with_suffix("-wal").exists() || Instant::now() > give_up {
                return merged.map_err(|error| Error::Checkpoint(self.0.clone(), error));
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }
}
