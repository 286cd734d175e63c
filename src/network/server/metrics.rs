//! What `/metrics` reports. It holds no name, code or address.

use prometheus_client::{
    encoding::text,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use crate::network::{Refusal, protocol};

pub struct Metrics {
    pub sockets: Gauge,
    pub open_rooms: Gauge,
    pub invitations: Counter,
    pub moves: Counter,
    pub expired_rooms: Counter,
    pub database_errors: Counter,
    pub commit_seconds: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("connect4");
        macro_rules! register {
            ($($name:ident: $help:literal = $metric:expr,)+) => {{
                $(let $name = $metric;
                registry.register(stringify!($name), $help, $name.clone());)+
                Self { $($name,)+ registry }
            }};
        }
        register! {
            sockets: "Open WebSockets" = Gauge::default(),
            open_rooms: "Rooms with a socket on this server" = Gauge::default(),
            invitations: "Invitations asked for, within the limit" = Counter::default(),
            moves: "Moves committed" = Counter::default(),
            expired_rooms: "Rooms deleted for their age" = Counter::default(),
            database_errors: "Batches that the database failed" = Counter::default(),
            commit_seconds: "The time of a commit" = Histogram::new(exponential_buckets(25e-5, 2.0, 14)),
            refusals: "Refusals, by reason" = Family::default(),
        }
    }

    pub fn refused(&self, reason: Refusal) {
        let reason = protocol::to_text(&reason).trim_matches('"').to_owned();
        self.refusals.get_or_create(&[("reason", reason)]).inc();
    }

    pub fn to_text(&self) -> String {
        let mut report = String::new();
        text::encode(&mut report, &self.registry).expect("a string takes any text");
        report
    }
}
