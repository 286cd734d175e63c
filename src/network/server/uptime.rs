//! The server's time: the milliseconds during which some server was running and could store moves.
//!
//! The database keeps the total, and each server adds to it twice a second while any clock runs.
//! A longer gap adds nothing. So an outage costs no player any time, and nobody's date matters.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::time::{self, Instant, MissedTickBehavior};

use super::{queue::Operation, quotas::locked, state::ServerState};
use crate::{network::Code, session::Millis};

pub const PERIOD: Duration = Duration::from_millis(500);
pub const LONGEST_GAP: Duration = Duration::from_millis(1500);

/// The total as the database last gave it, and when that was.
#[derive(Default)]
pub struct Uptime(Mutex<Option<(Millis, Instant)>>);

impl Uptime {
    pub fn set(&self, total: Millis) {
        *locked(&self.0) = Some((total, Instant::now()));
    }

    pub fn now(&self) -> Millis {
        locked(&self.0).map_or(0, |(total, at)| {
            total
                + Some(at.elapsed())
                    .filter(|gap| *gap <= LONGEST_GAP)
                    .unwrap_or_default()
                    .as_millis() as Millis
        })
    }

    /// Whether the database must be asked before a clock is read.
    pub fn is_stale(&self) -> bool {
        locked(&self.0).is_none_or(|(_, at)| at.elapsed() > 2 * PERIOD)
    }

    /// Whatever is due before this needs a timer now, since the next look would be too late.
    pub fn horizon(&self) -> Millis {
        self.now() + LONGEST_GAP.as_millis() as Millis / 2
    }
}

pub async fn keep_time(state: Arc<ServerState>) {
    let mut ticks = time::interval(PERIOD);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        let _ = state.queue.run(Code::from_bits(0), Operation::KeepTime).await;
    }
}

/// Has the room looked at when it is `due`. A look that comes too early changes nothing.
pub fn look_at(state: &Arc<ServerState>, code: Code, due: Millis) {
    let (state, wait) = (state.clone(), due.saturating_sub(state.uptime.now()));
    tokio::spawn(async move {
        time::sleep(Duration::from_millis(wait + 2)).await;
        let _ = state.queue.run(code, Operation::Read).await;
    });
}
