//! Everything as one file, and back.

use std::collections::{HashMap, HashSet};

use super::{
    Document, History, MAX_DOCUMENT_BYTES, News, Record, Store, TOO_LARGE,
    documents::{PUZZLES, SAVE, new_history_name},
    format::UNNAMED,
};
use crate::session::{FileFault, GameId, Notice, PlayedGame, Series};

impl Store {
    /// Exports all that can be read, and names each file that cannot.
    pub(super) fn export(&mut self) {
        let mut left_out = Vec::new();
        let mut or_empty = |file: &str, fault| left_out.push((file.to_owned(), fault));
        let names = self.documents.history_names().map_err(|fault| or_empty("history", fault));
        let mut read = |name: &str| {
            self.documents.peek(name).map_err(|fault| or_empty(name, fault)).unwrap_or_default()
        };
        let mut document = Document { puzzles: read(PUZZLES).puzzles, ..read(SAVE) };
        let records = names.iter().flatten().flat_map(|name| read(name).games).collect();
        let series = document.series.clone().unwrap_or_default();
        document.games = History::new(records, series.current()).into_records();

        // Whatever is written here must be read by an import.
        let writers = [Document::to_readable_text, Document::to_compact_text].into_iter();
        let text =
            writers.map(|write| write(&document)).find(|text| text.len() <= MAX_DOCUMENT_BYTES);
        self.news.push(text.map_or(News::Notice(Notice::ExportFailed(TOO_LARGE)), News::Exported));
        let notices =
            left_out.into_iter().map(|(file, fault)| Notice::LeftOutOfExport { file, fault });
        self.news.extend(notices.map(News::Notice));
    }

    pub(super) fn import(&mut self, text: &str) {
        if let Err(fault) = Document::parse(text).and_then(|document| self.take_in(document)) {
            self.news.push(News::Notice(Notice::ImportRefused(fault)));
        }
    }

    /// Stores all of `imported` that is new, or none of it.
    fn take_in(&mut self, imported: Document) -> Result<(), FileFault> {
        let _lock = self.documents.lock();
        let mut snapshot = self.stored().unwrap_or_else(|| self.base.clone());
        let here = Here::new(self.records(), snapshot.series.current());
        let mut games = History::new(imported.games, &PlayedGame::default()).into_records();
        games.retain(|record| !here.has(&record.played));
        let new_games = games.iter().filter(|record| !here.knows_of(&record.played)).count();

        let on_board = snapshot.series.current();
        if let Some(later) = games.iter().find(|record| record.played.follows(on_board)) {
            let goes_on = Some(later.played.clone()).filter(PlayedGame::is_unfinished);
            snapshot.series.clear_board();
            goes_on.into_iter().for_each(|later| snapshot.series.take_board(later.into()));
        }
        let mut offered = None;
        if let Some(mut series) = imported.series {
            if series.game().outcome().is_some() {
                // It is among the games already.
                series.clear_board();
            }
            snapshot.series.take_in(&series);
            match series.unfinished() {
                Some(played) if here.has(played) => {}
                Some(played) if !is_free_for(&snapshot.series, played) => {
                    games.push(Record::now(played.clone()));
                    offered = Some(series.board);
                }
                None if !here.is_empty() => {}
                _ => snapshot.series.take_board(series.board),
            }
        }
        snapshot.settings = imported.settings.unwrap_or(snapshot.settings);

        let mut book = self.documents.read(PUZZLES).puzzles.unwrap_or_default();
        book.merge(imported.puzzles.unwrap_or_default());
        let puzzles = Document { puzzles: Some(book.clone()), ..Document::default() };
        let history_name = new_history_name();
        let history = (!games.is_empty()).then(|| {
            (history_name.as_str(), Document { games, ..Document::default() }.to_compact_text())
        });
        let rest = [(PUZZLES, puzzles.to_compact_text()), (SAVE, snapshot.to_text())];
        self.documents.write_together(&Vec::from_iter(history.into_iter().chain(rest)))?;

        self.report_changes(snapshot);
        self.news.extend([News::Puzzles(book), News::Notice(Notice::Imported { new_games })]);
        self.news.extend(offered.map(News::Offered));
        Ok(())
    }
}

/// Whether `played` can take the board without pushing a game off it.
fn is_free_for(series: &Series, played: &PlayedGame) -> bool {
    series.unfinished().is_none_or(|current| played.follows(current))
}

/// The games that this device has.
struct Here {
    states: HashMap<Option<GameId>, Vec<PlayedGame>>,
    /// Format 1's boards had no id, so one is known by a game here that went through its moves.
    went_through: HashSet<String>,
}

impl Here {
    fn new(records: Vec<Record>, on_board: &PlayedGame) -> Self {
        let mut here = Self { states: HashMap::new(), went_through: HashSet::new() };
        let listed = History::new(records, on_board).into_records().into_iter();
        let begun = Some(on_board.clone()).filter(PlayedGame::is_begun);
        for played in listed.map(|record| record.played).chain(begun) {
            if is_from_format_1(&played) {
                let prefixes = 0..=played.game.moves().len();
                here.went_through
                    .extend(prefixes.map(|discs| played.game.prefix(discs).to_query()));
            }
            here.states.entry(played.id.clone()).or_default().push(played);
        }
        here
    }

    fn is_empty(&self) -> bool {
        self.states.is_empty()
    }

    fn knows_of(&self, played: &PlayedGame) -> bool {
        self.states.contains_key(&played.id)
    }

    /// Whether this state, or a later one, is here.
    fn has(&self, played: &PlayedGame) -> bool {
        self.states.get(&played.id).into_iter().flatten().any(|state| state.follows(played))
            || is_from_format_1(played)
                && played.game.outcome().is_none()
                && self.went_through.contains(&played.game.to_query())
    }
}

fn is_from_format_1(played: &PlayedGame) -> bool {
    played.id.as_ref().is_some_and(|id| id.0.starts_with(UNNAMED))
}
