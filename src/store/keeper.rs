//! Reads and writes documents so that nothing is lost: not by a crash, a second window, a damaged
//! file, a newer version's file or a full disk.

use std::{
    collections::{BTreeMap, HashSet},
    fmt::{self, Display},
    io::ErrorKind,
    mem,
};

use super::{Document, DocumentError, History, Record, Settings, Storage, history::random_id};
use crate::{
    session::{PuzzleBook, Series},
    words::storage as words,
};

const SAVE: &str = "save.json";
const PUZZLES: &str = "puzzles.json";
/// Each file in here is written once, under a random name, and never again. So windows cannot
/// overwrite each other's games, and saving a game costs the same however many there are.
const HISTORY: &str = "history";

/// What is saved after every change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub series: Series,
    pub settings: Settings,
}

/// Work for the keeper, as data, so that it can be done on another thread.
#[derive(Debug)]
pub enum Job {
    Save(Box<Snapshot>),
    Record(Record),
    /// Adds to the stored puzzle progress, and reports the whole of it.
    MergePuzzles(PuzzleBook),
    ReadHistory,
    Export,
    Import(String),
}

/// What a job has to report.
#[derive(Debug)]
pub enum News {
    History(History),
    Puzzles(PuzzleBook),
    Exported(String),
    /// The games and puzzles are stored. The series and the settings are the caller's to take up.
    Imported {
        new_games: usize,
        series: Option<Box<Series>>,
        settings: Option<Settings>,
    },
    ImportRefused(DocumentError),
    Trouble(Trouble),
}

/// Something that the player should be told. Each is reported once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Trouble {
    Damaged { kept_as: String },
    Newer,
    CannotRead { cause: String },
    CannotWrite { cause: String },
}

impl Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Damaged { kept_as } => words::damaged(kept_as),
            Self::Newer => words::NEWER_SAVE.to_owned(),
            Self::CannotRead { cause } => words::cannot_read(cause),
            Self::CannotWrite { cause } => words::cannot_write(cause),
        })
    }
}

pub struct Keeper {
    storage: Box<dyn Storage>,
    /// What the storage refused. It is read from here meanwhile, and offered again with each write.
    unwritten: BTreeMap<String, String>,
    /// Names that hold something we could not read, and so must not overwrite.
    untouchable: HashSet<String>,
    told: HashSet<mem::Discriminant<Trouble>>,
    news: Vec<News>,
}

impl Keeper {
    pub fn new(storage: impl Storage) -> Self {
        Self {
            storage: Box::new(storage),
            unwritten: BTreeMap::new(),
            untouchable: HashSet::new(),
            told: HashSet::new(),
            news: Vec::new(),
        }
    }

    /// The last snapshot, or the defaults. It reads one small file, however long the history is.
    pub fn load(&mut self) -> Snapshot {
        let Document { series, settings, .. } = self.read(SAVE);
        Snapshot { series: series.unwrap_or_default(), settings: settings.unwrap_or_default() }
    }

    pub fn work(&mut self, job: Job) {
        let news = match job {
            Job::Save(snapshot) => return self.save(*snapshot),
            Job::Record(record) => return self.add_games(vec![record]),
            Job::MergePuzzles(book) => News::Puzzles(self.merge_puzzles(book)),
            Job::ReadHistory => News::History(self.history()),
            Job::Export => News::Exported(self.everything().to_readable_text()),
            Job::Import(text) => Document::parse(&text)
                .map_or_else(News::ImportRefused, |document| self.import(document)),
        };
        self.news.push(news);
    }

    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    fn save(&mut self, Snapshot { series, settings }: Snapshot) {
        let document =
            Document { series: Some(series), settings: Some(settings), ..Document::default() };
        self.write(SAVE, document.to_readable_text());
    }

    fn add_games(&mut self, games: Vec<Record>) {
        if !games.is_empty() {
            let document = Document { games, ..Document::default() };
            self.write(&format!("{HISTORY}/{}.json", random_id()), document.to_compact_text());
        }
    }

    fn merge_puzzles(&mut self, more: PuzzleBook) -> PuzzleBook {
        let stored = self.read(PUZZLES).puzzles.unwrap_or_default();
        let mut merged = stored.clone();
        merged.merge(more);
        if merged != stored {
            let document = Document { puzzles: Some(merged.clone()), ..Document::default() };
            self.write(PUZZLES, document.to_readable_text());
        }
        merged
    }

    fn history(&mut self) -> History {
        let mut names = self.storage.list(HISTORY).unwrap_or_else(|error| {
            self.tell(Trouble::CannotRead { cause: error.to_string() });
            Vec::new()
        });
        names.extend(self.unwritten.keys().filter(|name| name.starts_with(HISTORY)).cloned());
        // This leaves out files set aside, and the temporary file of a write that was cut short.
        names.retain(|name| name.ends_with(".json"));
        History::new(names.iter().flat_map(|name| self.read(name).games).collect())
    }

    fn everything(&mut self) -> Document {
        let games = self.history().records().to_vec();
        Document { games, puzzles: self.read(PUZZLES).puzzles, ..self.read(SAVE) }
    }

    fn import(&mut self, Document { series, settings, puzzles, mut games }: Document) -> News {
        let mut known: HashSet<String> =
            self.history().records().iter().map(|record| record.id.clone()).collect();
        games.retain(|record| known.insert(record.id.clone()));
        let new_games = games.len();
        self.add_games(games);
        self.merge_puzzles(puzzles.unwrap_or_default());
        News::Imported { new_games, series: series.map(Box::new), settings }
    }

    /// The document of that name, or an empty one if there is none that we can use.
    fn read(&mut self, name: &str) -> Document {
        let text = match self.unwritten.get(name) {
            Some(text) => Ok(Some(text.clone())),
            None => self.storage.read(name),
        };
        match text.map(|text| text.as_deref().map(Document::parse)) {
            Ok(Some(Ok(document))) => return document,
            Ok(None) => {}
            Ok(Some(Err(DocumentError::Newer(_)))) => self.leave_alone(name, Trouble::Newer),
            Ok(Some(Err(_))) => self.set_aside(name),
            Err(error) if error.kind() == ErrorKind::InvalidData => self.set_aside(name),
            Err(error) => self.leave_unread(name, error),
        }
        Document::default()
    }

    fn set_aside(&mut self, name: &str) {
        let kept_as = format!("{name}.damaged-{}", &random_id()[..6]);
        match self.storage.rename(name, &kept_as) {
            Ok(()) => self.tell(Trouble::Damaged { kept_as }),
            Err(error) => self.leave_unread(name, error),
        }
    }

    fn leave_unread(&mut self, name: &str, cause: impl Display) {
        self.leave_alone(name, Trouble::CannotRead { cause: cause.to_string() });
    }

    fn leave_alone(&mut self, name: &str, trouble: Trouble) {
        self.untouchable.insert(name.to_owned());
        self.tell(trouble);
    }

    /// The names sort the history ahead of the save, so a game reaches the history before the save
    /// forgets it.
    fn write(&mut self, name: &str, text: String) {
        self.unwritten.insert(name.to_owned(), text);
        let mut failure = None;
        self.unwritten.retain(|name, text| {
            if failure.is_some() || self.untouchable.contains(name) {
                return true;
            }
            failure = self.storage.write(name, text).err();
            failure.is_some()
        });
        if let Some(error) = failure {
            self.tell(Trouble::CannotWrite { cause: error.to_string() });
        }
    }

    fn tell(&mut self, trouble: Trouble) {
        // Storage that cannot be read is seldom writable, and one piece of bad news is enough.
        let is_implied =
            matches!(trouble, Trouble::CannotWrite { .. }) && self.untouchable.contains(SAVE);
        if !is_implied && self.told.insert(mem::discriminant(&trouble)) {
            self.news.push(News::Trouble(trouble));
        }
    }
}
