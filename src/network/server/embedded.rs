//! A server inside another program, for a window that hosts games on the local network.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::mpsc,
    thread::{self, JoinHandle},
};

use if_addrs::{IfAddr, Interface, get_if_addrs};
use tokio::{runtime, sync::oneshot};

use super::{database::Database, error::Error, run::Server, settings::ServerSettings};
use crate::network::Address;

/// It runs on a thread of its own, until it is dropped.
pub struct EmbeddedServer {
    listening: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl EmbeddedServer {
    /// Returns when it is ready, which takes as long as opening the database.
    pub fn start(
        listen: SocketAddr,
        database: Database,
        settings: ServerSettings,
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
        self.at(|| Some(local_network_address(&get_if_addrs().ok()?)?.into()))
    }

    fn at(&self, if_listening_on_all: impl FnOnce() -> Option<IpAddr>) -> Option<Address> {
        let ip = self.listening.ip();
        let ip = if ip.is_unspecified() { if_listening_on_all()? } else { ip };
        Some(SocketAddr::new(ip, self.listening.port()).into())
    }
}

/// The port is free again when this returns.
impl Drop for EmbeddedServer {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// The address that a phone on the same network can reach. The default route does not tell: a VPN
/// takes it over, and a network without the internet has none.
pub fn local_network_address(interfaces: &[Interface]) -> Option<Ipv4Addr> {
    // Parts of the names of tunnels, and of the networks of containers and virtual machines.
    const NOT_LOCAL: &str = "br-,cni,default switch,docker,lxcbr,lxdbr,nordlynx,podman,tailscale,\
        tap,tun,vbox,virbr,virtualbox,vmnet,vpn,wireguard,wsl,zerotier";
    let candidates = interfaces.iter().filter_map(|interface| {
        let IfAddr::V4(v4) = &interface.addr else { return None };
        let name = interface.name.to_lowercase();
        let has_neighbours = v4.broadcast.is_some() && v4.prefixlen < 31 && !v4.is_loopback();
        let is_virtual =
            NOT_LOCAL.split(',').any(|part| name.contains(part)) || name.starts_with("zt");
        (interface.is_oper_up() && has_neighbours && !is_virtual).then_some(v4.ip)
    });
    // Homes use 192.168, and a link-local address means that the router never answered.
    candidates.min_by_key(|ip| (ip.is_link_local(), !ip.is_private(), ip.octets()[0] != 192))
}
