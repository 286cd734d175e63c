//! Starting a server's tasks, and stopping them.

use std::{fs::File, io, net::SocketAddr, sync::Arc};

use axum::serve::{Listener as _, ListenerExt};
use tokio::{sync::mpsc, task::JoinSet};

use super::{
    database::Database,
    error::Error,
    expiry,
    listener::Listener,
    metrics::Metrics,
    open_rooms::OpenRooms,
    peers::Peer,
    push::PushSender,
    queue::RoomQueue,
    quotas::Quotas,
    routes,
    settings::ServerSettings,
    state::ServerState,
    uptime::{self, Uptime},
    worker,
};

pub struct Server {
    state: Arc<ServerState>,
    address: SocketAddr,
    tasks: JoinSet<()>,
    /// Keeps other servers off a SQLite file.
    lock: Option<File>,
}

impl Server {
    /// Returns when the database is ready and connections are being taken.
    pub async fn start(
        listen: SocketAddr,
        database: Database,
        settings: ServerSettings,
    ) -> Result<Self, Error> {
        if let Some(site) = settings.site.as_ref().filter(|site| !site.join("index.html").is_file())
        {
            return Err(Error::NoSite(site.clone()));
        }
        let listener = Listener::bind(listen, &settings.limits)
            .map_err(|error| Error::Listen(listen, error))?;
        let address = listener.local_addr()?;
        let (mut connection, lock) = database.open().await?;
        let push_key =
            connection.start_up(&PushSender::new_key()).await.map_err(io::Error::other)?;
        let (queue, inbox) = mpsc::unbounded_channel();
        let state = Arc::new(ServerState {
            open_rooms: OpenRooms::new(database.postgres().is_some()),
            queue: RoomQueue(queue),
            quotas: Quotas::new(&settings.limits),
            metrics: Metrics::new(),
            uptime: Uptime::default(),
            push: PushSender::new(&push_key)?,
            settings,
            database,
        });

        let mut tasks = JoinSet::new();
        tasks.spawn(worker::run(state.clone(), connection, inbox));
        tasks.spawn(uptime::keep_time(state.clone()));
        tasks.spawn(expiry::expire_rooms(state.clone()));
        tasks.spawn(expiry::expire_quotas(state.clone()));
        if let Some(peer) = Peer::of(&state) {
            peer.join(&mut tasks);
        }
        let service =
            routes::router(state.clone()).into_make_service_with_connect_info::<SocketAddr>();
        // axum passes on a peer's address from any tapped listener.
        tasks.spawn(async { drop(axum::serve(listener.tap_io(|_| {}), service).await) });
        Ok(Self { state, address, tasks, lock })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// No request needs finishing: what was acknowledged is committed, and clients send the rest
    /// again. If one of its tasks fails, the whole server stops.
    pub async fn run_until(mut self, stop: impl Future<Output = ()>) -> Result<(), Error> {
        let failure = tokio::select! {
            () = stop => None,
            ended = self.tasks.join_next() => ended.and_then(Result::err),
        };
        self.tasks.shutdown().await;
        if let Some(peer) = Peer::of(&self.state) {
            peer.leave().await;
        }
        self.state.database.close(self.lock).await?;
        failure.map_or(Ok(()), |failure| Err(io::Error::other(failure).into()))
    }
}
