//! PostgreSQL. Each statement that changes a room also names it to the other servers, so the
//! change and the news of it are one commit.

use sqlx::{ConnectOptions, PgConnection, postgres::PgConnectOptions};

use super::Cutoffs;
use crate::online::{protocol::Presence, server::record::Row};

/// Half of each page is left free, so that a move rewrites its row in place and leaves the index
/// alone. Who is present need not outlast a crash, so it is unlogged.
pub const MIGRATIONS: &[(&str, &str)] = &[(
    "rooms",
    r#"CREATE TABLE rooms (
        code text COLLATE "C" PRIMARY KEY,
        version bigint NOT NULL,
        room text NOT NULL,
        host text NOT NULL,
        guest text,
        active bigint NOT NULL
    ) WITH (fillfactor = 50);
    CREATE UNLOGGED TABLE servers (
        id bigint PRIMARY KEY,
        alive_until timestamptz NOT NULL
    );
    CREATE UNLOGGED TABLE presence (
        code text COLLATE "C" NOT NULL,
        server bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
        host boolean NOT NULL,
        guest boolean NOT NULL,
        watchers bigint NOT NULL,
        PRIMARY KEY (code, server)
    )"#,
)];

/// Planning costs more than running these statements, so each is planned once. A plan made while
/// the tables are empty must still use their keys when they are full.
pub async fn connect(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    let mut connection = options.connect().await?;
    let settings =
        "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off";
    sqlx::Executor::execute(&mut connection, settings).await?;
    Ok(connection)
}

pub async fn read(
    connection: &mut PgConnection,
    server: i64,
    codes: &[&str],
) -> sqlx::Result<Vec<(Row, Presence)>> {
    let query = sqlx::query_as(
        "SELECT code, version, room, host, guest, active, others.* FROM rooms, LATERAL (
             SELECT coalesce(bool_or(p.host), false) AS one,
                    coalesce(bool_or(p.guest), false) AS two,
                    coalesce(sum(p.watchers), 0)::int AS watchers
             FROM presence p WHERE p.code = rooms.code AND p.server <> $2
         ) others
         WHERE code = ANY($1)",
    );
    let rows = query.bind(codes).bind(server).fetch_all(connection).await?;
    let rows =
        rows.into_iter().map(|(code, version, room, host, guest, active, one, two, more)| {
            let elsewhere = Presence { here: [one, two], watchers: i32::unsigned_abs(more) };
            (Row { code, version, room, host, guest, active }, elsewhere)
        });
    Ok(rows.collect())
}

pub async fn write(connection: &mut PgConnection, rows: &[Row]) -> sqlx::Result<Vec<String>> {
    fn column<'a, T>(rows: &'a [Row], field: impl Fn(&'a Row) -> T) -> Vec<T> {
        rows.iter().map(field).collect()
    }
    let query = sqlx::query_scalar(
        "WITH written AS (
             INSERT INTO rooms (code, version, room, host, guest, active)
             SELECT * FROM unnest($1::text[], $2::bigint[], $3::text[], $4::text[], $5::text[],
                                  $6::bigint[])
             ON CONFLICT (code) DO UPDATE
             SET version = excluded.version, room = excluded.room, guest = excluded.guest,
                 active = excluded.active
             WHERE rooms.version = excluded.version - 1
             RETURNING code, version
         )
         SELECT coalesce(array_agg(code), '{}'),
                pg_notify('connect4', string_agg(code || ':' || version, ' '))
         FROM written",
    );
    query
        .bind(column(rows, |row| row.code.as_str()))
        .bind(column(rows, |row| row.version))
        .bind(column(rows, |row| row.room.as_str()))
        .bind(column(rows, |row| row.host.as_str()))
        .bind(column(rows, |row| row.guest.as_deref()))
        .bind(column(rows, |row| row.active))
        .fetch_one(connection)
        .await
}

pub async fn delete(
    connection: &mut PgConnection,
    codes: &[String],
    Cutoffs { joined, unjoined }: Cutoffs,
) -> sqlx::Result<u64> {
    let query = sqlx::query_scalar(
        "WITH deleted AS (
             DELETE FROM rooms WHERE code IN (
                 SELECT code FROM rooms
                 WHERE code = ANY($3) AND active < CASE WHEN guest IS NULL THEN $2 ELSE $1 END
                 FOR UPDATE SKIP LOCKED
             )
             RETURNING code
         )
         SELECT count(*), pg_notify('connect4', string_agg(code, ' ')) FROM deleted",
    );
    query.bind(joined).bind(unjoined).bind(codes).fetch_one(connection).await.map(i64::unsigned_abs)
}
