//! The two databases, behind one set of operations. Each operation is one statement.

mod peers;
mod postgres;
mod sqlite;

use std::{collections::HashSet, fs, io, path::Path, str::FromStr, time::Duration};

pub(super) use peers::{join_peers, leave_peers};
use sqlx::{
    ConnectOptions, PgConnection, SqlStr, SqliteConnection,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    postgres::PgConnectOptions,
    sqlite::SqliteConnectOptions,
};
use tokio::time;

use super::{Error, record::Row};
use crate::{online::protocol::Presence, store::Files};

/// The most rooms in one statement. Their codes and versions must fit a `NOTIFY`'s 8,000 bytes.
pub const MAX_BATCH: usize = 256;

/// After this long, a database counts as gone.
const PATIENCE: Duration = Duration::from_secs(4);

/// Where the games are. It has no `Debug`, because it may hold a password.
#[derive(Clone)]
pub struct Database(Kind);

#[derive(Clone)]
enum Kind {
    Sqlite(Box<SqliteConnectOptions>),
    /// With the random number that other servers know this one by.
    Postgres(Box<PgConnectOptions>, i64),
}

impl Database {
    /// SQLite, in a file that is made if it is not there.
    pub fn file(path: &Path) -> Self {
        Self::sqlite(SqliteConnectOptions::new().filename(path))
    }

    /// The usual file, in the game's data directory.
    pub fn in_data_directory() -> Result<Self, Error> {
        Ok(Self::file(&Files::locate().path("server.sqlite")?))
    }

    fn sqlite(options: SqliteConnectOptions) -> Self {
        Self(Kind::Sqlite(Box::new(sqlite::durable(options))))
    }

    pub(super) fn is_shared(&self) -> bool {
        matches!(self.0, Kind::Postgres(..))
    }

    pub(super) async fn connect(&self) -> sqlx::Result<Connection> {
        Ok(match &self.0 {
            Kind::Sqlite(options) => Connection::Sqlite(promptly(options.connect()).await?),
            Kind::Postgres(options, id) => {
                Connection::Postgres(promptly(postgres::connect(options)).await?, *id)
            }
        })
    }

    /// Makes or upgrades the tables.
    pub(super) async fn prepare(&self) -> Result<Connection, Error> {
        if let Kind::Sqlite(options) = &self.0
            && let Some(folder) = options.get_filename().parent()
        {
            fs::create_dir_all(folder).map_err(sqlx::Error::Io)?;
        }
        let mut connection = self.connect().await?;
        let migrated = match &mut connection {
            Connection::Sqlite(connection) => migrator(sqlite::MIGRATIONS).run(connection).await,
            Connection::Postgres(connection, _) => {
                migrator(postgres::MIGRATIONS).run(connection).await
            }
        };
        match migrated {
            Ok(()) => Ok(connection),
            Err(MigrateError::VersionMissing(_)) => Err(Error::NewerDatabase),
            Err(error) => Err(Error::Migration(error)),
        }
    }
}

impl FromStr for Database {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self(Kind::Postgres(Box::new(text.parse()?), rand::random())))
            }
            Some(("sqlite", _)) => Ok(Self::sqlite(text.parse()?)),
            _ if text.is_empty() || text.contains("://") => Err(Error::UnknownDatabase),
            _ => Ok(Self::file(Path::new(text))),
        }
    }
}

/// A released step is never edited, because databases hold its checksum: add another after it.
fn migrator(steps: &[(&'static str, &'static str)]) -> Migrator {
    let migrations = steps.iter().zip(1..).map(|(&(name, sql), version)| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    Migrator::with_migrations(migrations.collect())
}

async fn promptly<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    time::timeout(PATIENCE, work).await.map_err(io::Error::from)?
}

/// A room expires if it was last active before its time here, in seconds since 1970.
#[derive(Clone, Copy)]
pub struct Cutoffs {
    pub joined: i64,
    pub unjoined: i64,
}

const OLD_ROOMS: &str =
    "SELECT code FROM rooms WHERE active < CASE WHEN guest IS NULL THEN $2 ELSE $1 END";

/// After any error it must be dropped, because a statement may still be under way on it.
pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection, i64),
}

impl Connection {
    /// Those of the rooms that exist, each with who is in it on other servers.
    pub async fn read(&mut self, codes: &[&str]) -> sqlx::Result<Vec<(Row, Presence)>> {
        match self {
            Self::Sqlite(connection) => promptly(sqlite::read(connection, codes)).await,
            Self::Postgres(connection, id) => {
                promptly(postgres::read(connection, *id, codes)).await
            }
        }
    }

    /// Commits each row that is new or one version on, and gives the codes of those that were.
    pub async fn write(&mut self, rows: &[Row]) -> sqlx::Result<HashSet<String>> {
        let written = match self {
            Self::Sqlite(connection) => promptly(sqlite::write(connection, rows)).await,
            Self::Postgres(connection, _) => promptly(postgres::write(connection, rows)).await,
        };
        Ok(written?.into_iter().collect())
    }

    pub async fn old_rooms(&mut self, cutoffs: Cutoffs) -> sqlx::Result<Vec<String>> {
        let Cutoffs { joined, unjoined } = cutoffs;
        let search = async {
            match self {
                Self::Sqlite(connection) => {
                    let query = sqlx::query_scalar(OLD_ROOMS).bind(joined).bind(unjoined);
                    query.fetch_all(connection).await
                }
                Self::Postgres(connection, _) => {
                    let query = sqlx::query_scalar(OLD_ROOMS).bind(joined).bind(unjoined);
                    query.fetch_all(connection).await
                }
            }
        };
        time::timeout(Duration::from_mins(10), search).await.map_err(io::Error::from)?
    }

    /// Deletes those of the rooms that are still old, and counts them.
    pub async fn delete(&mut self, codes: &[String], cutoffs: Cutoffs) -> sqlx::Result<u64> {
        match self {
            Self::Sqlite(connection) => promptly(sqlite::delete(connection, codes, cutoffs)).await,
            Self::Postgres(connection, _) => {
                promptly(postgres::delete(connection, codes, cutoffs)).await
            }
        }
    }
}

/// Reports a spell of failures as two lines, however long it lasts.
pub struct Outage {
    work: &'static str,
    going_on: bool,
}

impl Outage {
    pub fn of(work: &'static str) -> Self {
        Self { work, going_on: false }
    }

    pub fn begin(&mut self, error: &sqlx::Error) {
        if !std::mem::replace(&mut self.going_on, true) {
            super::log(format_args!("error: the database failed ({}): {error}", self.work));
        }
    }

    pub fn end(&mut self) {
        if std::mem::take(&mut self.going_on) {
            super::log(format_args!("The database is back ({}).", self.work));
        }
    }
}
