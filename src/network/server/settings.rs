//! How a server is set up, and what one client may use of it. The flags and their defaults are
//! written once, here.

use std::{env, net::IpAddr, num::NonZeroU32, path::PathBuf, time::Duration};

use clap::{Args, Command, FromArgMatches};
use ipnet::IpNet;
use jiff::{Span, SpanRelativeTo};

use crate::network::Address;

/// The port of `connect4 serve`, and of a window that hosts.
pub const USUAL_PORT: u16 = 4444;

#[derive(Args, Clone, Debug, Default)]
pub struct ServerSettings {
    /// The page to serve, as `scripts/web build` leaves it in dist/ [default: the download's own]
    #[arg(long, value_name = "FOLDER")]
    pub site: Option<PathBuf>,
    /// Another site whose page may connect. Repeat it for more
    #[arg(long = "origin", value_name = "URL")]
    pub origins: Vec<Address>,
    /// A proxy whose X-Forwarded-For is believed: an address, or a range. Repeat it for more
    #[arg(long = "trusted-proxy", value_name = "ADDRESS", value_parser = address_range)]
    pub trusted_proxies: Vec<IpNet>,
    /// A host that alerts may go to, such as push.example.org or *.example.org. Repeat it for more
    /// [default: those of Chrome, Edge, Firefox and Safari]
    #[arg(long = "push-service", value_name = "HOST")]
    pub push_services: Vec<String>,
    #[command(flatten)]
    pub limits: Limits,
}

impl ServerSettings {
    pub(super) fn trusts(&self, proxy: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|range| range.contains(&proxy.to_canonical()))
    }
}

/// The site that `scripts/release` packs with the program, in an archive or in a `.deb`.
pub fn packed_site() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let places = ["connect4-site", "../share/connect4/site"].map(|it| program.with_file_name(it));
    places.into_iter().find(|site| site.join("index.html").is_file())
}

// A school has one address, so the defaults for an address fit 200 players.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The longest message
    #[arg(long, value_name = "N", default_value = "1024")]
    pub message_bytes: NonZeroU32,
    /// Messages a second on one socket
    #[arg(long, value_name = "N", default_value = "10")]
    pub message_rate: NonZeroU32,
    /// Messages at once on one socket
    #[arg(long, value_name = "N", default_value = "30")]
    pub message_burst: NonZeroU32,
    /// New rooms a minute from one address
    #[arg(long, value_name = "N", default_value = "200")]
    pub new_rooms: NonZeroU32,
    /// New tournaments a minute from one address
    #[arg(long, value_name = "N", default_value = "10")]
    pub new_tournaments: NonZeroU32,
    /// Different wrong codes a minute from one address
    #[arg(long, value_name = "N", default_value = "500")]
    pub wrong_codes: NonZeroU32,
    /// Open sockets from one address
    #[arg(long, value_name = "N", default_value = "1000")]
    pub sockets: NonZeroU32,
    /// Watchers of one room
    #[arg(long, value_name = "N", default_value = "50")]
    pub watchers: u32,
    /// How long a socket has to say who it is
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration)]
    pub hello_within: Duration,
    /// The time between pings. A client that misses two is dropped
    #[arg(long, value_name = "TIME", default_value = "15s", value_parser = duration)]
    pub ping_every: Duration,
    /// How long a room is kept after its last move
    #[arg(long, value_name = "TIME", default_value = "30d", value_parser = duration)]
    pub keep_rooms: Duration,
    /// How long a room is kept if nobody joins
    #[arg(long, value_name = "TIME", default_value = "7d", value_parser = duration)]
    pub keep_invitations: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        let nothing_given = Self::augment_args(Command::new("serve")).get_matches_from(["serve"]);
        Self::from_arg_matches(&nothing_given).expect("every limit has a default")
    }
}

fn address_range(text: &str) -> Result<IpNet, &'static str> {
    let range = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    range.map_err(|_| "give an IP address, or a range such as 10.0.0.0/8")
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    const RANGE: std::ops::RangeInclusive<Duration> =
        Duration::from_millis(10)..=Duration::from_hours(24 * 36500);
    let span = text.parse::<Span>().ok();
    span.and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()).ok())
        .and_then(|duration| Duration::try_from(duration).ok())
        .filter(|duration| RANGE.contains(duration))
        .ok_or("give a time from 10ms to 36500d, such as 15s, 5m, 12h or 30d")
}
