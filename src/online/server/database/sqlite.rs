//! SQLite. A list goes in as one JSON parameter, so that every statement is prepared only once.

use sqlx::{
    SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use super::Cutoffs;
use crate::online::{
    protocol::{Presence, to_text},
    server::record::Row,
};

pub const MIGRATIONS: &[(&str, &str)] = &[(
    "rooms",
    "CREATE TABLE rooms (
        code TEXT PRIMARY KEY NOT NULL,
        version INTEGER NOT NULL,
        room TEXT NOT NULL,
        host TEXT NOT NULL,
        guest TEXT,
        active INTEGER NOT NULL
    ) STRICT",
)];

/// A commit is on the disk before it returns, so it outlasts a power cut as well as a kill.
pub fn durable(options: SqliteConnectOptions) -> SqliteConnectOptions {
    options
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("cache_size", "-16384")
        .row_buffer_size(super::MAX_BATCH + 1)
}

pub async fn read(
    connection: &mut SqliteConnection,
    codes: &[&str],
) -> sqlx::Result<Vec<(Row, Presence)>> {
    let query = sqlx::query_as(
        "SELECT code, version, room, host, guest, active FROM rooms
         WHERE code IN (SELECT value FROM json_each($1))",
    );
    let rows = query.bind(to_text(&codes)).fetch_all(connection).await?;
    let rows = rows.into_iter().map(|(code, version, room, host, guest, active)| {
        (Row { code, version, room, host, guest, active }, Presence::default())
    });
    Ok(rows.collect())
}

pub async fn write(connection: &mut SqliteConnection, rows: &[Row]) -> sqlx::Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "INSERT INTO rooms (code, version, room, host, guest, active)
         SELECT value ->> 'code', value ->> 'version', value ->> 'room', value ->> 'host',
                value ->> 'guest', value ->> 'active'
         FROM json_each($1) WHERE true
         ON CONFLICT (code) DO UPDATE
         SET version = excluded.version, room = excluded.room, guest = excluded.guest,
             active = excluded.active
         WHERE rooms.version = excluded.version - 1
         RETURNING code",
    );
    query.bind(to_text(&rows)).fetch_all(connection).await
}

pub async fn delete(
    connection: &mut SqliteConnection,
    codes: &[String],
    Cutoffs { joined, unjoined }: Cutoffs,
) -> sqlx::Result<u64> {
    let query = sqlx::query(
        "DELETE FROM rooms WHERE code IN (SELECT value FROM json_each($3))
         AND active < CASE WHEN guest IS NULL THEN $2 ELSE $1 END",
    );
    let query = query.bind(joined).bind(unjoined).bind(to_text(&codes));
    Ok(query.execute(connection).await?.rows_affected())
}
