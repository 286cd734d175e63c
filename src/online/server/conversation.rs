//! A socket's life: the greeting, then requests one way and rooms the other.

use std::{convert::Infallible, sync::Arc};

use axum::extract::ws::WebSocket;
use tokio::time;

use super::{
    Shared,
    caller::Caller,
    hub::Visit,
    line::{End, Line},
    record::{self, Key},
    referee::Task,
};
use crate::online::{
    Code, Refusal, Request, Room, Secret,
    protocol::{Greeting, Message, Reply, Signal, Update},
};

pub async fn hold(shared: Arc<Shared>, socket: WebSocket, caller: Caller) {
    let mut line = Line::new(socket, &shared.settings.limits);
    shared.metrics.sockets.inc();
    let Err(end) = converse(&shared, &mut line, caller).await;
    shared.metrics.sockets.dec();
    if let End::Bye(farewell) = &end {
        shared.metrics.refused(farewell.reason);
    }
    // Boxed, like the greeting, so that thousands of idle sockets do not each keep room for it.
    Box::pin(line.close(end)).await;
}

async fn converse(shared: &Shared, line: &mut Line, caller: Caller) -> Result<Infallible, End> {
    let _counted = shared.quotas.open_socket(caller)?;
    let mut guest = Box::pin(welcome(shared, line, caller)).await?;
    line.send([guest.room()?]).await?;
    loop {
        let ping_due = time::sleep_until(line.next_ping);
        let replies = tokio::select! {
            // A pong that is waiting to be read has not been missed.
            biased;
            text = line.receive() => guest.answer(shared, Message::parse(&text?)?).await?,
            () = ping_due => {
                line.ping().await?;
                continue;
            }
            Ok(()) = guest.visit.sight.changed() => vec![guest.room()?],
        };
        line.send(replies).await?;
    }
}

struct Guest<'a> {
    visit: Visit<'a>,
    key: Option<Key>,
    version_sent: u64,
}

async fn welcome<'a>(
    shared: &'a Shared,
    line: &mut Line,
    caller: Caller,
) -> Result<Guest<'a>, End> {
    let limits = &shared.settings.limits;
    let text = time::timeout(limits.hello_within, line.receive()).await;
    let (code, secret, away) = match Greeting::parse(&text.map_err(|_| Refusal::TooSlow)??)? {
        Greeting::Hello { code, secret, away, .. } => (code, secret, away),
        Greeting::Invite { secret, profile, first, .. } => {
            shared.quotas.new_room(caller)?;
            (create(shared, secret, Room::new(&profile, first)).await?, Some(secret), false)
        }
    };
    let (visit, key) = (shared.hub.enter(code), secret.map(Key::of));
    shared.referee.ask(code, Task::Read).await.map_err(|refusal| match refusal {
        Refusal::NoSuchRoom => shared.quotas.wrong_code(caller),
        other => other,
    })?;
    // A classmate's guesses never keep a player from their own seat.
    let seat = visit.sight.borrow().as_ref().and_then(|(record, _)| record.seat_of(key.as_ref()));
    if seat.is_none() {
        shared.quotas.may_try_a_code(caller)?;
    }
    visit.admit(key.clone(), away, limits.watchers)?;
    Ok(Guest { visit, key, version_sent: 0 })
}

async fn create(shared: &Shared, secret: Secret, room: Room) -> Result<Code, Refusal> {
    shared.metrics.invitations.inc();
    for code in record::codes_for(secret) {
        let task = Task::Create(Key::of(secret), Box::new(room.clone()));
        match shared.referee.ask(code, task).await {
            Err(Refusal::SeatTaken | Refusal::Damaged) => {}
            result => return result.map(|()| code),
        }
    }
    Err(Refusal::Unavailable)
}

impl Guest<'_> {
    fn room(&mut self) -> Result<Reply, Refusal> {
        let sight = self.visit.sight.borrow_and_update().clone();
        let (record, presence) = sight.ok_or(Refusal::NoSuchRoom)?;
        // The database has gone back to a backup, which a client believes only on a new socket.
        if record.version < self.version_sent {
            return Err(Refusal::Unavailable);
        }
        self.version_sent = record.version;
        let (code, you) = (self.visit.code, record.seat_of(self.key.as_ref()));
        let update = Update::new(code, record.version, you, presence, record.room.clone());
        Ok(Reply::Room(Box::new(update)))
    }

    async fn answer(&mut self, shared: &Shared, message: Message) -> Result<Vec<Reply>, Refusal> {
        let answer = match message {
            Message::Signal(Signal::Probe) => Some(Reply::Alive),
            Message::Signal(Signal::Presence { away }) => {
                self.visit.set_away(away);
                None
            }
            Message::Request(request) => Some(self.decide(shared, request).await?),
        };
        let changed = self.visit.sight.has_changed().unwrap_or(false);
        let room = changed.then(|| self.room()).transpose()?;
        Ok(room.into_iter().chain(answer).collect())
    }

    async fn decide(&self, shared: &Shared, request: Request) -> Result<Reply, Refusal> {
        match shared.referee.ask(self.visit.code, Task::Apply(self.key.clone(), request)).await {
            Ok(()) => Ok(Reply::Done),
            // None of these is a verdict on the request, so the client must keep it.
            Err(reason @ (Refusal::Unavailable | Refusal::NoSuchRoom | Refusal::Damaged)) => {
                Err(reason)
            }
            Err(reason) => {
                shared.metrics.refused(reason);
                Ok(Reply::Refused { reason, text: reason.to_string() })
            }
        }
    }
}
