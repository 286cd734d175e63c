//! A session wired to a store as the GUI wires them, and storage that a test can share and fill.

use std::{
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex},
};

use connect4::internals::{session::*, store::*};

pub const VERSION_1: &str = include_str!("../data/export-v1.json");

pub struct Window {
    pub session: Session,
    pub settings: Settings,
    pub notices: Vec<Notice>,
    store: Store,
}

impl Window {
    pub fn open(storage: impl Storage) -> Self {
        let mut store = Store::new(storage);
        let Snapshot { series, settings } = store.load();
        let session = Session::new(Play::new(series, Seeds { moves: 0, ids: rand::random() }));
        let mut window = Self { session, settings, notices: Vec::new(), store };
        window.take_news();
        window
    }

    pub fn between_people(storage: impl Storage) -> Self {
        let mut window = Self::open(storage);
        window.apply(PlayCommand::SetOpponent(Controller::Person));
        window
    }

    pub fn apply(&mut self, command: impl Into<SessionCommand>) -> &mut Self {
        for report in self.session.apply(command) {
            if let Report::Played(played) = report {
                self.store.work(Job::Record(played));
            }
        }
        self.look()
    }

    pub fn play(&mut self, moves: &str) -> &mut Self {
        moves.chars().fold(self, |window, digit| {
            window.apply(SessionCommand::Drop(digit.to_string().parse()))
        })
    }

    /// Saves, and catches up.
    pub fn look(&mut self) -> &mut Self {
        let series = self.session.series().clone();
        self.work(Job::Save(Snapshot { series, settings: self.settings }.into()));
        self
    }

    pub fn import(&mut self, text: &str) -> &mut Self {
        self.work(Job::Import(text.to_owned()));
        self
    }

    pub fn export(&mut self) -> String {
        let exported = |news| if let News::Exported(text) = news { Some(text) } else { None };
        self.work(Job::Export).into_iter().find_map(exported).unwrap()
    }

    /// The newest first.
    pub fn history(&mut self) -> Vec<PlayedGame> {
        let Some(News::History(history)) = self.work(Job::ReadHistory).pop() else { panic!() };
        history.into_records().into_iter().map(|record| record.played).collect()
    }

    /// The moves of each game in the history, sorted.
    pub fn listed(&mut self) -> Vec<String> {
        let mut moves = Vec::from_iter(self.history().iter().map(|played| played.game.to_string()));
        moves.sort();
        moves
    }

    pub fn moves(&self) -> String {
        self.session.game().to_string()
    }

    pub fn work(&mut self, job: Job) -> Vec<News> {
        self.store.work(job);
        self.take_news()
    }

    fn take_news(&mut self) -> Vec<News> {
        let mut rest = Vec::new();
        for news in self.store.take_news() {
            match news {
                News::ChangedElsewhere { saved, stored } => {
                    self.settings.catch_up(saved.settings, stored.settings);
                    let (base, theirs) = (saved.series.into(), stored.series.into());
                    self.apply(PlayCommand::CatchUp { base, theirs });
                }
                News::Offered(game) => {
                    self.apply(SessionCommand::OpenOffer(Offer::Imported(game)));
                }
                News::Notice(notice) => self.notices.push(notice),
                other => rest.push(other),
            }
        }
        rest
    }
}

/// Like a browser's storage: shared, and with room for only so many bytes.
#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<(BTreeMap<String, String>, Option<usize>)>>);

impl Disk {
    pub fn contents(&self) -> BTreeMap<String, String> {
        self.0.lock().unwrap().0.clone()
    }

    /// `None` is room without end.
    pub fn leave_room(&self, bytes: Option<usize>) {
        let used: usize = self.contents().values().map(String::len).sum();
        self.0.lock().unwrap().1 = bytes.map(|bytes| used + bytes);
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.0.lock().unwrap().0.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let (files, quota) = &mut *self.0.lock().unwrap();
        let others =
            || files.iter().filter(|(other, _)| *other != name).map(|(_, text)| text.len());
        if quota.is_some_and(|quota| others().sum::<usize>() + text.len() > quota) {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        files.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let text = self.read(from)?.ok_or(io::ErrorKind::NotFound)?;
        self.remove(from).and_then(|()| self.write(to, &text))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().0.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self
            .0
            .lock()
            .unwrap()
            .0
            .keys()
            .filter(|name| name.starts_with(folder))
            .cloned()
            .collect())
    }
}
