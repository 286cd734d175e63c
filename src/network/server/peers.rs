//! Servers that share a PostgreSQL: hearing of each other's changes, and of who is present.
//!
//! A notification on the channel `connect4` is a list of words. `CODE:VERSION` is a room that has
//! changed, `CODE` one whose presence has or that has expired, and `*` stands for every room. An
//! empty one is a heartbeat. They only say what to read: the tables hold the truth.

use std::{convert::Infallible, io, sync::Arc, time::Duration};

use sqlx::{
    PgConnection,
    postgres::{PgConnectOptions, PgListener, PgPoolOptions},
};
use tokio::{
    task::JoinSet,
    time::{self, Instant},
};

use super::{
    database::{MAX_BATCH, TIMEOUT, postgres, with_timeout},
    log::Outage,
    state::ServerState,
};
use crate::network::{Code, protocol::Presence};

const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(250);

/// This server, as one of several.
#[derive(Clone)]
pub struct Peer {
    state: Arc<ServerState>,
    options: PgConnectOptions,
    id: i64,
    /// A server that has not been heard of for this long is gone, and its players with it.
    lease: Duration,
}

impl Peer {
    /// `None` on SQLite.
    pub fn of(state: &Arc<ServerState>) -> Option<Self> {
        let (options, id) = state.database.postgres()?;
        let lease = state.settings.limits.ping_every.clamp(Duration::from_secs(1), 4 * TIMEOUT);
        Some(Self { state: state.clone(), options: options.clone(), id, lease })
    }

    pub fn join(self, tasks: &mut JoinSet<()>) {
        let (listener, announcer) = (self.clone(), self);
        tasks.spawn(async move {
            let mut outage = Outage::of("listening");
            loop {
                let Err(error) = listener.listen(&mut outage).await;
                outage.begin(&error);
                time::sleep(PAUSE_AFTER_FAILURE).await;
            }
        });
        tasks.spawn(async move {
            let mut outage = Outage::of("presence");
            loop {
                let Err(error) = announcer.announce_presence(&mut outage).await;
                outage.begin(&error);
                time::sleep(PAUSE_AFTER_FAILURE).await;
            }
        });
    }

    /// Saves the others from waiting for the lease to run out.
    pub async fn leave(self) {
        let leave = sqlx::query(
            "WITH gone AS (DELETE FROM servers WHERE id = $1) SELECT pg_notify('connect4', '*')",
        );
        let _ = with_timeout(async {
            leave.bind(self.id).execute(&mut postgres::connect(&self.options).await?).await
        })
        .await;
    }

    async fn listen(&self, outage: &mut Outage) -> sqlx::Result<Infallible> {
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(self.options.clone());
        let mut listener = with_timeout(PgListener::connect_with(&pool)).await?;
        listener.eager_reconnect(false);
        with_timeout(listener.listen("connect4")).await?;
        outage.end();
        // What was said while nobody listened is lost.
        self.refresh("*");
        loop {
            // This server's own heartbeats come here too, so a long silence is a dead connection.
            let next = time::timeout(self.lease + TIMEOUT, listener.try_recv()).await;
            let notification = next.map_err(io::Error::from)??;
            self.refresh(
                notification.ok_or(io::Error::from(io::ErrorKind::ConnectionReset))?.payload(),
            );
        }
    }

    fn refresh(&self, words: &str) {
        let ServerState { open_rooms, queue, .. } = &*self.state;
        for word in words.split(' ') {
            let (code, version) = word.split_once(':').unwrap_or((word, ""));
            let version = version.parse().ok();
            match code.parse() {
                Ok(code) if open_rooms.is_behind(code, version) => queue.refresh(code, version),
                _ if word == "*" => {
                    open_rooms.codes().into_iter().for_each(|code| queue.refresh(code, None))
                }
                _ => {}
            }
        }
    }

    async fn announce_presence(&self, outage: &mut Outage) -> sqlx::Result<Infallible> {
        let open_rooms = &self.state.open_rooms;
        let mut connection = with_timeout(postgres::connect(&self.options)).await?;
        loop {
            with_timeout(self.renew_lease(&mut connection)).await?;
            outage.end();
            let next_renewal = Instant::now() + self.lease / 3;
            while Instant::now() < next_renewal {
                let unannounced = open_rooms.take_unannounced(MAX_BATCH);
                if unannounced.is_empty() {
                    let _ =
                        time::timeout_at(next_renewal, open_rooms.has_unannounced.notified()).await;
                } else if let Err(error) =
                    with_timeout(self.store_presence(&mut connection, &unannounced)).await
                {
                    open_rooms.announce(unannounced.into_iter().map(|(code, _)| code));
                    return Err(error);
                }
            }
        }
    }

    /// Renews this server's lease, and ends those that have run out.
    async fn renew_lease(&self, connection: &mut PgConnection) -> sqlx::Result<()> {
        let renew = sqlx::query(
            "UPDATE servers SET alive_until = now() + make_interval(secs => $2) WHERE id = $1",
        );
        let lease = self.lease.as_secs_f64();
        if renew.bind(self.id).bind(lease).execute(&mut *connection).await?.rows_affected() == 0 {
            self.state.open_rooms.announce(self.state.open_rooms.codes());
            let enrol =
                sqlx::query("INSERT INTO servers VALUES ($1, now() + make_interval(secs => $2))");
            enrol.bind(self.id).bind(lease).execute(&mut *connection).await?;
        }
        let reap = sqlx::query(
            "WITH gone AS (DELETE FROM servers WHERE alive_until < now() RETURNING id)
             SELECT pg_notify('connect4', CASE WHEN count(*) > 0 THEN '*' ELSE '' END) FROM gone",
        );
        reap.execute(connection).await.map(drop)
    }

    async fn store_presence(
        &self,
        connection: &mut PgConnection,
        rooms: &[(Code, Presence)],
    ) -> sqlx::Result<()> {
        let codes: Vec<&str> = rooms.iter().map(|(code, _)| code.as_str()).collect();
        let here = |seat: usize| Vec::from_iter(rooms.iter().map(|(_, who)| who.here[seat]));
        let watchers = Vec::from_iter(rooms.iter().map(|(_, who)| i64::from(who.watchers)));
        let query = sqlx::query(
            "WITH news AS (
                 SELECT *, host OR guest OR watchers > 0 AS anyone
                 FROM unnest($2::text[], $3::boolean[], $4::boolean[], $5::bigint[])
                      AS news (code, host, guest, watchers)
             ), emptied AS (
                 DELETE FROM presence
                 WHERE server = $1 AND code = ANY(ARRAY(SELECT code FROM news WHERE NOT anyone))
             ), changed AS (
                 INSERT INTO presence SELECT code, $1, host, guest, watchers FROM news WHERE anyone
                 ON CONFLICT (code, server) DO UPDATE
                 SET host = excluded.host, guest = excluded.guest, watchers = excluded.watchers
             )
             SELECT pg_notify('connect4', array_to_string($2, ' '))",
        );
        let query = query.bind(self.id).bind(codes).bind(here(0)).bind(here(1)).bind(watchers);
        query.execute(connection).await.map(drop)
    }
}
