//! A server's address, and the link to a room on it.

use std::{
    fmt,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use super::{Code, CodeError};
use crate::words::say;

const MAX_BYTES: usize = 2048;

/// Where a server and its site are: `https://example.org/connect4/`. It always ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address(String);

impl Address {
    /// The WebSocket's address.
    pub fn socket(&self) -> String {
        format!("ws{}ws", &self.0["http".len()..])
    }

    /// What answers if there is a server here, and not only a static site.
    pub fn health(&self) -> String {
        format!("{self}health")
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
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = unwrapped(text);
        let text = &text[..text.find(['?', '#']).unwrap_or(text.len())];
        if text.len() > MAX_BYTES || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(LinkError::Address);
        }
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let authority = authority.to_ascii_lowercase();
        let (host, port) = host_and_port(&authority).ok_or(LinkError::Address)?;
        let (scheme, usual_port) = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => ("http", 80),
            "" if port.map_or_else(|| is_local(host), |port| port != 443) => ("http", 80),
            "https" | "wss" | "" => ("https", 443),
            _ => return Err(LinkError::Address),
        };
        let port = port.filter(|&port| port != usual_port).map(|port| format!(":{port}"));
        let folders = path.split('/').filter(|part| !["", "index.html"].contains(part));
        let path: String = folders.flat_map(|folder| [folder, "/"]).collect();
        Ok(Self(format!("{scheme}://{host}{}/{path}", port.unwrap_or_default())))
    }
}

/// Without what a message puts round a link.
pub(super) fn unwrapped(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}<>()\"'“”.,!".contains(c))
}

fn host_and_port(authority: &str) -> Option<(&str, Option<u16>)> {
    let (host, port) = match authority.rsplit_once(':') {
        Some((host, port)) if !port.ends_with(']') => (host, Some(port.parse().ok()?)),
        _ => (authority, None),
    };
    let well_formed = match host.strip_prefix('[') {
        Some(rest) => rest.strip_suffix(']')?.parse::<Ipv6Addr>().is_ok(),
        None => host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c)),
    };
    (well_formed && !host.is_empty()).then_some((host, port))
}

fn is_local(host: &str) -> bool {
    !host.contains('.') || host.ends_with(".local") || host.parse::<Ipv4Addr>().is_ok()
}

/// An invitation: `https://example.org/#K7QM2XPD`. A browser sends nothing after the `#`, so the
/// code stays out of every log.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub server: Address,
    pub code: Code,
}

impl Link {
    /// Reads a link, or a bare code for a room on `usual_server`.
    pub fn from_typed(text: &str, usual_server: Option<&Address>) -> Result<Self, LinkError> {
        let text = unwrapped(text);
        let (server, code) = match text.split_once('#') {
            Some(("", code)) => (None, code),
            Some((server, code)) => (Some(server.parse()?), code),
            None if text.contains(['/', ':']) => return Err(LinkError::NoCode),
            None => (None, text),
        };
        let code = code.replace("%20", "").parse()?;
        let server = server.or_else(|| usual_server.cloned()).ok_or(LinkError::NoServer)?;
        Ok(Self { server, code })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.server, self.code)
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::from_typed(text, None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", say!("online-link-address"))]
    Address,
    #[error("{}", say!("online-link-no-code"))]
    NoCode,
    #[error("{}", say!("online-link-no-server"))]
    NoServer,
    #[error(transparent)]
    Code(#[from] CodeError),
}

super::serde_as_text!(Address);
