//! The window's way to the network. Without the feature `online` there are only games by links.

use bevy::prelude::*;

#[cfg(feature = "online")]
use crate::network::server::{Database, EmbeddedServer, ServerSettings, USUAL_PORT, packed_site};
use crate::{
    gui::{idle::Waker, requests::SiteServer},
    network::{Wire, new_wire},
    session::online::Address,
};

pub const HAS_SOCKETS: bool = cfg!(feature = "online");
pub const CAN_HOST: bool = HAS_SOCKETS;

pub fn wire(waker: Waker) -> Option<Box<dyn Wire>> {
    new_wire(move || waker.wake())
}

/// A window came from no site.
pub fn site() -> Option<Address> {
    None
}

pub fn site_server() -> SiteServer {
    SiteServer::Absent
}

pub fn look_for_server(_is_wanted: bool) {}

/// A window gets its frames whether or not it is seen.
pub fn is_hidden() -> bool {
    false
}

pub fn while_hidden(_: impl Fn() -> String + 'static) {}

/// Bevy sets a window's title.
pub fn set_title(_: &str) {}

/// The window's own server, which runs only once the player has asked for it.
#[derive(Resource, Default)]
pub struct Hosting {
    /// In place of every network of this machine, and the data directory.
    #[cfg(feature = "online")]
    pub place: Option<(std::net::SocketAddr, Database)>,
    #[cfg(feature = "online")]
    host: Option<EmbeddedServer>,
    address_for_others: Option<Address>,
    has_failed: bool,
}

impl Hosting {
    /// Its address for this machine, if it runs.
    pub fn start(&mut self) -> Option<Address> {
        let addresses = cfg_select! {
            feature = "online" => self.run_server(),
            _ => None::<(Address, Option<Address>)>,
        };
        self.has_failed = addresses.is_none();
        let (own, for_others) = addresses?;
        self.address_for_others = for_others;
        Some(own)
    }

    #[cfg(feature = "online")]
    fn run_server(&mut self) -> Option<(Address, Option<Address>)> {
        if self.host.is_none() {
            let everywhere = (std::net::Ipv4Addr::UNSPECIFIED, USUAL_PORT).into();
            let usual = || Some((everywhere, Database::in_data_directory().ok()?));
            let (listen, database) = self.place.clone().or_else(usual)?;
            let settings = ServerSettings { site: packed_site(), ..default() };
            self.host = EmbeddedServer::start(listen, database, settings).ok();
        }
        self.host.as_ref().map(|host| (host.own_address(), host.address_for_others()))
    }

    pub fn address_for_others(&self) -> Option<Address> {
        self.address_for_others.clone()
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}
