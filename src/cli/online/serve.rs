//! `connect4 serve`, and its backups.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use clap::{Args, Subcommand};
use tokio::{runtime::Runtime, signal};

use crate::{
    cli::{Error, terminal},
    network::server::{self, Database, Server, ServerSettings, USUAL_PORT},
};

#[derive(Args)]
pub struct ServeArguments {
    #[command(subcommand)]
    command: Option<BackupCommand>,
    /// Port 0 picks a free one. A port alone is on the loopback address
    #[arg(long, value_name = "ADDRESS", value_parser = socket_address)]
    #[arg(default_value_t = (Ipv4Addr::LOCALHOST, USUAL_PORT).into())]
    listen: SocketAddr,
    /// A postgres:// URL, or a SQLite file [default: server.sqlite in the data directory]
    #[arg(long, value_name = "URL", global = true)]
    database: Option<String>,
    #[command(flatten)]
    settings: ServerSettings,
}

#[derive(Subcommand)]
enum BackupCommand {
    /// Copy the SQLite database to a new file. The server may be running
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Put a backup in the SQLite database's place, and keep the old one. Stop the server first
    Restore {
        /// The backup
        file: PathBuf,
    },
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
    let ServeArguments { command, listen, database, mut settings } = arguments;
    // Read here, because clap would quote a bad URL, password and all.
    let database = database.map_or_else(Database::in_data_directory, |url| url.parse())?;
    // The work stands whether or not anyone reads of it.
    let report = |line: String| drop(terminal::tell(format_args!("{line}")));
    match command {
        Some(BackupCommand::Backup { file }) => {
            let rooms = server::back_up(&database, &file).await?;
            report(format!("Rooms copied to {}: {rooms}", file.display()));
        }
        Some(BackupCommand::Restore { file }) => {
            let (rooms, replaced) = server::restore(&database, &file).await?;
            report(format!("Rooms restored: {rooms}"));
            if let Some(replaced) = replaced {
                report(format!("The old database is kept as {}", replaced.display()));
            }
        }
        None => {
            settings.site = settings.site.or_else(server::packed_site);
            let terminated = termination()?;
            let server = Server::start(listen, database, settings).await?;
            report(format!("Listening on http://{}", server.address()));
            server.run_until(terminated).await?;
        }
    }
    Ok(())
}

/// Listens from now on, so that a signal during start-up is a clean stop too.
fn termination() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut terminate, mut interrupt) = {
        use signal::unix::{SignalKind, signal};
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?)
    };
    #[cfg(windows)]
    let (mut terminate, mut interrupt) =
        (signal::windows::ctrl_close()?, signal::windows::ctrl_c()?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
