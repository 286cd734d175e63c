//! A game's clock. It reads no time itself: each `now` is milliseconds on some steady scale.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::rules::Player;

pub type Millis = u64;

const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;

/// Written `3+2` or `3d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum TimeControl {
    /// For each player's whole game, and added for each of their moves.
    Minutes { start: Millis, increment: Millis },
    /// For each move.
    Days(u8),
}

impl TimeControl {
    pub const fn minutes(minutes: u64, added_seconds: u64) -> Self {
        Self::Minutes { start: minutes * MINUTE, increment: added_seconds * 1000 }
    }

    fn start(self) -> Millis {
        match self {
            Self::Minutes { start, .. } => start,
            Self::Days(days) => Millis::from(days) * DAY,
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Minutes { start, increment } => {
                write!(f, "{}+{}", start as f64 / MINUTE as f64, increment as f64 / 1000.0)
            }
            Self::Days(days) => write!(f, "{days}d"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is up to 180 minutes and up to 180 added seconds, such as 3+2, or 1 to 14 days for each move, such as 3d"
)]
pub struct BadTimeControl;

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        let text = text.trim();
        if let Some(days) = text.strip_suffix(['d', 'D']) {
            return days
                .parse()
                .ok()
                .filter(|days| (1..=14).contains(days))
                .map(Self::Days)
                .ok_or(BadTimeControl);
        }
        let read = |number: &str, unit: Millis| {
            let number = number.trim().parse().ok().filter(|it| (0.0..=180.0).contains(it));
            number.map(|number: f64| (number * unit as f64).round() as Millis).ok_or(BadTimeControl)
        };
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let (start, increment) = (read(minutes, MINUTE)?, read(seconds, 1000)?);
        (start > 0).then_some(Self::Minutes { start, increment }).ok_or(BadTimeControl)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// Each player's time, as of when it last stopped.
    left: [Millis; 2],
    /// Whose time is running, and since when.
    running: Option<(Player, Millis)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [control.start(); 2], running: None }
    }

    pub fn control(self) -> TimeControl {
        self.control
    }

    pub fn running(self) -> Option<Player> {
        self.running.map(|(player, _)| player)
    }

    pub fn left(self, player: Player, now: Millis) -> Millis {
        let running = self.running.filter(|&(running, _)| running == player);
        self.left[player.index()]
            .saturating_sub(running.map_or(0, |(_, since)| now.saturating_sub(since)))
    }

    /// When the time that is running will be up.
    pub fn deadline(self) -> Option<Millis> {
        self.running.map(|(player, since)| since.saturating_add(self.left[player.index()]))
    }

    pub fn out_of_time(self, now: Millis) -> Option<Player> {
        self.running().filter(|&player| self.left(player, now) == 0)
    }

    /// From `now` on it runs for `player`, or for nobody.
    pub fn switched_to(self, player: Option<Player>, now: Millis) -> Self {
        let left = Player::BOTH.map(|player| self.left(player, now));
        Self { left, running: player.map(|player| (player, now)), ..self }
    }

    /// Stopped by a move. One that was made before the clock started earns no time.
    pub fn pressed(self, now: Millis) -> Self {
        let mut stopped = self.switched_to(None, now);
        if let Some(mover) = self.running() {
            let left = &mut stopped.left[mover.index()];
            *left = match self.control {
                TimeControl::Minutes { increment, .. } => left.saturating_add(increment),
                TimeControl::Days(_) => self.control.start(),
            };
        }
        stopped
    }
}
