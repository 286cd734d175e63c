//! Keeping a socket open: greeting, sending again, probing, and backing off.

use std::{mem, time::Duration};

use rand::RngExt;

use super::{Client, Event, Notice, Status, Wire};
use crate::online::{
    Refusal,
    protocol::{Greeting, Reply, Signal, to_text},
};

/// How long a client waits.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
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

impl Default for Patience {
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

pub(super) enum Phase {
    Waiting {
        until: Duration,
    },
    /// `away` is what the greeting said.
    Opening {
        until: Duration,
        away: bool,
    },
    Open(Conversation),
    Ended,
}

pub(super) struct Conversation {
    /// How many of the pending requests this socket has carried.
    sent: usize,
    version: u64,
    /// When the server last said anything.
    heard: Duration,
    /// When the answer to a request, or to a probe, is overdue.
    answer_due: Option<Duration>,
    probe_due: Option<Duration>,
    /// What the server was last told.
    away: bool,
}

impl Client {
    /// Takes in what has happened, and sends what is due. `now` is read off any steady clock.
    /// Call it when the wire wakes the program, and after a command.
    pub fn run(&mut self, wire: &mut dyn Wire, now: Duration) {
        while let Some(event) = wire.next_event() {
            match event {
                Event::Opened => self.greet(wire),
                Event::Text(text) => self.hear(wire, &text, now),
                Event::Closed(cause) => self.retry(wire, None, cause, now),
            }
        }
        let doubting = mem::take(&mut self.doubting);
        match &mut self.phase {
            Phase::Waiting { until } if doubting || now >= *until => {
                wire.open(&self.ticket.server.socket());
                self.phase = Phase::Opening { until: now + self.patience.connecting, away: false };
            }
            Phase::Opening { until, .. } if now >= *until => {
                self.retry(wire, None, String::new(), now)
            }
            Phase::Opening { until, .. } if doubting => {
                *until = (*until).min(now + self.patience.answer)
            }
            Phase::Open(talk) if talk.due().is_some_and(|due| now >= due) => {
                self.retry(wire, None, String::new(), now);
            }
            Phase::Open(_) => self.speak(wire, doubting, now),
            _ => {}
        }
        let alarm = match &self.phase {
            Phase::Waiting { until } | Phase::Opening { until, .. } => *until,
            Phase::Open(talk) => talk.due().unwrap_or(talk.heard + self.patience.silence),
            Phase::Ended => return,
        };
        wire.wake_after(alarm.saturating_sub(now));
    }

    fn greet(&mut self, wire: &mut dyn Wire) {
        let Phase::Opening { away, .. } = &mut self.phase else { return };
        let greeting = self.ticket.greeting(self.away);
        *away = matches!(greeting, Greeting::Hello { away: true, .. });
        wire.send(to_text(&greeting));
    }

    fn speak(&mut self, wire: &mut dyn Wire, doubting: bool, now: Duration) {
        let Phase::Open(talk) = &mut self.phase else { return };
        let due = now + self.patience.answer;
        for request in &self.ticket.pending[talk.sent..] {
            wire.send(to_text(request));
            talk.answer_due.get_or_insert(due);
        }
        talk.sent = self.ticket.pending.len();
        if mem::replace(&mut talk.away, self.away) != self.away {
            wire.send(to_text(&Signal::Presence { away: self.away }));
        }
        if talk.probe_due.is_none() && (doubting || now >= talk.heard + self.patience.silence) {
            wire.send(to_text(&Signal::Probe));
            talk.probe_due = Some(due);
        }
    }

    fn hear(&mut self, wire: &mut dyn Wire, text: &str, now: Duration) {
        let Ok(reply) = serde_json::from_str(text) else {
            return self.retry(wire, Some(Refusal::Unknown), String::new(), now);
        };
        if let (&Phase::Opening { away, .. }, Reply::Room(_)) = (&self.phase, &reply) {
            self.begin_conversation(away);
        }
        match (reply, &mut self.phase) {
            (Reply::Bye { reason, retry: true, .. }, _) => {
                self.retry(wire, Some(reason), String::new(), now);
            }
            (Reply::Bye { reason, retry: false, .. }, _) => {
                wire.close();
                (self.phase, self.status) = (Phase::Ended, Status::Ended(reason));
            }
            (Reply::Room(update), Phase::Open(talk)) if update.version >= talk.version => {
                talk.version = update.version;
                self.take_update(*update);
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

    /// A socket's first room was read after its greeting, so it stands whatever its version: that
    /// is how a client follows a server that was restored from a backup.
    fn begin_conversation(&mut self, away: bool) {
        self.phase = Phase::Open(Conversation {
            sent: 0,
            version: 0,
            heard: Duration::ZERO,
            answer_due: None,
            probe_due: None,
            away,
        });
        self.status = Status::Online;
        // A server that shows rooms but cannot store them must still be backed off from.
        if self.ticket.pending.is_empty() {
            self.failures = 0;
        }
    }

    fn answered(&mut self, refusal: Option<Refusal>, now: Duration) {
        let Phase::Open(talk @ Conversation { sent: 1.., .. }) = &mut self.phase else { return };
        let request = self.ticket.pending.remove(0);
        talk.sent -= 1;
        talk.answer_due = (talk.sent > 0).then_some(now + self.patience.answer);
        self.failures = 0;
        self.notices.extend(refusal.map(|refusal| Notice::Refused(request, refusal)));
    }

    fn retry(
        &mut self,
        wire: &mut dyn Wire,
        refusal: Option<Refusal>,
        cause: String,
        now: Duration,
    ) {
        wire.close();
        self.forget_reactions();
        let Patience { first_retry, longest_retry, .. } = self.patience;
        let longest = first_retry.saturating_mul(1 << self.failures.min(16)).min(longest_retry);
        self.failures = self.failures.saturating_add(1);
        let until = now + longest.mul_f64(self.jitter.random_range(0.5..=1.0));
        (self.phase, self.status) = (Phase::Waiting { until }, Status::Offline { refusal, cause });
    }
}

impl Conversation {
    fn due(&self) -> Option<Duration> {
        self.answer_due.into_iter().chain(self.probe_due).min()
    }
}
