//! The window's way to friends far away. Without the feature `online` there are only games by post.

use bevy::prelude::*;

#[cfg(feature = "online")]
use crate::online::{
    Socket,
    server::{Database, Host, Settings, USUAL_PORT, packed_site},
};
use crate::{
    gui::idle::Waker,
    online::{Address, Wire},
};

pub const HAS_SOCKETS: bool = cfg!(feature = "online");
pub const CAN_HOST: bool = HAS_SOCKETS;

#[cfg(feature = "online")]
pub fn wire(waker: Waker) -> Option<Box<dyn Wire + Send>> {
    Some(Box::new(Socket::new(move || waker.wake()).ok()?))
}

#[cfg(not(feature = "online"))]
pub fn wire(_: Waker) -> Option<Box<dyn Wire + Send>> {
    None
}

/// A window came from no site.
pub fn site() -> Option<Address> {
    None
}

pub fn site_has_server() -> Option<bool> {
    Some(false)
}

pub fn look_for_server() {}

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
    host: Option<Host>,
}

impl Hosting {
    /// Its address for this machine, and for others.
    #[cfg(feature = "online")]
    pub fn start(&mut self) -> Option<(Address, Address)> {
        if self.host.is_none() {
            let everywhere = (std::net::Ipv4Addr::UNSPECIFIED, USUAL_PORT).into();
            let usual = || Some((everywhere, Database::in_data_directory().ok()?));
            let (listen, database) = self.place.clone().or_else(usual)?;
            let settings = Settings { site: packed_site(), ..default() };
            self.host = Host::start(listen, database, settings).ok();
        }
        let host = self.host.as_ref()?;
        Some((host.own_address(), host.address_for_others().unwrap_or(host.own_address())))
    }

    #[cfg(not(feature = "online"))]
    pub fn start(&mut self) -> Option<(Address, Address)> {
        None
    }
}
