//! Who is calling: from which address, and from which page.

use std::{
    net::{IpAddr, Ipv6Addr},
    str::FromStr,
};

use axum::http::{HeaderMap, header};

use crate::online::Address;

/// What the limits count by: an IPv4 address, or the IPv6 network that one household is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caller(IpAddr);

impl Caller {
    /// Each proxy appends whom it heard from. So the list is believed from the right, up to the
    /// first address that is no proxy of ours: anything before that, the caller wrote.
    pub fn identify(peer: IpAddr, headers: &HeaderMap, proxies: &[Network]) -> Self {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
        let mut hops = hops.map(|hop| str::from_utf8(hop).ok()?.trim().parse::<IpAddr>().ok());
        let mut address = peer.to_canonical();
        while proxies.iter().any(|proxy| proxy.contains(address))
            && let Some(Some(hop)) = hops.next()
        {
            address = hop.to_canonical();
        }
        Self(match address {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

/// A page may connect if this server sent it, or if it is on the list. Only browsers name an origin.
pub fn origin_is_allowed(headers: &HeaderMap, others: &[Address]) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Ok(origin) = origin.to_str() else { return false };
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_own = (origin.split_once("://").zip(host))
        .is_some_and(|((_, authority), host)| authority.eq_ignore_ascii_case(host));
    is_own || others.iter().any(|other| other.origin().eq_ignore_ascii_case(origin))
}

/// An address, or a range such as `10.0.0.0/8`.
#[derive(Clone, Copy, Debug)]
pub struct Network {
    base: IpAddr,
    free_bits: u32,
}

impl Network {
    fn contains(self, address: IpAddr) -> bool {
        let differences = match (self.base, address) {
            (IpAddr::V4(base), IpAddr::V4(address)) => (base.to_bits() ^ address.to_bits()).into(),
            (IpAddr::V6(base), IpAddr::V6(address)) => base.to_bits() ^ address.to_bits(),
            _ => return false,
        };
        differences.unbounded_shr(self.free_bits) == 0
    }
}

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (base, prefix) = text.split_once('/').map_or((text, None), |(a, b)| (a, Some(b)));
            let base: IpAddr = base.parse().ok()?;
            let width: u32 = if base.is_ipv4() { 32 } else { 128 };
            let prefix = prefix.map_or(Some(width), |prefix| prefix.parse().ok())?;
            Some(Self { base, free_bits: width.checked_sub(prefix)? })
        };
        read().ok_or("give an IP address, or a range such as 10.0.0.0/8")
    }
}
