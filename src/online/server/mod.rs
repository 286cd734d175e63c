//! `connect4 serve`: the referee of every game, and the site.
//!
//! ```text
//! socket ─ conversation ──job──► referee ──one read, one commit──► database ◄── other servers
//!               ▲                   │                                  │
//!               └──────── hub ◄─────┘ publish        peers ◄──NOTIFY───┘
//! ```

mod caller;
mod conversation;
mod database;
mod host;
mod hub;
mod limits;
mod line;
mod listener;
mod metrics;
mod quotas;
mod record;
mod referee;
mod routes;
mod upkeep;

use std::{env, io, net::SocketAddr, path::PathBuf, sync::Arc};

use axum::serve::{Listener as _, ListenerExt};
pub use caller::Network;
pub use database::Database;
pub use host::Host;
pub use limits::Limits;
use tokio::{sync::mpsc, task::JoinSet};

use self::{hub::Hub, listener::Listener, metrics::Metrics, quotas::Quotas, referee::Referee};
use super::Address;

/// The port of `connect4 serve`, and of a window that hosts.
pub const USUAL_PORT: u16 = 4444;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The folder that `scripts/web build` makes.
    pub site: Option<PathBuf>,
    /// Other sites whose pages may connect.
    pub origins: Vec<Address>,
    /// Whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<Network>,
    pub limits: Limits,
}

/// The site that `scripts/release` packs with the program, in an archive or in a `.deb`.
pub fn packed_site() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let places = ["connect4-site", "../share/connect4/site"].map(|it| program.with_file_name(it));
    places.into_iter().find(|site| site.join("index.html").is_file())
}

/// Why a server cannot start. None of these quotes the database's URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("there is no index.html in {}", .0.display())]
    NoSite(PathBuf),
    #[error("the database must be a postgres:// URL, a sqlite: URL, or a file's path")]
    UnknownDatabase,
    #[error("cannot open the database: {0}")]
    Database(#[from] sqlx::Error),
    #[error("the database is from a newer version of connect4")]
    NewerDatabase,
    #[error("cannot prepare the database: {0}")]
    Migration(sqlx::migrate::MigrateError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What every task of a server has.
struct Shared {
    settings: Settings,
    database: Database,
    hub: Hub,
    referee: Referee,
    quotas: Quotas,
    metrics: Metrics,
}

pub struct Server {
    shared: Arc<Shared>,
    address: SocketAddr,
    tasks: JoinSet<()>,
}

impl Server {
    /// Returns when the database is ready and connections are being taken.
    pub async fn start(
        listen: SocketAddr,
        database: Database,
        settings: Settings,
    ) -> Result<Self, Error> {
        if let Some(site) = settings.site.as_ref().filter(|site| !site.join("index.html").is_file())
        {
            return Err(Error::NoSite(site.clone()));
        }
        let listener = Listener::bind(listen, &settings.limits)
            .map_err(|error| Error::Listen(listen, error))?;
        let address = listener.local_addr()?;
        let connection = database.prepare().await?;
        let (jobs, inbox) = mpsc::unbounded_channel();
        let shared = Arc::new(Shared {
            hub: if database.is_shared() { Hub::among_others() } else { Hub::default() },
            referee: Referee(jobs),
            quotas: Quotas::new(&settings.limits),
            metrics: Metrics::new(),
            settings,
            database,
        });

        let mut tasks = JoinSet::new();
        tasks.spawn(referee::run(shared.clone(), connection, inbox));
        tasks.spawn(upkeep::expire_rooms(shared.clone()));
        tasks.spawn(upkeep::forget_addresses(shared.clone()));
        database::join_peers(&shared, &mut tasks);
        let routes = routes::router(shared.clone());
        let service = routes.into_make_service_with_connect_info::<SocketAddr>();
        // axum passes on a peer's address from any tapped listener.
        tasks.spawn(async { drop(axum::serve(listener.tap_io(|_| {}), service).await) });
        Ok(Self { shared, address, tasks })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// There is nothing to finish first: what was acknowledged is committed, and clients send the
    /// rest again. If one of its tasks fails, the server stops, and does not limp on without it.
    pub async fn run_until(mut self, stop: impl Future<Output = ()>) -> Result<(), Error> {
        let failure = tokio::select! {
            () = stop => None,
            ended = self.tasks.join_next() => ended.and_then(Result::err),
        };
        self.tasks.shutdown().await;
        database::leave_peers(&self.shared).await;
        failure.map_or(Ok(()), |failure| Err(io::Error::other(failure).into()))
    }
}

/// One line on standard error. Unlike `eprintln!`, it does not panic if nobody is reading.
fn log(line: std::fmt::Arguments<'_>) {
    let _ = io::Write::write_fmt(&mut io::stderr(), format_args!("{line}\n"));
}
