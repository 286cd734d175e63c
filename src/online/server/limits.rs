//! What one client may use of a server. The flags and their defaults are written once, here.

use std::{num::NonZeroU32, time::Duration};

use clap::{Args, Command, FromArgMatches};
use jiff::{Span, SpanRelativeTo};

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
    #[arg(long, value_name = "N", default_value = "60")]
    pub new_rooms: NonZeroU32,
    /// Wrong codes a minute from one address
    #[arg(long, value_name = "N", default_value = "60")]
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

fn duration(text: &str) -> Result<Duration, &'static str> {
    const RANGE: std::ops::RangeInclusive<Duration> =
        Duration::from_millis(10)..=Duration::from_hours(24 * 36500);
    let span = text.parse::<Span>().ok();
    span.and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()).ok())
        .and_then(|duration| Duration::try_from(duration).ok())
        .filter(|duration| RANGE.contains(duration))
        .ok_or("give a time from 10ms to 36500d, such as 15s, 5m, 12h or 30d")
}
