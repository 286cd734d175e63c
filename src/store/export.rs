//! Everything as one file. Nothing here changes what is stored.

use super::{
    Document, History, MAX_DOCUMENT_BYTES, News, Statistics, Store, TOO_LARGE,
    documents::{PUZZLES, SAVE},
    import::KnownGames,
};
use crate::session::{FileFault, Notice};

impl Store {
    /// Exports all that can be read, and names each file that cannot.
    pub(super) fn export(&mut self) {
        let (document, unread) = self.everything();
        // Whatever is written here must be read by an import.
        let writers = [Document::to_readable_text, Document::to_compact_text].into_iter();
        let text =
            writers.map(|write| write(&document)).find(|text| text.len() <= MAX_DOCUMENT_BYTES);
        self.news.push(text.map_or(News::Notice(Notice::ExportFailed(TOO_LARGE)), News::Exported));
        let notices =
            unread.into_iter().map(|(file, fault)| Notice::LeftOutOfExport { file, fault });
        self.news.extend(notices.map(News::Notice));
    }

    pub fn statistics(&self) -> (Statistics, Vec<Notice>) {
        let (Document { games, series, .. }, unread) = self.everything();
        let notices = unread.into_iter().map(|(file, fault)| Notice::NotCounted { file, fault });
        (History::new(games).statistics(&series.unwrap_or_default()), notices.collect())
    }

    /// Whether `backup` has games, scores or progress that are missing here, where there is reason
    /// to think them lost: there are no games at all, or a damaged file has been set aside.
    pub fn has_lost_part_of(&self, backup: Document) -> bool {
        let (Document { games, series, puzzles, .. }, _) = self.everything();
        let (series, progress) = (series.unwrap_or_default(), puzzles.unwrap_or_default());
        let here = KnownGames::new(&games, series.current());
        let mut both = progress.clone();
        both.merge(backup.puzzles.unwrap_or_default());
        let carried = backup.series.unwrap_or_default().carried;
        (games.is_empty() || self.documents.has_set_aside())
            && (backup.games.iter().any(|record| !here.has(&record.played))
                || carried.keys().any(|matchup| !series.carried.contains_key(matchup))
                || both != progress)
    }

    /// All that can be read, and each file that cannot be read whole.
    fn everything(&self) -> (Document, Vec<(String, FileFault)>) {
        let mut unread = Vec::new();
        let mut note = |file: &str, fault| unread.push((file.to_owned(), fault));
        let names = self.documents.history_names().map_err(|fault| note("history", fault));
        let mut read = |name: &str| {
            let (document, fault) = self.documents.peek(name);
            fault.into_iter().for_each(|fault| note(name, fault));
            document
        };
        let Document { settings, mut series, old_counters, .. } = read(SAVE);
        let puzzles = read(PUZZLES).puzzles;
        let records = names.iter().flatten().flat_map(|name| read(name).games).collect();
        let mut history = History::new(records);
        if let Some(series) = &mut series {
            history = history.beside(series.current());
            old_counters.unwrap_or_default().carry_over(series, history.oldest_first());
        }
        let games = history.into_records();
        (Document { settings, series, puzzles, games, ..Document::default() }, unread)
    }
}
