//! The files of online games. They hold the seats' secrets, so they are no part of an export. Each
//! game has a file of its own, so that two programs never overwrite each other's.

use std::{collections::BTreeMap, fs::File};

use serde::{Deserialize, Serialize};

use super::{Job, News, Store, format::seats};
use crate::session::{
    FileFault, Notice,
    online::{Address, NewGame, OnlineCommand, OnlineId, Profile, SavedGame, Secret, Start},
};

const FOLDER: &str = "online";
/// Where the first release's terminal kept its seats.
const TERMINAL_FOLDER: &str = "terminal-seats";
const CHOICES: &str = "online/choices.json";

#[derive(Debug)]
pub enum OnlineJob {
    /// Reports every game, and the choices.
    Load,
    /// Writes a game's file and reports that it has, or with `None` removes it.
    Save(OnlineId, Option<Box<SavedGame>>),
    /// Saves the choices, and holds the seat of the game that is open.
    Choose(OnlineChoices),
}

/// What the window and the page remember beside the games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OnlineChoices {
    /// The server that the player has named.
    pub server: Option<Address>,
    /// The game on the board.
    pub open: Option<OnlineId>,
}

#[derive(Default)]
pub(super) struct OnlineFiles {
    /// The games that the storage has refused so far.
    unwritten: BTreeMap<OnlineId, Box<SavedGame>>,
    held_seat: Option<File>,
}

/// The command that begins a game, with a new id and secret.
pub fn begin_online(start: Start, profile: Profile) -> OnlineCommand {
    let (now, random) = (jiff::Timestamp::now().as_millisecond(), rand::random_range(0..1 << 24));
    let (id, secret) = (OnlineId(format!("{now:011x}-{random:06x}")), Secret::new(rand::random()));
    OnlineCommand::Begin(NewGame { id, secret, profile, start }.into())
}

fn file_name(id: &OnlineId, extension: &str) -> String {
    format!("{FOLDER}/{}.{extension}", id.0)
}

fn stem(name: &str) -> Option<&str> {
    name.split_once('/')?.1.strip_suffix(".json")
}

impl Store {
    /// Marks a seat as being played from, and says whether no other program is doing so. That is how
    /// a second terminal on one machine comes to be a second person.
    pub fn hold_seat(&mut self, id: &OnlineId) -> bool {
        self.online.held_seat = None;
        // The game's own file is replaced at each save, which would shed a lock.
        match self.documents.try_lock(&file_name(id, "lock")) {
            Ok(lock) => self.online.held_seat = lock,
            Err(error) => return error.kind() != std::io::ErrorKind::WouldBlock,
        }
        true
    }

    pub(super) fn work_online(&mut self, job: OnlineJob) {
        match job {
            OnlineJob::Load => self.load_online(),
            OnlineJob::Save(id, Some(game)) => {
                self.documents.write(&file_name(&id, "json"), seats::to_text(&game));
                self.online.unwritten.insert(id, game);
            }
            OnlineJob::Save(id, None) => {
                self.online.unwritten.remove(&id);
                self.documents.remove(&file_name(&id, "json"));
                self.documents.remove(&file_name(&id, "lock"));
            }
            OnlineJob::Choose(choices) => {
                self.online.held_seat = None;
                choices.open.iter().for_each(|id| _ = self.hold_seat(id));
                self.documents.write(CHOICES, serde_json::json!(choices).to_string());
            }
        }
    }

    /// Every write tries again what was refused before, so this is asked after every job.
    pub(super) fn newly_stored_games(&mut self) -> Vec<News> {
        let is_written = |id: &OnlineId| self.documents.is_written(&file_name(id, "json"));
        let written = self.online.unwritten.extract_if(.., |id, _| is_written(id));
        written.map(|(id, game)| News::Online(OnlineCommand::Stored(id, game))).collect()
    }

    fn load_online(&mut self) {
        self.documents.flush();
        self.move_terminal_seats();
        // After a failure it reports no list, which would say that the games have gone.
        let names = match self.documents.names(FOLDER) {
            Ok(names) => names,
            Err(fault) => return self.documents.tell_once(Notice::CannotRead(fault)),
        };
        let mut games = BTreeMap::new();
        for (name, stem) in names
            .iter()
            .filter(|name| *name != CHOICES)
            .filter_map(|name| Some((name, stem(name)?)))
        {
            games.insert(OnlineId(stem.to_owned()), self.read_game(name));
        }
        let read_choices = |text: &str| serde_json::from_str(text).map_err(|_| FileFault::NotASave);
        let choices = self.documents.read_as(CHOICES, read_choices).unwrap_or_default();
        self.news
            .extend([News::Online(OnlineCommand::Loaded(games)), News::OnlineChoices(choices)]);
    }

    fn read_game(&mut self, name: &str) -> Option<SavedGame> {
        let (game, unrecorded) = self.documents.read_as(name, seats::parse)?;
        unrecorded.into_iter().for_each(|played| self.work(Job::Record(played)));
        Some(game)
    }

    fn move_terminal_seats(&mut self) {
        for name in self.documents.names(TERMINAL_FOLDER).unwrap_or_default() {
            let Some((stem, game)) = stem(&name).zip(self.read_game(&name)) else { continue };
            let moved = file_name(&OnlineId(format!("0-{stem}")), "json");
            self.documents.write(&moved, seats::to_text(&game));
            if self.documents.is_written(&moved) {
                self.documents.remove(&name);
                self.documents.remove(&format!("{TERMINAL_FOLDER}/{stem}.lock"));
            }
        }
    }
}
