//! The client with its socket, its clock and its file.

use std::time::{Duration, Instant};

use super::seat_file::SeatFile;
use crate::{
    cli::{Error, stderr},
    online::{Client, Link, Refusal, Socket, Status, Ticket},
    store::{Files, Job, News, Store},
    words::{self, say},
};

/// A shorter break is not worth a word.
const WORTH_TELLING: Duration = Duration::from_secs(1);
/// A server that has never answered is more likely mistyped than down.
const FIRST_CONTACT: Duration = Duration::from_secs(5);

pub struct Table {
    pub client: Client,
    socket: Socket,
    started: Instant,
    file: Option<SeatFile>,
    saved: Option<Ticket>,
    offline_since: Option<Instant>,
    told_offline: bool,
}

impl Table {
    pub fn new(ticket: Ticket, socket: Socket) -> Self {
        Self::with_file(SeatFile::new().inspect_err(cannot_keep_seat).ok(), ticket, socket)
    }

    pub fn at(link: Link, socket: Socket) -> Self {
        match SeatFile::find(&link) {
            Some((file, ticket)) => Self::with_file(Some(file), ticket, socket),
            None => Self::new(Ticket::visit(link), socket),
        }
    }

    fn with_file(file: Option<SeatFile>, ticket: Ticket, socket: Socket) -> Self {
        let (client, started) = (Client::new(ticket, rand::random()), Instant::now());
        Self {
            client,
            socket,
            started,
            file,
            saved: None,
            offline_since: None,
            told_offline: false,
        }
    }

    /// A request is on the disk before it is sent, and news before it is shown.
    pub fn exchange(&mut self) -> Result<(), Error> {
        self.save();
        self.client.run(&mut self.socket, self.started.elapsed());
        self.save();
        let why = match self.client.status() {
            Status::Ended(refusal) => return Err(Error::Message(refusal.to_string())),
            Status::Online => {
                self.offline_since = None;
                if std::mem::take(&mut self.told_offline) {
                    stderr::tell(format_args!("{}", say!("online-back")));
                }
                return Ok(());
            }
            Status::Offline { refusal: Some(refusal), .. } => refusal.to_string(),
            Status::Offline { cause, .. } if !cause.is_empty() => cause.clone(),
            Status::Offline { .. } | Status::Connecting => say!("online-no-answer"),
        };
        let offline_for = self.offline_since.get_or_insert_with(Instant::now).elapsed();
        let ticket = self.client.ticket();
        if ticket.confirmed().is_none() {
            if offline_for >= FIRST_CONTACT {
                let server = ticket.server.to_string();
                return Err(Error::Message(say!(
                    "online-cannot-reach",
                    server = server,
                    cause = why
                )));
            }
        } else if offline_for >= WORTH_TELLING && !std::mem::replace(&mut self.told_offline, true) {
            stderr::tell(format_args!("{}", say!("online-offline")));
        }
        Ok(())
    }

    pub fn longest_wait(&self) -> Duration {
        if self.offline_since.is_some() { WORTH_TELLING / 4 } else { Duration::from_hours(1) }
    }

    fn save(&mut self) {
        let ticket = self.client.ticket();
        if let Some(file) = self.file.as_ref().filter(|_| self.saved.as_ref() != Some(ticket)) {
            self.saved = Some(ticket.clone());
            if let Err(error) = file.save(ticket) {
                cannot_keep_seat(&error);
                self.file = None;
            }
        }
    }

    /// Puts a player's finished games in the history, where the window can review them.
    pub fn record_results(&mut self) {
        while let Some(round) = self.client.ticket().unseen_result() {
            let ticket = self.client.ticket();
            if let Some(played) = ticket.played(round).filter(|_| ticket.seat().is_some()) {
                let mut store = Store::new(Files::locate());
                store.work(Job::Record(played));
                for news in store.take_news() {
                    if let News::Notice(notice) = news {
                        stderr::tell(format_args!("note: {}", words::notice(&notice)));
                    }
                }
            }
            self.client.saw_result();
        }
        self.save();
    }

    /// Keeps the ticket for as long as there is a seat to go back to.
    pub fn leave(self) {
        let ticket = self.client.ticket();
        let is_gone = *self.client.status() == Status::Ended(Refusal::NoSuchRoom);
        let Some(file) = self.file else { return };
        if is_gone || (ticket.seat().is_none() && ticket.pending().is_empty()) {
            return file.remove();
        }
        let is_unfinished = ticket.room().is_some_and(|room| room.round.outcome().is_none());
        if let Some(link) = ticket.link().filter(|_| is_unfinished) {
            stderr::tell(format_args!(
                "{}",
                say!("online-terminal-come-back", link = link.to_string())
            ));
        }
    }
}

fn cannot_keep_seat(error: &std::io::Error) {
    stderr::tell(format_args!(
        "note: {}",
        say!("online-cannot-keep-seat", cause = error.to_string())
    ));
}
