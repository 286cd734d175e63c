//! The store's work, as data, so that it can be done on another thread.

use std::{collections::BTreeMap, mem};

use super::{
    Document, History, Record, Snapshot, Storage,
    documents::{Documents, EDITOR, PUZZLES, SAVE, new_history_name},
};
use crate::session::{GameInPlay, Notice, PlayedGame, editor::Sketch, progress::Progress};

#[derive(Debug)]
pub enum Job {
    /// Stores what has changed since the last one, and reports what has changed elsewhere.
    Save(Box<Snapshot>),
    /// Adds a state of a game. Doing so twice is harmless.
    Record(PlayedGame),
    /// Adds to the stored puzzle progress, and reports the whole of it.
    MergePuzzles(Progress),
    ReadHistory,
    KeepSketch(Sketch),
    /// Writes the file of a game with a friend far away, or with `None` removes it.
    KeepFar(String, Option<String>),
    ReadFar,
    Export,
    Import(String),
}

/// What a job has to report.
#[derive(Debug)]
pub enum News {
    /// What was `saved` came to `stored`, with the changes of another window or an import.
    ChangedElsewhere {
        saved: Box<Snapshot>,
        stored: Box<Snapshot>,
    },
    History(History),
    Puzzles(Progress),
    /// The files of games with friends far away, by name.
    Far(BTreeMap<String, String>),
    Exported(String),
    /// An import's game, which is in the history, and would take the board if the person agrees.
    Offered(GameInPlay),
    Notice(Notice),
}

/// Reads and writes so that nothing is lost: not by a crash, a second window, a damaged file, a
/// newer version's file or a full disk.
pub struct Store {
    pub(super) documents: Documents,
    /// What our own window last had. Only what differs from it is that window's to change.
    pub(super) base: Snapshot,
    pub(super) news: Vec<News>,
}

impl Store {
    pub fn new(storage: impl Storage) -> Self {
        Self { documents: Documents::new(storage), base: Snapshot::default(), news: Vec::new() }
    }

    /// The last snapshot, or the defaults. It reads one small file, however long the history is.
    pub fn load(&mut self) -> Snapshot {
        self.base = self.stored().unwrap_or_default();
        self.base.clone()
    }

    /// The editor's board, as the last window to change it left it.
    pub fn load_sketch(&mut self) -> Sketch {
        self.documents.read(EDITOR).editor.unwrap_or_default()
    }

    pub fn work(&mut self, job: Job) {
        match job {
            Job::Save(snapshot) => self.save(*snapshot),
            Job::Record(played) => self.record(played),
            Job::MergePuzzles(book) => self.merge_puzzles(book),
            Job::ReadHistory => {
                let history = History::new(self.records(), self.base.series.current());
                self.news.push(News::History(history));
            }
            Job::KeepSketch(sketch) => {
                let document = Document { editor: Some(sketch), ..Document::default() };
                self.documents.write(EDITOR, document.to_compact_text());
            }
            Job::KeepFar(name, text) => self.keep_far(&name, text),
            Job::ReadFar => self.read_far(),
            Job::Export => self.export(),
            Job::Import(text) => self.import(&text),
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        let notices = self.documents.take_notices().into_iter().map(News::Notice);
        notices.chain(mem::take(&mut self.news)).collect()
    }

    pub(super) fn stored(&mut self) -> Option<Snapshot> {
        let Document { series, settings, .. } = self.documents.read(SAVE);
        (series.is_some() || settings.is_some()).then(|| Snapshot {
            series: series.unwrap_or_default(),
            settings: settings.unwrap_or_default(),
        })
    }

    fn save(&mut self, saved: Snapshot) {
        let _lock = self.documents.lock();
        let found = self.stored();
        let mut stored = saved.clone();
        if let Some(displaced) = found.as_ref().and_then(|found| stored.catch_up(&self.base, found))
        {
            self.record(displaced);
        }
        if found.as_ref() != Some(&stored) || self.documents.is_behind() {
            self.documents.write(SAVE, stored.to_text());
        }
        self.base = saved;
        self.report_changes(stored);
    }

    pub(super) fn report_changes(&mut self, stored: Snapshot) {
        if stored != self.base {
            self.news.push(News::ChangedElsewhere {
                saved: self.base.clone().into(),
                stored: stored.into(),
            });
        }
    }

    fn record(&mut self, played: PlayedGame) {
        let document = Document { games: vec![Record::now(played)], ..Document::default() };
        self.documents.write(&new_history_name(), document.to_compact_text());
    }

    fn merge_puzzles(&mut self, more: Progress) {
        let _lock = self.documents.lock();
        let stored = self.documents.read(PUZZLES).puzzles.unwrap_or_default();
        let mut merged = stored.clone();
        merged.merge(more);
        if merged != stored {
            let document = Document { puzzles: Some(merged.clone()), ..Document::default() };
            self.documents.write(PUZZLES, document.to_compact_text());
        }
        self.news.push(News::Puzzles(merged));
    }

    /// Every stored state of every game.
    pub(super) fn records(&mut self) -> Vec<Record> {
        let names = self.documents.history_names().unwrap_or_else(|fault| {
            self.documents.tell_once(Notice::CannotRead(fault));
            Vec::new()
        });
        names.iter().flat_map(|name| self.documents.read(name).games).collect()
    }
}
