//! Naming a database, opening it and closing it.

use std::{
    fs::File,
    io::ErrorKind,
    path::{Path, PathBuf},
    str::FromStr,
};

use sqlx::{ConnectOptions, postgres::PgConnectOptions, sqlite::SqliteConnectOptions};

use super::{
    connection::{DatabaseConnection, with_timeout},
    file::DatabaseFile,
    postgres, sqlite,
};
use crate::{network::server::error::Error, store::Files};

/// It has no `Debug`, because it may hold a password.
#[derive(Clone)]
pub struct Database(Location);

#[derive(Clone)]
enum Location {
    /// With its file, unless it is in memory.
    Sqlite(Box<SqliteConnectOptions>, Option<PathBuf>),
    /// With the random number that other servers know this one by.
    Postgres(Box<PgConnectOptions>, i64),
}

impl Database {
    /// SQLite, in a file that is made if it is not there.
    pub fn file(path: &Path) -> Self {
        Self::sqlite(SqliteConnectOptions::new().filename(path), false)
    }

    /// The usual file, in the game's data directory.
    pub fn in_data_directory() -> Result<Self, Error> {
        Ok(Self::file(&Files::locate().path("server.sqlite")?))
    }

    fn sqlite(options: SqliteConnectOptions, in_memory: bool) -> Self {
        let path = (!in_memory).then(|| DatabaseFile::at(options.get_filename()).0);
        let options = path.iter().fold(options, SqliteConnectOptions::filename);
        Self(Location::Sqlite(Box::new(sqlite::durable(options)), path))
    }

    pub(super) fn sqlite_file(&self) -> Option<DatabaseFile> {
        let Location::Sqlite(_, Some(path)) = &self.0 else { return None };
        Some(DatabaseFile::at(path))
    }

    pub(crate) fn postgres(&self) -> Option<(&PgConnectOptions, i64)> {
        let Location::Postgres(options, id) = &self.0 else { return None };
        Some((options, *id))
    }

    pub(crate) async fn connect(&self) -> sqlx::Result<DatabaseConnection> {
        Ok(match &self.0 {
            Location::Sqlite(options, _) => {
                DatabaseConnection::Sqlite(with_timeout(options.connect()).await?)
            }
            Location::Postgres(options, id) => {
                DatabaseConnection::Postgres(with_timeout(postgres::connect(options)).await?, *id)
            }
        })
    }

    /// Makes or upgrades the tables. A file comes with the lock that keeps other servers off it.
    pub(crate) async fn open(&self) -> Result<(DatabaseConnection, Option<File>), Error> {
        let file = self.sqlite_file();
        let lock = file.as_ref().map(DatabaseFile::lock).transpose()?;
        file.iter().try_for_each(DatabaseFile::create_if_missing)?;
        let mut connection = self.connect().await.map_err(|error| match &error {
            sqlx::Error::Tls(_) => Error::Insecure(error),
            // This is how rustls refuses a certificate.
            sqlx::Error::Io(io) if io.kind() == ErrorKind::InvalidData => Error::Insecure(error),
            _ => Error::Database(error),
        })?;
        connection.migrate().await?;
        file.iter().for_each(DatabaseFile::make_private);
        Ok((connection, lock))
    }

    /// Leaves a SQLite database whole in its one file, and gives up the lock.
    pub(crate) async fn close(&self, lock: Option<File>) -> Result<(), Error> {
        let (Some(file), Some(lock)) = (self.sqlite_file(), lock) else { return Ok(()) };
        let merged = file.merge_log().await;
        // Only closing it would leave it to a child process that is just being started.
        lock.unlock()?;
        merged
    }
}

impl FromStr for Database {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // As a file's name, `host=db password=x` or `ada:x@db` would put the password on show.
        let is_keywords =
            text.split_once('=').is_some_and(|(key, _)| !key.contains(['/', '\\', '.']));
        let is_login =
            |rest: &str| rest.split(['/', '\\']).next().is_some_and(|it| it.contains('@'));
        match text.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self(Location::Postgres(Box::new(postgres::options(text)?), rand::random())))
            }
            Some(("sqlite", rest)) => Ok(Self::sqlite(text.parse()?, rest.contains(":memory:"))),
            Some((_, rest)) if text.contains("://") || is_login(rest) => {
                Err(Error::UnknownDatabase)
            }
            _ if text.is_empty() || is_keywords => Err(Error::UnknownDatabase),
            _ => Ok(Self::file(Path::new(text))),
        }
    }
}
