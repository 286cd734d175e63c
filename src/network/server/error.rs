//! Why a server cannot start or stop, or a backup failed.

use std::{io, net::SocketAddr, path::PathBuf};

use sqlx::migrate::MigrateError;

/// None of these quotes the database's URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("there is no index.html in {0}")]
    NoSite(PathBuf),
    #[error(
        "the database must be a URL such as postgres://user@host/name, a sqlite: URL, or a file's path"
    )]
    UnknownDatabase,
    #[error("cannot open the database: {0}")]
    Database(#[from] sqlx::Error),
    #[error(
        "cannot connect securely to the database: {0}. Add ?sslrootcert=FILE to its URL to trust \
         its certificate, or ?sslmode=disable on a private network"
    )]
    Insecure(sqlx::Error),
    #[error("the database is from a newer version of connect4")]
    NewerDatabase,
    #[error("cannot prepare the database: {0}")]
    Migration(MigrateError),
    #[error("another server is using {0}. Stop it first")]
    InUse(PathBuf),
    #[error("the latest moves are still in {0}-wal, so keep that file with the database: {1}")]
    Checkpoint(PathBuf, sqlx::Error),
    #[error("this is for a SQLite file. For PostgreSQL, use pg_dump and pg_restore")]
    NotAFile,
    #[error("{0} exists already, and a backup never replaces a file. Choose a new name")]
    Exists(PathBuf),
    #[error("cannot copy the games from {0}: {1}")]
    Copy(PathBuf, sqlx::Error),
    #[error("cannot use {0}: {1}")]
    File(PathBuf, io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    /// For `map_err`: names the file that an error is about.
    pub(super) fn at(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |error| Self::File(path.into(), error)
    }
}
