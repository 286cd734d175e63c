//! What a server asks of either database. Each operation is one commit.

use crate::session::Millis;
use std::{collections::HashSet, io, ops::Deref, time::Duration};

use sqlx::{
    Acquire, Executor, PgConnection, SqlStr, SqliteConnection,
    migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator},
};
use tokio::time;

use super::{postgres, sqlite};
use crate::network::{
    protocol::Presence,
    server::{
        error::Error,
        stored_room::{Cutoffs, RoomRow},
    },
};

/// The most rooms in one statement. Their codes and versions must fit a `NOTIFY`'s 8,000 bytes.
pub const MAX_BATCH: usize = 256;

/// After this long, a database counts as gone.
pub const TIMEOUT: Duration = Duration::from_secs(4);

pub async fn with_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    time::timeout(TIMEOUT, work).await.map_err(io::Error::from)?
}

/// After any error it must be dropped, because a statement may still be under way on it.
pub enum DatabaseConnection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection, i64),
}

/// Runs a query that is written alike for both databases, though its types differ.
macro_rules! on_either {
    ($connection:ident, $db:ident => $query:expr) => {
        match $connection {
            Self::Sqlite($db) => $query.await,
            Self::Postgres($db, _) => $query.await,
        }
    };
}

impl DatabaseConnection {
    pub async fn migrate(&mut self) -> Result<(), Error> {
        match self {
            Self::Sqlite(db) => migrate(db, sqlite::MIGRATIONS).await,
            Self::Postgres(db, _) => migrate(db, postgres::MIGRATIONS).await,
        }
    }

    /// Those of the rooms that exist, each with who is in it on other servers.
    pub async fn read(&mut self, codes: &[&str]) -> sqlx::Result<Vec<(RoomRow, Presence)>> {
        match self {
            Self::Sqlite(db) => with_timeout(sqlite::read(db, codes)).await,
            Self::Postgres(db, id) => with_timeout(postgres::read(db, *id, codes)).await,
        }
    }

    /// Commits each row that is new or one version on, and gives the codes of those that were.
    pub async fn write(&mut self, rows: &[RoomRow]) -> sqlx::Result<HashSet<String>> {
        let written = match self {
            Self::Sqlite(db) => with_timeout(sqlite::write(db, rows)).await,
            Self::Postgres(db, _) => with_timeout(postgres::write(db, rows)).await,
        };
        Ok(written?.into_iter().collect())
    }

    /// A commit that reaches the disk and leaves nothing behind.
    pub async fn test_write(&mut self) -> sqlx::Result<()> {
        let sql = "BEGIN; INSERT INTO rooms VALUES ('', 0, '', '', NULL, 0, NULL, NULL);
            DELETE FROM rooms WHERE code = ''; COMMIT";
        on_either!(self, db => async { with_timeout(db.execute(sql)).await.map(drop) })
    }

    /// Gives the key that alerts are signed with, which is `new_key` if there was none.
    pub async fn start_up(&mut self, new_key: &str) -> sqlx::Result<String> {
        let sql =
            if matches!(self, Self::Sqlite(_)) { sqlite::START_UP } else { postgres::START_UP };
        let update = on_either!(self, db => with_timeout(sqlx::query_scalar(sql).bind(new_key).fetch_all(db)));
        let keys: Vec<String> = match update {
            // A server that cannot store still starts, to show the games and say what is wrong.
            Err(refusal @ sqlx::Error::Database(_)) => {
                let sql = "SELECT push_key FROM service WHERE push_key IS NOT NULL";
                let key = on_either!(self, db => with_timeout(sqlx::query_scalar(sql).fetch_optional(db)));
                return key?.ok_or(refusal);
            }
            update => update?,
        };
        keys.into_iter().next().ok_or(sqlx::Error::RowNotFound)
    }

    /// Adds the time since any server last did this, unless that is over `longest_gap`. Gives the total.
    pub async fn add_uptime(&mut self, longest_gap: Duration) -> sqlx::Result<Millis> {
        let sql =
            if matches!(self, Self::Sqlite(_)) { sqlite::ADD_UPTIME } else { postgres::ADD_UPTIME };
        let gap = longest_gap.as_millis() as i64;
        // All the rows, because SQLite commits only at a statement's end.
        let totals: Vec<i64> =
            on_either!(self, db => with_timeout(sqlx::query_scalar(sql).bind(gap).fetch_all(db)))?;
        totals.first().map(|total| total.cast_unsigned()).ok_or(sqlx::Error::RowNotFound)
    }

    pub async fn is_anything_due(&mut self) -> sqlx::Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM rooms WHERE due IS NOT NULL)";
        on_either!(self, db => with_timeout(sqlx::query_scalar(sql).fetch_one(db)))
    }

    pub async fn due_before(&mut self, time: Millis) -> sqlx::Result<Vec<(String, i64)>> {
        let (sql, time) = ("SELECT code, due FROM rooms WHERE due < $1", time.cast_signed());
        on_either!(self, db => with_timeout(sqlx::query_as(sql).bind(time).fetch_all(db)))
    }

    pub async fn old_rooms(&mut self, cutoffs: Cutoffs) -> sqlx::Result<Vec<String>> {
        let Cutoffs { joined, unjoined } = cutoffs;
        let sql =
            "SELECT code FROM rooms WHERE active < CASE WHEN guest IS NULL THEN $2 ELSE $1 END";
        let search = async {
            on_either!(self, db => sqlx::query_scalar(sql).bind(joined).bind(unjoined).fetch_all(db))
        };
        time::timeout(Duration::from_mins(10), search).await.map_err(io::Error::from)?
    }

    /// Deletes those of the rooms that are still old, and counts them.
    pub async fn delete(&mut self, codes: &[String], cutoffs: Cutoffs) -> sqlx::Result<u64> {
        match self {
            Self::Sqlite(db) => with_timeout(sqlite::delete(db, codes, cutoffs)).await,
            Self::Postgres(db, _) => with_timeout(postgres::delete(db, codes, cutoffs)).await,
        }
    }
}

/// A released step is never edited, because databases hold its checksum: add another after it.
pub async fn migrate<'a>(
    db: impl Acquire<'a, Connection: Deref<Target: Migrate>>,
    steps: &[(&'static str, &'static str)],
) -> Result<(), Error> {
    let migrations = steps.iter().zip(1..).map(|(&(name, sql), version)| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    Migrator::with_migrations(migrations.collect()).run(db).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => Error::NewerDatabase,
        error => Error::Migration(error),
    })
}
