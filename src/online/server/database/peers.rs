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

use super::{Kind, MAX_BATCH, Outage, PATIENCE, postgres, promptly};
use crate::online::{Code, protocol::Presence, server::Shared};

const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(250);

#[derive(Clone)]
struct Peer {
    shared: Arc<Shared>,
    options: PgConnectOptions,
    id: i64,
    /// A server that has not been heard of for this long is gone, and its players with it.
    lease: Duration,
}

impl Peer {
    fn of(shared: &Arc<Shared>) -> Option<Self> {
        let Kind::Postgres(options, id) = &shared.database.0 else { return None };
        let lease = shared.settings.limits.ping_every.clamp(Duration::from_secs(1), 4 * PATIENCE);
        Some(Self { shared: shared.clone(), options: (**options).clone(), id: *id, lease })
    }
}

pub fn join_peers(shared: &Arc<Shared>, tasks: &mut JoinSet<()>) {
    let Some(peer) = Peer::of(shared) else { return };
    let (listener, speaker) = (peer.clone(), peer);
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
            let Err(error) = speaker.speak(&mut outage).await;
            outage.begin(&error);
            time::sleep(PAUSE_AFTER_FAILURE).await;
        }
    });
}

/// Saves the others from waiting for the lease to run out.
pub async fn leave_peers(shared: &Arc<Shared>) {
    let Some(peer) = Peer::of(shared) else { return };
    let leave = sqlx::query(
        "WITH gone AS (DELETE FROM servers WHERE id = $1) SELECT pg_notify('connect4', '*')",
    );
    let _ = promptly(async {
        leave.bind(peer.id).execute(&mut postgres::connect(&peer.options).await?).await
    })
    .await;
}

impl Peer {
    async fn listen(&self, outage: &mut Outage) -> sqlx::Result<Infallible> {
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(self.options.clone());
        let mut listener = promptly(PgListener::connect_with(&pool)).await?;
        listener.eager_reconnect(false);
        promptly(listener.listen("connect4")).await?;
        outage.end();
        // What was said while nobody listened is lost.
        self.hear("*");
        loop {
            // This server's own heartbeats come here too, so a long silence is a dead connection.
            let next = time::timeout(self.lease + PATIENCE, listener.try_recv()).await;
            let notification = next.map_err(io::Error::from)??;
            self.hear(
                notification.ok_or(io::Error::from(io::ErrorKind::ConnectionReset))?.payload(),
            );
        }
    }

    fn hear(&self, words: &str) {
        let Shared { hub, referee, .. } = &*self.shared;
        for word in words.split(' ') {
            let (code, version) = word.split_once(':').unwrap_or((word, ""));
            let version = version.parse().ok();
            match code.parse() {
                Ok(code) if hub.wants(code, version) => referee.tell(code, version),
                _ if word == "*" => {
                    hub.codes().into_iter().for_each(|code| referee.tell(code, None))
                }
                _ => {}
            }
        }
    }

    async fn speak(&self, outage: &mut Outage) -> sqlx::Result<Infallible> {
        let hub = &self.shared.hub;
        let mut connection = promptly(postgres::connect(&self.options)).await?;
        loop {
            promptly(self.beat(&mut connection)).await?;
            outage.end();
            let next_beat = Instant::now() + self.lease / 3;
            while Instant::now() < next_beat {
                let untold = hub.take_untold(MAX_BATCH);
                if untold.is_empty() {
                    let _ = time::timeout_at(next_beat, hub.has_untold.notified()).await;
                } else if let Err(error) = promptly(self.tell(&mut connection, &untold)).await {
                    hub.tell_others(untold.into_iter().map(|(code, _)| code));
                    return Err(error);
                }
            }
        }
    }

    /// Renews this server's lease, and ends those that have run out.
    async fn beat(&self, connection: &mut PgConnection) -> sqlx::Result<()> {
        let renew = sqlx::query(
            "UPDATE servers SET alive_until = now() + make_interval(secs => $2) WHERE id = $1",
        );
        let lease = self.lease.as_secs_f64();
        if renew.bind(self.id).bind(lease).execute(&mut *connection).await?.rows_affected() == 0 {
            self.shared.hub.tell_others(self.shared.hub.codes());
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

    async fn tell(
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
