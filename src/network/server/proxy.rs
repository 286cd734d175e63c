//! Which address and which page a request comes from, when a proxy may stand in between.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::{HeaderMap, header};
use url::Url;

use super::settings::ServerSettings;

/// What the limits count by: an IPv4 address, or the IPv6 network that one household is given.
///
/// Each proxy appends whom it heard from. So the list is believed from the right, up to the first
/// address that is no proxy of ours: anything before that, the client wrote.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, settings: &ServerSettings) -> IpAddr {
    let mut hops = listed(headers, "x-forwarded-for").rev().map(|hop| {
        let with_port = hop.parse().map(|socket: SocketAddr| socket.ip());
        with_port.or_else(|_| hop.trim_matches(['[', ']']).parse())
    });
    let mut address = peer.to_canonical();
    while settings.trusts(address)
        && let Some(Ok(hop)) = hops.next()
    {
        address = hop.to_canonical();
    }
    match address {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

/// A page may connect if this server sent it, or if it is on the list. Only browsers name an
/// origin, and a page can set none of these headers.
pub fn origin_is_allowed(peer: IpAddr, headers: &HeaderMap, settings: &ServerSettings) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Ok(page) = Url::parse(origin.to_str().unwrap_or_default()) else { return false };
    let is_page = |url: &str| Url::parse(url).is_ok_and(|url| url.origin() == page.origin());
    let is_own = |host: &str| {
        // nginx's `$host` leaves the port out.
        is_page(&format!("{}://{host}", page.scheme()))
            || settings.trusts(peer) && page.host_str() == Some(host)
    };
    listed(headers, "host").chain(listed(headers, "x-forwarded-host")).any(is_own)
        || settings.origins.iter().any(|site| is_page(&site.to_string()))
}

/// A header's values, whether they came on one line or several.
fn listed<'a>(headers: &'a HeaderMap, name: &str) -> impl DoubleEndedIterator<Item = &'a str> {
    let lines = headers.get_all(name).into_iter();
    let values = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    values.map(|value| str::from_utf8(value).unwrap_or_default().trim())
}
