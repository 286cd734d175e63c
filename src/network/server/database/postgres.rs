//! PostgreSQL. Each statement that changes a room also names it to the other servers, so the
//! change and the news of it are one commit.

use std::{env, net::IpAddr};

use sqlx::{
    ConnectOptions, PgConnection,
    postgres::{PgConnectOptions, PgSslMode},
};
use url::Url;

use crate::network::{
    protocol::Presence,
    server::stored_room::{Cutoffs, RoomRow},
};

/// Half of each page is left free, so that a move rewrites its row in place and leaves the index
/// alone. Who is present need not outlast a crash, so it is unlogged.
pub const MIGRATIONS: &[(&str, &str)] = &[
    (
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
    ),
    (
        "clocks, tournaments and alerts",
        "ALTER TABLE rooms ADD COLUMN private text, ADD COLUMN due bigint;
    CREATE INDEX rooms_due ON rooms (due) WHERE due IS NOT NULL;
    CREATE TABLE service (uptime bigint NOT NULL, seen bigint NOT NULL, push_key text);
    INSERT INTO service VALUES (0, 0, NULL)",
    ),
];

pub const ADD_UPTIME: &str = "
    UPDATE service SET seen = now,
        uptime = uptime + CASE WHEN now - seen BETWEEN 0 AND $1 THEN now - seen ELSE 0 END
    FROM (SELECT (extract(epoch FROM statement_timestamp()) * 1000)::bigint AS now) AS clock
    RETURNING uptime";
pub const START_UP: &str =
    "UPDATE service SET push_key = coalesce(push_key, $1) RETURNING push_key";

/// sqlx accepts any certificate, or none. So a database on another machine is checked, unless its
/// URL or the environment chooses a mode.
pub fn options(url: &str) -> sqlx::Result<PgConnectOptions> {
    let url: Url = url.parse().map_err(sqlx::Error::config)?;
    // PgBouncer refuses this parameter, and no column is a float.
    let options = PgConnectOptions::from_url(&url)?.extra_float_digits(None);
    let given = |name: &str| {
        let in_url = url.query_pairs().find(|(key, _)| key.replace('-', "") == name);
        in_url
            .map(|(_, value)| value.into())
            .or(env::var(format!("PG{}", name.to_uppercase())).ok())
    };
    let is_local = |host: &str| {
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
        host == "localhost" || host.starts_with('/') || address.is_ok_and(|ip| ip.is_loopback())
    };
    let here = (options.get_socket().is_some() || is_local(options.get_host()))
        && given("hostaddr").is_none_or(|address: String| is_local(&address));
    let chosen = given("sslmode").is_some_and(|mode| mode.parse::<PgSslMode>().is_ok());
    Ok(if here || chosen { options } else { options.ssl_mode(PgSslMode::VerifyFull) })
}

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
) -> sqlx::Result<Vec<(RoomRow, Presence)>> {
    let query = sqlx::query_as(
        "SELECT code, version, room, host, guest, active, private, others.* FROM rooms, LATERAL (
             SELECT coalesce(bool_or(p.host), false) AS one,
                    coalesce(bool_or(p.guest), false) AS two,
                    coalesce(sum(p.watchers), 0)::int AS watchers
             FROM presence p WHERE p.code = rooms.code AND p.server <> $2
         ) others
         WHERE code = ANY($1)",
    );
    let rows = query.bind(codes).bind(server).fetch_all(connection).await?;
    let rows = rows.into_iter().map(
        |(code, version, room, host, guest, active, private, one, two, more)| {
            let elsewhere = Presence { here: [one, two], watchers: i32::unsigned_abs(more) };
            (RoomRow { code, version, room, host, guest, active, private, due: None }, elsewhere)
        },
    );
    Ok(rows.collect())
}

/// The rooms of several tournaments' new rounds can be more than a notification holds.
pub async fn write(connection: &mut PgConnection, rows: &[RoomRow]) -> sqlx::Result<Vec<String>> {
    fn column<'a, T>(rows: &'a [RoomRow], field: impl Fn(&'a RoomRow) -> T) -> Vec<T> {
        rows.iter().map(field).collect()
    }
    let query = sqlx::query_scalar(
        "WITH written AS (
             INSERT INTO rooms (code, version, room, host, guest, active, private, due)
             SELECT * FROM unnest($1::text[], $2::bigint[], $3::text[], $4::text[], $5::text[],
                                  $6::bigint[], $7::text[], $8::bigint[])
             ON CONFLICT (code) DO UPDATE
             SET version = excluded.version, room = excluded.room, guest = excluded.guest,
                 active = excluded.active, private = excluded.private, due = excluded.due
             WHERE rooms.version = excluded.version - 1
             RETURNING code, version
         )
         SELECT coalesce(array_agg(code), '{}'),
                pg_notify('connect4', CASE WHEN count(*) > 400 THEN '*'
                                          ELSE string_agg(code || ':' || version, ' ') END)
         FROM written",
    );
    query
        .bind(column(rows, |row| row.code.as_str()))
        .bind(column(rows, |row| row.version))
        .bind(column(rows, |row| row.room.as_str()))
        .bind(column(rows, |row| row.host.as_str()))
        .bind(column(rows, |row| row.guest.as_deref()))
        .bind(column(rows, |row| row.active))
        .bind(column(rows, |row| row.private.as_deref()))
        .bind(column(rows, |row| row.due))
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
