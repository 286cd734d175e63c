//! A server's address, and the link to a room on it.

use std::{fmt, net::SocketAddr, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use url::{Host, Position, Url};

use super::{Code, InvitationError};

const MAX_BYTES: usize = 2048;

/// Where a server and its site are: `https://example.org/connect4/`. It always ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Address(String);

impl Address {
    /// The WebSocket's address.
    pub fn socket(&self) -> String {
        format!("ws{}ws", &self.0["http".len()..])
    }

    /// As a browser names a page from here: `https://example.org`.
    pub fn origin(&self) -> &str {
        let path = self.0.match_indices('/').nth(2).map_or(self.0.len(), |(at, _)| at);
        &self.0[..path]
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self(format!("http://{socket}/"))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Reads what an address bar holds, or a bare host. That means HTTPS, unless it has a port or can
/// only be on the local network.
impl FromStr for Address {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let parse = |scheme| {
            let url = (text.len() <= MAX_BYTES).then(|| Url::parse(&format!("{scheme}://{rest}")));
            let url = url.and_then(Result::ok).filter(|url| !url.authority().contains('@'));
            url.ok_or(InvitationError::Address)
        };
        let url = match (scheme.to_ascii_lowercase().as_str(), parse("https")?) {
            ("http" | "ws", _) => parse("http")?,
            ("", url) if url.port().is_some() || is_local(&url) => parse("http")?,
            ("https" | "wss" | "", url) => url,
            _ => return Err(InvitationError::Address),
        };
        let folders = url.path().split('/').filter(|part| !["", "index.html"].contains(part));
        let path: String = folders.flat_map(|folder| [folder, "/"]).collect();
        Ok(Self(format!("{}/{path}", &url[..Position::BeforePath])))
    }
}

fn is_local(url: &Url) -> bool {
    !matches!(url.host(), Some(Host::Domain(name)) if name.contains('.') && !name.ends_with(".local"))
}

/// An invitation: `https://example.org/#K7QM2XPD`. A browser sends nothing after the `#`, so the
/// code stays out of every log.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomLink {
    pub server: Address,
    pub code: Code,
}

impl fmt::Display for RoomLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.server, self.code)
    }
}
