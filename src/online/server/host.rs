//! A server inside another program, for a window that hosts games on the local network.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
    sync::mpsc,
    thread::{self, JoinHandle},
};

use tokio::{runtime, sync::oneshot};

use super::{Database, Error, Server, Settings};
use crate::online::Address;

/// It runs on a thread of its own, until it is dropped.
pub struct Host {
    listening: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Host {
    /// Returns when it is ready, which takes as long as opening the database.
    pub fn start(
        listen: SocketAddr,
        database: Database,
        settings: Settings,
    ) -> Result<Self, Error> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let ((report, started), (stop, stopped)) = (mpsc::channel(), oneshot::channel());
        let serve = async move || match Server::start(listen, database, settings).await {
            Ok(server) => {
                let _ = report.send(Ok(server.address()));
                let _ = server.run_until(async { stopped.await.unwrap_or_default() }).await;
            }
            Err(error) => drop(report.send(Err(error))),
        };
        let thread = thread::Builder::new()
            .name("host".to_owned())
            .spawn(move || runtime.block_on(serve()))?;
        let listening = started.recv().map_err(io::Error::other)??;
        Ok(Self { listening, running: Some((stop, thread)) })
    }

    /// Where this machine reaches it, whichever network it is on.
    pub fn own_address(&self) -> Address {
        self.at(|| Some(Ipv4Addr::LOCALHOST.into())).unwrap_or_else(|| self.listening.into())
    }

    /// Where other machines reach it, for the link. `None` if this one is on no network.
    pub fn address_for_others(&self) -> Option<Address> {
        self.at(outward_address)
    }

    fn at(&self, if_listening_on_all: impl FnOnce() -> Option<IpAddr>) -> Option<Address> {
        let ip = self.listening.ip();
        let ip = if ip.is_unspecified() { if_listening_on_all()? } else { ip };
        Some(SocketAddr::new(ip, self.listening.port()).into())
    }
}

/// The port is free again when this returns.
impl Drop for Host {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// Connecting a UDP socket sends nothing: it only has the system choose a route. The address is one
/// that is reserved for documentation.
fn outward_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
