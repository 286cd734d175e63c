//! `connect4 serve`.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use clap::Args;
use tokio::{runtime::Runtime, signal};

use crate::{
    cli::{Error, terminal},
    online::{
        Address,
        server::{self, Database, Limits, Network, Server, Settings, USUAL_PORT},
    },
};

#[derive(Args)]
pub struct ServeArguments {
    /// Port 0 picks a free one. A port alone is on the loopback address
    #[arg(long, value_name = "ADDRESS", value_parser = socket_address)]
    #[arg(default_value_t = (Ipv4Addr::LOCALHOST, USUAL_PORT).into())]
    listen: SocketAddr,
    /// The page to serve, as `scripts/web build` leaves it in dist/ [default: the download's own]
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// A postgres:// URL, or a SQLite file [default: server.sqlite in the data directory]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Another site whose page may connect. Repeat it for more
    #[arg(long, value_name = "URL")]
    origin: Vec<Address>,
    /// A proxy whose X-Forwarded-For is believed: an address, or a range. Repeat it for more
    #[arg(long, value_name = "ADDRESS")]
    trusted_proxy: Vec<Network>,
    #[command(flatten)]
    limits: Limits,
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port_alone = text.parse::<u16>().ok().map(|port| (Ipv4Addr::LOCALHOST, port).into());
    port_alone
        .or_else(|| text.to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6))
        .ok_or("give an address and a port, such as 127.0.0.1:4444 or 0.0.0.0:4444")
}

pub fn serve(arguments: ServeArguments) -> Result<(), Error> {
    let runtime = Runtime::new()?;
    let served = runtime.block_on(run(arguments));
    runtime.shutdown_background();
    served.map_err(|error| Error::Message(error.to_string()))
}

async fn run(arguments: ServeArguments) -> Result<(), server::Error> {
    let ServeArguments { listen, site, database, origin, trusted_proxy, limits } = arguments;
    // Read here, because clap would quote a bad URL, password and all.
    let database = database.map_or_else(Database::in_data_directory, |url| url.parse())?;
    let site = site.or_else(server::packed_site);
    let settings = Settings { site, origins: origin, trusted_proxies: trusted_proxy, limits };
    let terminated = termination()?;
    let server = Server::start(listen, database, settings).await?;
    // The games go on whether or not anyone reads this.
    let _ = terminal::tell(format_args!("Listening on http://{}", server.address()));
    server.run_until(terminated).await
}

fn termination() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    Ok(async move {
        #[cfg(unix)]
        let terminated = terminate.recv();
        #[cfg(not(unix))]
        let terminated = std::future::pending::<()>();
        tokio::select! {
            _ = terminated => {}
            Ok(()) = signal::ctrl_c() => {}
        }
    })
}
