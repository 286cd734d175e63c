//! Keeps one socket open: greets, sends again, probes, and backs off.

use std::{mem, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{
    Wire, WireEvent,
    protocol::{Greeting, Reply, Signal, Update, VERSION, to_text},
};
use crate::session::{
    Millis,
    online::{
        ConnectionStatus, JoinMethod, PushSubscription, Refusal, Request, SeatState, ServerEvent,
        ServerTime,
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// From opening a socket until the room has come.
    pub connecting: Duration,
    /// For the answer to a request or a probe.
    pub answer: Duration,
    /// On a silent socket, before a probe.
    pub silence: Duration,
    /// Before the first retry. Each later wait is twice as long, and all are cut by up to half.
    pub first_retry: Duration,
    pub longest_retry: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self {
            connecting: Duration::from_secs(10),
            answer: Duration::from_secs(5),
            silence: Duration::from_secs(20),
            first_retry: Duration::from_millis(500),
            longest_retry: Duration::from_secs(8),
        }
    }
}

pub(super) struct Connection {
    wire: Box<dyn Wire>,
    phase: Phase,
    timeouts: Timeouts,
    /// Tries that have failed since the last success.
    failures: u32,
    jitter: Xoshiro128PlusPlus,
    must_probe: bool,
    /// What the server was last told of the player.
    away: bool,
    events: Vec<ServerEvent>,
}

enum Phase {
    Waiting {
        until: Duration,
    },
    Opening {
        until: Duration,
        must_greet: bool,
    },
    Open(Conversation),
    /// The server said that trying again would not help.
    Ended {
        at: Duration,
        reason: Refusal,
    },
}

#[derive(Default)]
struct Conversation {
    /// How many of the pending requests this socket has carried.
    sent: usize,
    version: u64,
    /// When the server last said anything.
    heard: Duration,
    /// When the answer to a request, or to a probe, is overdue.
    answer_due: Option<Duration>,
    probe_due: Option<Duration>,
    /// What this socket has said of alerts.
    subscription: Option<PushSubscription>,
}

impl Conversation {
    fn due(&self) -> Option<Duration> {
        self.answer_due.into_iter().chain(self.probe_due).min()
    }
}

impl Connection {
    /// The seed spreads out the retries of many players.
    pub fn new(wire: Box<dyn Wire>, timeouts: Timeouts, seed: u64) -> Self {
        Self {
            wire,
            phase: Phase::Waiting { until: Duration::ZERO },
            timeouts,
            failures: 0,
            jitter: SeedableRng::seed_from_u64(seed),
            must_probe: false,
            away: false,
            events: Vec::new(),
        }
    }

    pub fn probe(&mut self) {
        self.must_probe = true;
    }

    pub fn receive(&mut self, now: Duration) -> Vec<ServerEvent> {
        while let Some(event) = self.wire.next_event() {
            match (event, &mut self.phase) {
                (WireEvent::Opened, Phase::Opening { must_greet, .. }) => *must_greet = true,
                (WireEvent::Opened, _) => {}
                (WireEvent::Text(text), _) => self.hear(&text, now),
                (WireEvent::Closed(cause), _) => self.retry(ConnectionStatus::Offline(cause), now),
                (WireEvent::BadCertificate, _) => self.retry(ConnectionStatus::BadCertificate, now),
            }
        }
        let deadline = match &self.phase {
            Phase::Opening { until, .. } => Some(*until),
            Phase::Open(talk) => talk.due(),
            Phase::Waiting { .. } | Phase::Ended { .. } => None,
        };
        if deadline.is_some_and(|deadline| now >= deadline) {
            self.retry(ConnectionStatus::Offline(String::new()), now);
        }
        mem::take(&mut self.events)
    }

    /// `requests` are those of the seat's pending ones that may be sent.
    pub fn send(
        &mut self,
        state: &SeatState,
        requests: &[Request],
        away: bool,
        subscription: Option<&PushSubscription>,
        now: Duration,
    ) {
        let (must_probe, timeouts) = (mem::take(&mut self.must_probe), self.timeouts);
        // A server that has lost a room may have been started on the wrong folder. Only a player
        // who is looking at their seat asks again, since each try counts as a wrong code.
        if let Phase::Ended { at, reason: Refusal::NoSuchRoom } = self.phase
            && state.seat.is_some()
            && !away
        {
            self.phase = Phase::Waiting { until: at + timeouts.longest_retry };
        }
        match &mut self.phase {
            Phase::Waiting { until } if must_probe || now >= *until => {
                self.wire.open(&state.server.socket());
                self.phase = Phase::Opening { until: now + timeouts.connecting, must_greet: false };
            }
            Phase::Opening { until, must_greet } => {
                if must_probe {
                    *until = (*until).min(now + timeouts.answer);
                }
                if mem::take(must_greet) {
                    self.greet(state, away);
                }
            }
            Phase::Open(talk) => {
                for request in requests.iter().skip(talk.sent) {
                    self.wire.send(to_text(request));
                    talk.answer_due.get_or_insert(now + timeouts.answer);
                    talk.sent += 1;
                }
                // A server that shows rooms but cannot store them must still be backed off from.
                if state.pending.is_empty() {
                    self.failures = 0;
                }
                if mem::replace(&mut self.away, away) != away {
                    self.wire.send(to_text(&Signal::Presence { away }));
                }
                if talk.subscription.as_ref() != subscription {
                    talk.subscription = subscription.cloned();
                    self.wire
                        .send(to_text(&Signal::Alerts { subscription: subscription.cloned() }));
                }
                if talk.probe_due.is_none() && (must_probe || now >= talk.heard + timeouts.silence)
                {
                    self.wire.send(to_text(&Signal::Probe));
                    talk.probe_due = Some(now + timeouts.answer);
                }
            }
            Phase::Waiting { .. } | Phase::Ended { .. } => {}
        }
        let alarm = match &self.phase {
            Phase::Waiting { until } | Phase::Opening { until, .. } => *until,
            Phase::Open(talk) => talk.due().unwrap_or(talk.heard + timeouts.silence),
            Phase::Ended { .. } => return,
        };
        self.wire.wake_after(alarm.saturating_sub(now));
    }

    fn greet(&mut self, state: &SeatState, away: bool) {
        let (protocol, secret) = (VERSION, state.secret);
        self.away = away && state.code().is_some();
        self.wire.send(to_text(&match state.join.clone() {
            JoinMethod::Invite { profile, setup } => {
                Greeting::Invite { protocol, secret, profile, setup }
            }
            JoinMethod::Organise(setup) => Greeting::Organise { protocol, secret, setup },
            JoinMethod::Code(code) => {
                Greeting::Hello { protocol, code, secret: Some(secret), away }
            }
        }));
    }

    fn hear(&mut self, text: &str, now: Duration) {
        let Ok(reply) = serde_json::from_str(text) else {
            return self.retry(ConnectionStatus::Busy(Refusal::Unknown), now);
        };
        // A socket's first room was read after its greeting, so it stands whatever its version. That
        // is how a player follows a server that was restored from a backup.
        if let (Phase::Opening { .. }, Reply::Room(_) | Reply::Tournament(_)) =
            (&self.phase, &reply)
        {
            self.phase = Phase::Open(Conversation::default());
            self.events.push(ServerEvent::Status(ConnectionStatus::Online));
        }
        let time =
            |theirs| ServerEvent::Time(ServerTime { theirs, ours: now.as_millis() as Millis });
        match (reply, &mut self.phase) {
            (Reply::Bye { reason, retry: true, .. }, _) => {
                self.retry(ConnectionStatus::Busy(reason), now)
            }
            (Reply::Bye { reason, retry: false, .. }, _) => {
                self.wire.close();
                self.phase = Phase::Ended { at: now, reason };
                self.events.push(ServerEvent::Status(ConnectionStatus::Ended(reason)));
            }
            (Reply::Room(update), Phase::Open(talk)) if update.version >= talk.version => {
                talk.version = update.version;
                self.events.extend(update.now.map(time));
                let Update { code, you: seat, presence, room, .. } = *update;
                self.events.push(ServerEvent::Room { code, seat, presence, room: room.into() });
            }
            (Reply::Tournament(update), Phase::Open(talk)) if update.version >= talk.version => {
                talk.version = update.version;
                self.events.extend([time(update.now), ServerEvent::Tournament(update.view.into())]);
            }
            (Reply::PushKey { key }, _) => self.events.push(ServerEvent::PushKey(key)),
            (Reply::AlertsRefused { reason, .. }, _) => {
                self.events.push(ServerEvent::AlertsRefused(reason))
            }
            (Reply::Done, _) => self.answered(None, now),
            (Reply::Refused { reason, .. }, _) => self.answered(Some(reason), now),
            (Reply::Alive, Phase::Open(talk)) => talk.probe_due = None,
            _ => {}
        }
        if let Phase::Open(talk) = &mut self.phase {
            talk.heard = now;
        }
    }

    fn answered(&mut self, refusal: Option<Refusal>, now: Duration) {
        let Phase::Open(talk @ Conversation { sent: 1.., .. }) = &mut self.phase else { return };
        talk.sent -= 1;
        talk.answer_due = (talk.sent > 0).then_some(now + self.timeouts.answer);
        self.failures = 0;
        self.events.push(ServerEvent::Answered(refusal));
    }

    fn retry(&mut self, status: ConnectionStatus, now: Duration) {
        self.wire.close();
        let Timeouts { first_retry, longest_retry, .. } = self.timeouts;
        let longest = first_retry.saturating_mul(1 << self.failures.min(16)).min(longest_retry);
        self.failures = self.failures.saturating_add(1);
        let until = now + longest.mul_f64(self.jitter.random_range(0.5..=1.0));
        self.phase = Phase::Waiting { until };
        self.events.push(ServerEvent::Status(status));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.wire.close();
    }
}
