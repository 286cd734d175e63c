//! The clock between two people at one screen. It starts with the first move, and stands still while
//! the game is out of sight. The time comes from outside, as [`SessionCommand::SetTime`].
//!
//! [`SessionCommand::SetTime`]: crate::session::SessionCommand::SetTime

use super::Play;
use crate::session::{Clock, Controller, Millis, Ruling};

impl Play {
    /// A game keeps the clock that it began with. What is saved is that clock, stopped.
    fn stopped_clock(&self) -> Option<Clock> {
        let played = self.series.current();
        let new = || self.series.time_control.filter(|_| !played.is_begun()).map(Clock::new);
        self.series
            .board
            .clock
            .or_else(new)
            .filter(|_| played.seats.opponent() == Controller::Person)
    }

    pub(in crate::session) fn clock(&self) -> Option<Clock> {
        let stopped = self.stopped_clock()?;
        let to_move = Some(self.series.game().to_move());
        Some(self.running_since.map_or(stopped, |since| stopped.switched_to(to_move, since)))
    }

    /// Whether hearing that it is `now` would start the clock, stop it, or end the game.
    pub(in crate::session) fn is_clock_due(&self, now: Option<Millis>) -> bool {
        let clock = self.clock().filter(|_| self.series.unfinished().is_some());
        clock.is_some_and(|clock| match now {
            Some(now) => clock.deadline().is_none_or(|deadline| now >= deadline),
            None => clock.running().is_some(),
        })
    }

    /// `None` while nobody is looking.
    pub(in crate::session) fn set_time(&mut self, now: Option<Millis>) {
        if now.is_none() {
            self.stop_clock();
        }
        self.now = now;
        if let Some(loser) = self.clock().zip(now).and_then(|(clock, now)| clock.out_of_time(now)) {
            self.stop_clock();
            let played = &mut self.series.board.played;
            (played.ruling, played.revision) =
                (Some(Ruling::OutOfTime(loser)), played.revision.saturating_add(1));
            self.record(Some(self.series.current().clone()));
        }
    }

    /// Call it just before a move.
    pub(super) fn press_clock(&mut self) {
        self.series.board.clock =
            self.clock().map(|clock| clock.pressed(self.now.unwrap_or_default()));
        self.running_since = None;
    }

    pub(in crate::session) fn stop_clock(&mut self) {
        if self.running_since.is_some() {
            self.series.board.clock =
                self.clock().map(|clock| clock.switched_to(None, self.now.unwrap_or_default()));
            self.running_since = None;
        }
    }

    pub(in crate::session) fn run_clock(&mut self) {
        if self.series.unfinished().is_some() && self.stopped_clock().is_some() {
            self.running_since = self.running_since.or(self.now);
        }
    }
}
