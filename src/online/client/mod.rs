//! One player's end of one room, as a state machine with no I/O and no clock.

mod command;
mod connection;
mod wire;

use std::{collections::VecDeque, time::Duration};

pub use command::{Command, Notice, Status};
pub use connection::Patience;
use connection::Phase;
use rand::{SeedableRng, rngs::Xoshiro128PlusPlus};
pub use wire::{Event, Wire};

use super::{
    Refusal, Request, Ticket,
    protocol::{Presence, Update},
    ticket::Door,
};
use crate::rules::Player;

/// Well inside a server's burst of messages, which a client could otherwise never get past.
const MAX_PENDING: usize = 16;

pub struct Client {
    ticket: Ticket,
    status: Status,
    phase: Phase,
    patience: Patience,
    /// Tries that have failed since the last success.
    failures: u32,
    jitter: Xoshiro128PlusPlus,
    presence: Presence,
    away: bool,
    doubting: bool,
    notices: VecDeque<Notice>,
}

impl Client {
    /// The seed spreads out the retries of many clients.
    pub fn new(ticket: Ticket, seed: u64) -> Self {
        let mut client = Self {
            ticket,
            status: Status::Connecting,
            phase: Phase::Waiting { until: Duration::ZERO },
            patience: Patience::default(),
            failures: 0,
            jitter: SeedableRng::seed_from_u64(seed),
            presence: Presence::default(),
            away: false,
            doubting: false,
            notices: VecDeque::new(),
        };
        client.forget_reactions();
        client
    }

    pub fn with_patience(self, patience: Patience) -> Self {
        Self { patience, ..self }
    }

    /// The seat, the room and the link. Save it whenever it changes.
    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Who is there. While offline, there is no knowing.
    pub fn presence(&self) -> Option<Presence> {
        (self.status == Status::Online).then_some(self.presence)
    }

    pub fn next_notice(&mut self) -> Option<Notice> {
        self.notices.pop_front()
    }

    /// Shows in the ticket's room at once, and is sent by the next [`run`](Self::run) that can.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        let request = self.request_for(command)?;
        self.ticket.pending.extend(request);
        Ok(())
    }

    /// Whether the command would do anything, and so whether its button is enabled.
    pub fn allows(&self, command: Command) -> bool {
        matches!(self.request_for(command), Ok(Some(_)))
    }

    /// Marks [`Ticket::unseen_result`] as shown.
    pub fn saw_result(&mut self) {
        if let Some(round) = self.ticket.unseen_result() {
            self.ticket.result_seen = round.number;
        }
    }

    /// Says that the player is looking at something else, or is back. News still comes.
    pub fn set_away(&mut self, away: bool) {
        self.away = away;
    }

    /// Checks the connection at once. Call it when the page becomes visible or comes online: a
    /// socket that died in a locked phone looks no different from a quiet one.
    pub fn probe(&mut self) {
        self.doubting = true;
    }

    /// Takes in another window's copy of the ticket: a result that it showed, or a move that it could
    /// not send. Any request can safely be sent by both.
    pub fn catch_up(&mut self, theirs: Ticket) {
        self.ticket.result_seen = self.ticket.result_seen.max(theirs.result_seen);
        if self.status != Status::Online && self.ticket.pending.is_empty() {
            self.ticket.pending = theirs.pending;
            self.forget_reactions();
        }
    }

    /// `None` if it has been asked already.
    fn request_for(&self, command: Command) -> Result<Option<Request>, Refusal> {
        if let Status::Ended(refusal) = self.status {
            return Err(refusal);
        }
        let room = self.ticket.room().ok_or(Refusal::Unavailable)?;
        let request = command.into_request(&room);
        let changes = room.after(self.ticket.seat, &request)? != room;
        let pending = &self.ticket.pending;
        let joining = pending.iter().any(|request| matches!(request, Request::Join(_)));
        match request {
            Request::React { .. } if self.status != Status::Online => Err(Refusal::Unavailable),
            _ if joining && self.ticket.seat.is_none() || !changes => Ok(None),
            _ if pending.len() >= MAX_PENDING => Err(Refusal::TooFast),
            request => Ok(Some(request)),
        }
    }

    fn take_update(&mut self, update: Update) {
        let Update { code, you, presence, room, .. } = update;
        match &self.ticket.room {
            Some(before) => {
                for player in Player::BOTH {
                    let [was, is] = [before, &room].map(|room| room.seat(player)?.reacted);
                    let new = is.filter(|_| is != was);
                    self.notices.extend(new.map(|new| Notice::Reacted(player, new.reaction)));
                }
            }
            // Games that ended before the first visit are not news.
            None => self.ticket.result_seen = room.round.number.saturating_sub(1),
        }
        // Only a server restored from a backup goes back, and then its next result is a new one.
        let finished = room.round.number.saturating_sub(room.round.outcome().is_none().into());
        self.ticket.result_seen = self.ticket.result_seen.min(finished);
        self.ticket.door = Door::Code(code);
        self.ticket.seat = you;
        self.ticket.room = Some(room);
        self.presence = presence;
    }

    /// A reaction is about its moment, and a repeat would count twice, so none is sent again.
    fn forget_reactions(&mut self) {
        self.ticket.pending.retain(|request| !matches!(request, Request::React { .. }));
    }
}
