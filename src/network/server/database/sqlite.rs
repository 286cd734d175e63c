//! SQLite. A list goes in as one JSON parameter, so that every statement is prepared only once.

use sqlx::{
    SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use crate::network::{
    protocol::{Presence, to_text},
    server::stored_room::{Cutoffs, RoomRow},
};

pub const MIGRATIONS: &[(&str, &str)] = &[
    (
        "rooms",
        "CREATE TABLE rooms (
        code TEXT PRIMARY KEY NOT NULL,
        version INTEGER NOT NULL,
        room TEXT NOT NULL,
        host TEXT NOT NULL,
        guest TEXT,
        active INTEGER NOT NULL
    ) STRICT",
    ),
    (
        "clocks, tournaments and alerts",
        "ALTER TABLE rooms ADD COLUMN private TEXT;
    ALTER TABLE rooms ADD COLUMN due INTEGER;
    CREATE INDEX rooms_due ON rooms (due) WHERE due IS NOT NULL;
    CREATE TABLE service (uptime INTEGER NOT NULL, seen INTEGER NOT NULL, push_key TEXT) STRICT;
    INSERT INTO service VALUES (0, 0, NULL)",
    ),
];

pub const ADD_UPTIME: &str = "
    UPDATE service SET seen = now, uptime = uptime + iif(now - seen BETWEEN 0 AND $1, now - seen, 0)
    FROM (SELECT CAST(unixepoch('subsec') * 1000 AS INTEGER) AS now) RETURNING uptime";
/// It has one server, so however short the stop was, nobody was running.
pub const START_UP: &str =
    "UPDATE service SET seen = 0, push_key = coalesce(push_key, $1) RETURNING push_key";

/// A commit is on the disk before it returns, so it outlasts a power cut as well as a kill.
/// macOS leaves it in the drive's cache without `fullfsync`.
pub fn durable(options: SqliteConnectOptions) -> SqliteConnectOptions {
    options
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("fullfsync", "ON")
        .pragma("cache_size", "-16384")
        // More than a batch, so that reading one never waits.
        .row_buffer_size(512)
}

pub async fn read(
    connection: &mut SqliteConnection,
    codes: &[&str],
) -> sqlx::Result<Vec<(RoomRow, Presence)>> {
    let query = sqlx::query_as(
        "SELECT code, version, room, host, guest, active, private FROM rooms
         WHERE code IN (SELECT value FROM json_each($1))",
    );
    let rows = query.bind(to_text(&codes)).fetch_all(connection).await?;
    let rows = rows.into_iter().map(|(code, version, room, host, guest, active, private)| {
        (
            RoomRow { code, version, room, host, guest, active, private, due: None },
            Presence::default(),
        )
    });
    Ok(rows.collect())
}

pub async fn write(
    connection: &mut SqliteConnection,
    rows: &[RoomRow],
) -> sqlx::Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "INSERT INTO rooms (code, version, room, host, guest, active, private, due)
         SELECT value ->> 'code', value ->> 'version', value ->> 'room', value ->> 'host',
                value ->> 'guest', value ->> 'active', value ->> 'private', value ->> 'due'
         FROM json_each($1) WHERE true
         ON CONFLICT (code) DO UPDATE
         SET version = excluded.version, room = excluded.room, guest = excluded.guest,
             active = excluded.active, private = excluded.private, due = excluded.due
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
