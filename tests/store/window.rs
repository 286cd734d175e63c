//! A session wired to a store as the GUI wires them, and storage that a test can share and fill.

use std::{
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex},
};

use connect4::internals::{
    rules::Player,
    session::{progress::Progress, *},
    store::*,
};
use serde_json::{Value, json};

pub const VERSION_1: &str = include_str!("../data/export-v1.json");

pub const WIN: &str = "1212121";
pub const LOSS: &str = "12121272";

/// A game of format 2, on a day of its own.
pub fn old_game(day: u32, moves: &str, opponent: &str, names: [&str; 2]) -> Value {
    json!({
        "id": format!("game-{day}"),
        "date": format!("2025-{:02}-{:02}T12:00:00Z", 1 + day / 28, 1 + day % 28),
        "seats": { "names": names, "colours": null, "opponent": opponent },
        "game": { "first": 1, "moves": moves },
        "assisted": false,
        "revision": moves.len(),
    })
}

/// An export of format 2 with an empty board, whose counter says `wins` and `losses`.
pub fn old_export(opponent: &str, names: [&str; 2], wins: [u32; 2], games: &[Value]) -> String {
    let tally = json!({ "wins": wins, "draws": 0 });
    let rivalry =
        json!({ "name": names[1], "tally": tally, "run": { "wins": 1 }, "beaten": false });
    let series = json!({
        "seats": { "names": names, "colours": null, "opponent": opponent },
        "game": { "first": 1, "moves": "-" },
        "assisted": false, "starter": 1, "shows_truths": false, "given": 0, "undone": [],
        "earlier_tally": tally, "earlier_run": { "wins": 1 },
        "id": null, "revision": 0, "made_up": 0, "in_turn": false, "shows_threats": false,
        "name": names[0], "colours": null, "opponents": { opponent: rivalry },
        "strength": 100, "coached": [],
    });
    json!({ "connect4_format": 2, "series": series, "games": games }).to_string()
}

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

    /// Plays for both sides, the computer's too.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        moves.chars().fold(self, |window, digit| {
            let column = digit.to_string().parse::<connect4::rules::Column>();
            let mut questions = window.session.questions().into_iter();
            match questions.find(|question| matches!(question, Question::Move { .. })) {
                Some(question) => window
                    .apply(SessionCommand::EngineAnswered(
                        question,
                        Answer::Move(column.unwrap().into()),
                    ))
                    .apply(SessionCommand::LetComputerMove),
                None => window.apply(SessionCommand::Drop(column)),
            }
        })
    }

    /// Each player's wins, as the cards show them.
    pub fn score(&self) -> [u32; 2] {
        Player::BOTH.map(|player| self.session.series().score(player).wins)
    }

    pub fn statistics(&self) -> Statistics {
        self.store.statistics().0
    }

    /// Adds `more`, and returns all that is stored.
    pub fn progress(&mut self, more: Progress) -> Progress {
        let Some(News::Puzzles(all)) = self.work(Job::MergePuzzles(more)).pop() else { panic!() };
        all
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
    pub fn records(&mut self) -> Vec<Record> {
        let Some(News::History(history)) = self.work(Job::ReadHistory).pop() else { panic!() };
        history.into_records()
    }

    pub fn history(&mut self) -> Vec<PlayedGame> {
        self.records().into_iter().map(|record| record.played).collect()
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
                    self.apply(SessionCommand::OpenOffer(Offer::Imported(*game)));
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
