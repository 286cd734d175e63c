//! The store's work, as data, so that it can be done on another thread.

use std::mem;

use super::{
    BusyBoard, Document, History, Record, Snapshot, Storage,
    documents::{Documents, EDITOR, PUZZLES, SAVE, SCORES, new_history_name},
    online::{OnlineChoices, OnlineFiles, OnlineJob},
};
use crate::session::{
    GameInPlay, Notice, PlayedGame, editor::Sketch, online::OnlineCommand, progress::Progress,
    scores::Scoreboard,
};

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
    Online(OnlineJob),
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
    /// For the session's list of online games.
    Online(OnlineCommand),
    OnlineChoices(OnlineChoices),
    Exported(String),
    /// An import's game, which is in the history, and would take the board if the person agrees.
    Offered(Box<GameInPlay>),
    Notice(Notice),
}

/// Reads and writes so that nothing is lost: not by a crash, a second window, a damaged file, a
/// newer version's file or a full disk.
pub struct Store {
    pub(super) documents: Documents,
    /// What our own window last had. Only what differs from it is that window's to change.
    pub(super) base: Snapshot,
    pub(super) news: Vec<News>,
    pub(super) online: OnlineFiles,
}

impl Store {
    pub fn new(storage: impl Storage) -> Self {
        Self {
            documents: Documents::new(storage),
            base: Snapshot::default(),
            news: Vec::new(),
            online: OnlineFiles::default(),
        }
    }

    /// The last snapshot, or the defaults. It reads two small files, however long the history is.
    pub fn load(&mut self) -> Snapshot {
        let _lock = self.documents.lock();
        self.base = self.stored();
        self.base.clone()
    }

    /// Whether nothing has ever been saved here.
    pub fn is_new(&self) -> bool {
        self.documents.peek(SAVE) == (Document::default(), None)
    }

    /// The editor's board, as the last window to change it left it.
    pub fn load_sketch(&mut self) -> Sketch {
        self.documents.read(EDITOR).editor.unwrap_or_default()
    }

    pub fn work(&mut self, job: Job) {
        match job {
            Job::Save(snapshot) => self.save(*snapshot),
            Job::Record(played) => {
                let _lock = self.documents.lock();
                self.record(played);
            }
            Job::MergePuzzles(progress) => self.merge_puzzles(progress),
            Job::ReadHistory => self.read_history(),
            Job::KeepSketch(sketch) => {
                let document = Document { editor: Some(sketch), ..Document::default() };
                self.documents.write(EDITOR, document.to_compact_text());
            }
            Job::Online(job) => self.work_online(job),
            Job::Export => self.export(),
            Job::Import(text) => self.import(&text, BusyBoard::Ask),
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        let notices = self.documents.take_notices().into_iter().map(News::Notice);
        notices.chain(mem::take(&mut self.news)).chain(self.newly_stored_games()).collect()
    }

    /// What is stored, in the present format. The caller holds the lock.
    pub(super) fn stored(&mut self) -> Snapshot {
        let Document { series, settings, old_counters, .. } = self.documents.read(SAVE);
        let mut stored = Snapshot {
            series: series.unwrap_or_else(|| self.base.series.clone()),
            settings: settings.unwrap_or(self.base.settings),
        };
        if let Some(counters) = old_counters {
            let history = self.history().beside(stored.series.current());
            counters.carry_over(&mut stored.series, history.oldest_first());
            self.documents.remove(SCORES);
            self.documents.write(SAVE, stored.to_text());
        }
        stored.series.scoreboard = self.kept_scoreboard().unwrap_or_else(|| {
            let scoreboard = self.history().scoreboard(&stored.series);
            self.keep_scoreboard(&scoreboard);
            scoreboard
        });
        stored
    }

    /// The scoreboard's file only saves reading the history. Without it, it is made again.
    fn kept_scoreboard(&self) -> Option<Scoreboard> {
        let (document, fault) = self.documents.peek(SCORES);
        document.scoreboard.filter(|_| fault.is_none())
    }

    pub(super) fn keep_scoreboard(&mut self, scoreboard: &Scoreboard) {
        let document = Document { scoreboard: Some(scoreboard.clone()), ..Document::default() };
        self.documents.update(SCORES, document.to_compact_text());
    }

    fn save(&mut self, saved: Snapshot) {
        let _lock = self.documents.lock();
        let (found, mut stored) = (self.stored(), saved.clone());
        let displaced = stored.catch_up(&self.base, &found);
        // The window's own may have missed another's games.
        stored.series.scoreboard = found.series.scoreboard;
        if let Some(displaced) = displaced {
            stored.series.scoreboard.add(&displaced);
            self.record(displaced);
        }
        self.documents.update(SAVE, stored.to_text());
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

    /// The scoreboard's file is away while the history changes, so a crash cannot leave it behind.
    fn record(&mut self, played: PlayedGame) {
        let mut scoreboard = self.kept_scoreboard();
        scoreboard.iter_mut().for_each(|scoreboard| scoreboard.add(&played));
        self.documents.remove(SCORES);
        let document = Document { games: vec![Record::now(played)], ..Document::default() };
        self.documents.write(&new_history_name(), document.to_compact_text());
        scoreboard.inspect(|scoreboard| self.keep_scoreboard(scoreboard));
    }

    /// Since it reads every game, it also mends the scoreboard if files were added or removed.
    fn read_history(&mut self) {
        let _lock = self.documents.lock();
        let (mut stored, history) = (self.stored(), self.history());
        let scoreboard = history.scoreboard(&stored.series);
        let listed = history.beside(stored.series.current()).for_showing();
        if scoreboard != stored.series.scoreboard {
            self.keep_scoreboard(&scoreboard);
            stored.series.scoreboard = scoreboard;
            self.report_changes(stored);
        }
        self.news.push(News::History(listed));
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

    pub(super) fn history(&mut self) -> History {
        let names = self.documents.history_names().unwrap_or_else(|fault| {
            self.documents.tell_once(Notice::CannotRead(fault));
            Vec::new()
        });
        History::new(names.iter().flat_map(|name| self.documents.read(name).games).collect())
    }
}
