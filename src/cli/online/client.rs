//! Joins the session to the store and the network, as the window's systems do.

use std::{
    mem,
    time::{Duration, Instant},
};

use super::keyboard::Keyboard;
use crate::{
    cli::{Error, stderr},
    network::{Connections, Timeouts, new_wire},
    session::{
        Millis, Notice, Report, Session, SessionCommand,
        online::{ConnectionStatus, OnlineGame, OnlineId, OnlineNews},
    },
    store::{Files, Job, News, OnlineJob, Store},
    words::{self, say},
};

/// A shorter break is not worth a word.
const WORTH_TELLING: Duration = Duration::from_secs(1);
/// A server that has never answered is more likely mistyped than down.
const FIRST_CONTACT: Duration = Duration::from_secs(5);
/// How long leaving waits for the server to answer what is pending.
const LAST_CHANCE: Duration = Duration::from_secs(5);

pub struct Client {
    pub session: Session,
    pub store: Store,
    pub keyboard: Keyboard,
    /// What the narrator has yet to tell.
    pub news: Vec<OnlineNews>,
    connections: Connections,
    started: Instant,
    offline_since: Option<Instant>,
    told_offline: bool,
}

impl Client {
    pub fn load() -> Result<Self, Error> {
        let keyboard = Keyboard::new();
        let wake = keyboard.waker();
        let mut client = Self {
            session: Session::default(),
            store: Store::new(Files::locate()),
            keyboard,
            news: Vec::new(),
            connections: Connections::new(Timeouts::default(), move || new_wire(wake.clone())),
            started: Instant::now(),
            offline_since: None,
            told_offline: false,
        };
        client.work(Job::Online(OnlineJob::Load))?;
        Ok(client)
    }

    pub fn apply(&mut self, command: impl Into<SessionCommand>) -> Result<(), Error> {
        for report in self.session.apply(command) {
            match report {
                Report::OnlineNews(news) => self.news.push(news),
                Report::Played(played) => self.work(Job::Record(played))?,
                Report::SaveOnline(id, game) => {
                    self.work(Job::Online(OnlineJob::Save(id, game)))?
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn work(&mut self, job: Job) -> Result<(), Error> {
        self.store.work(job);
        for news in self.store.take_news() {
            match news {
                News::Online(command) => self.apply(command)?,
                // Nothing is sent before it is stored, so there is no playing on.
                News::Notice(notice @ Notice::CannotSave(_)) => {
                    return Err(Error::Message(words::notice(&notice)));
                }
                News::Notice(notice) => {
                    stderr::tell(format_args!("note: {}", words::notice(&notice)));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Hears and sends what is due in one game, or in all of its tournament. The others stay as they are stored.
    pub fn exchange(&mut self, id: &OnlineId) -> Result<(), Error> {
        for command in self.connections.receive(self.started.elapsed()) {
            self.apply(command)?;
        }
        let games = self.session.online_games();
        let entry = games.tournament_of(id).unwrap_or(id);
        let related =
            games.iter().filter(|(other, _)| games.tournament_of(other).unwrap_or(other) == entry);
        self.connections.send(related, Some(id), None, self.started.elapsed());
        let game = games.get(id);
        match game.filter(|game| !game.is_by_links()).cloned() {
            Some(game) => self.tell_status(&game),
            None => Ok(()),
        }
    }

    pub fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }

    pub fn is_connecting(&self, id: &OnlineId) -> bool {
        let game = self.session.online_games().get(id).filter(|game| !game.is_by_links());
        game.is_some_and(|game| *game.status() == ConnectionStatus::Connecting)
    }

    /// Until a line is typed or the server speaks.
    pub fn wait(&mut self) -> Result<(), Error> {
        let longest = self.offline_since.map_or(Duration::from_hours(1), |_| WORTH_TELLING / 4);
        Ok(self.keyboard.wait(longest)?)
    }

    /// Gives what is unanswered a little longer. After that it waits in the game's file.
    pub fn send_the_rest(&mut self, id: &OnlineId) -> Result<(), Error> {
        let until = Instant::now() + LAST_CHANCE;
        loop {
            self.exchange(id)?;
            let game = self.session.online_games().get(id);
            if Instant::now() >= until
                || !game.is_some_and(|it| it.has_unsent() && !it.is_by_links())
            {
                return Ok(());
            }
            self.keyboard.wait(Duration::from_millis(100))?;
        }
    }

    fn tell_status(&mut self, game: &OnlineGame) -> Result<(), Error> {
        let cause = match game.status() {
            _ if !cfg!(feature = "online") => return Err(Error::Message(say!("online-not-built"))),
            ConnectionStatus::Ended(refusal) => return Err(Error::Message(refusal.to_string())),
            ConnectionStatus::Online => {
                self.offline_since = None;
                if mem::take(&mut self.told_offline) {
                    stderr::tell(format_args!("{}", say!("online-back")));
                }
                return Ok(());
            }
            ConnectionStatus::Offline(cause) if !cause.is_empty() => cause.clone(),
            ConnectionStatus::Offline(_) | ConnectionStatus::Connecting => say!("online-no-answer"),
            _ => words::online::trouble(game).unwrap_or_default(),
        };
        let is_new = game.room().is_none()
            && game.seat().is_none()
            && game.entry().and(game.saved().code()).is_none();
        let offline_for = self.offline_since.get_or_insert_with(Instant::now).elapsed();
        if let Some(state) = game.saved().on_server().filter(|_| is_new) {
            let words =
                say!("online-cannot-reach", server = state.server.to_string(), cause = cause);
            return if offline_for < FIRST_CONTACT { Ok(()) } else { Err(Error::Message(words)) };
        }
        if offline_for >= WORTH_TELLING && !mem::replace(&mut self.told_offline, true) {
            let words = words::online::trouble(game).unwrap_or_else(|| say!("online-offline"));
            stderr::tell(format_args!("{words}"));
        }
        Ok(())
    }
}
