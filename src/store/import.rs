//! Adding an exported file to what is stored. Two devices that import each other's files end with
//! the same games, scores and progress.

use std::collections::{BTreeSet, HashMap, HashSet};

use jiff::Timestamp;

use super::{
    Document, History, News, Record, Settings, Snapshot, Store,
    documents::{PUZZLES, SAVE, SCORES, new_history_name},
    format::has_id_from_moves,
};
use crate::{
    rules::Game,
    session::{
        FileFault, GameId, GameInPlay, ImportedPart, Notice, PlayedGame, Series, progress::Progress,
    },
};

/// What to do when the file has an unfinished game, and the board here is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BusyBoard {
    /// Leaves the board, and reports the file's game as [`News::Offered`].
    Ask,
    Take,
}

impl Store {
    /// Stores all of `text` that is new, or none of it.
    pub fn import(&mut self, text: &str, busy_board: BusyBoard) {
        if let Err(fault) = Document::parse(text).and_then(|file| self.take_in(file, busy_board)) {
            self.news.push(News::Notice(Notice::ImportRefused(fault)));
        }
    }

    fn take_in(&mut self, file: Document, busy_board: BusyBoard) -> Result<(), FileFault> {
        let _lock = self.documents.lock();
        let (mut before, history) = (self.stored(), self.history());
        before.series.scoreboard = history.scoreboard(&before.series);
        let known_progress = self.documents.read(PUZZLES).puzzles.unwrap_or_default();
        let here = KnownGames::new(history.records(), before.series.current());

        let mut theirs = file.series.clone().unwrap_or_default();
        let their_history = History::new(file.games).beside(theirs.current());
        file.old_counters.unwrap_or_default().carry_over(&mut theirs, their_history.oldest_first());
        theirs.scoreboard = their_history.scoreboard(&theirs);
        if theirs.current().result().is_some() {
            // It is among the games.
            theirs.clear_board();
        }
        let mut games = their_history.into_records();
        games.retain(|record| here.wants(record));
        let is_new_game = |game: &PlayedGame| !here.knows_of(game) && !game.is_discarded();
        let new_games = games.iter().filter(|record| is_new_game(&record.played)).count();

        let (mut after, mut progress) = (before.clone(), known_progress.clone());
        let offered = place_games(&mut after.series, &mut games, &theirs.board, &here, busy_board);
        let both = History::new([history.records(), &games].concat());
        after.series.take_in_scores(&before.series, &theirs, |series| both.scoreboard(series));
        progress.merge(file.puzzles.unwrap_or_default());
        let mut also = changes(&before, &after);
        also.extend((games.len() > new_games).then_some(ImportedPart::History));
        also.extend((progress != known_progress).then_some(ImportedPart::Progress));

        // Choices come only with something new, so that the same file again undoes none made since.
        let is_unused = here.is_empty() && before.settings == Settings::default();
        if new_games > 0 || !also.is_empty() || is_unused {
            after.settings = file.settings.unwrap_or(after.settings);
            after.series.take_in_choices(theirs, here.is_empty() && file.series.is_some());
        }
        also.extend(changes(&before, &after));

        if new_games > 0 || !also.is_empty() {
            let written = self.write_import(games, &progress, &after);
            let current = if written.is_ok() { &after } else { &before };
            self.keep_scoreboard(&current.series.scoreboard);
            written?;
            self.report_changes(after);
            self.news.push(News::Puzzles(progress));
        }
        self.news.push(News::Notice(Notice::Imported { new_games, also: Vec::from_iter(also) }));
        self.news.extend(offered.map(Box::new).map(News::Offered));
        Ok(())
    }

    fn write_import(
        &mut self,
        games: Vec<Record>,
        progress: &Progress,
        save: &Snapshot,
    ) -> Result<(), FileFault> {
        let puzzles = Document { puzzles: Some(progress.clone()), ..Document::default() };
        let history_name = new_history_name();
        let history = (!games.is_empty()).then(|| {
            (history_name.as_str(), Document { games, ..Document::default() }.to_compact_text())
        });
        let rest = [(PUZZLES, puzzles.to_compact_text()), (SAVE, save.to_text())];
        self.documents.remove(SCORES);
        self.documents.write_together(&Vec::from_iter(history.into_iter().chain(rest)))
    }
}

fn changes(before: &Snapshot, after: &Snapshot) -> BTreeSet<ImportedPart> {
    let (old, new) = (&before.series, &after.series);
    let has_other_players = (&old.own_name, &old.opponent_names, old.colours)
        != (&new.own_name, &new.opponent_names, new.colours);
    let has_other_settings =
        (before.settings, old.starter, old.aids) != (after.settings, new.starter, new.aids);
    let board = |series: &Series| (series.game().clone(), series.seats().opponent());
    let parts = [
        (ImportedPart::Board, board(old) != board(new) || old.unfinished() != new.unfinished()),
        (ImportedPart::Scores, (&old.carried, &old.cleared) != (&new.carried, &new.cleared)),
        (ImportedPart::Players, has_other_players),
        (ImportedPart::Settings, has_other_settings),
    ];
    parts.into_iter().filter_map(|(part, is_changed)| is_changed.then_some(part)).collect()
}

/// Decides which game has the board, and adds whichever has not to the `games` for the history.
/// Returns the file's game, if only the person can decide.
fn place_games(
    series: &mut Series,
    games: &mut Vec<Record>,
    their_board: &GameInPlay,
    here: &KnownGames,
    busy_board: BusyBoard,
) -> Option<GameInPlay> {
    let (ours, theirs) = (series.current().clone(), &their_board.played);
    let later = games.iter().map(|record| &record.played).find(|played| played.follows(&ours));
    // A result on the board takes its place among the new games, by its date.
    if later.is_some() || ours.result().is_some() && !games.is_empty() {
        series.clear_board();
    }
    if let Some(later) = later.filter(|later| later.is_unfinished()) {
        series.board = later.clone().into();
    }

    let is_new = theirs.left_over().is_some() && !here.has(theirs);
    let is_wanted = is_new || busy_board == BusyBoard::Take && here.has_as_latest(theirs);
    let on_board = series.current();
    let is_free = on_board.result().is_some() || !on_board.is_begun() && on_board.given == 0;
    let mut offered = None;
    if is_wanted && (theirs.follows(on_board) || theirs.is_unfinished()) {
        if is_free || theirs.follows(on_board) || busy_board == BusyBoard::Take {
            let displaced = on_board.left_over().filter(|played| !theirs.follows(played));
            games.extend(displaced.cloned().map(Record::now));
            series.board = their_board.clone();
        } else {
            offered = Some(their_board.clone());
        }
    }
    games.extend(is_new.then(|| Record::now(theirs.clone())));
    games.retain(|record| {
        series.current().result().is_some() || !series.current().follows(&record.played)
    });
    offered
}

/// The states of games that this device has, and since when.
pub(super) struct KnownGames<'a> {
    by_id: HashMap<&'a Option<GameId>, Vec<(&'a PlayedGame, Timestamp)>>,
    /// Format 1's boards had no id, so one is known by a game here that went through its moves.
    went_through: HashSet<Game>,
}

impl<'a> KnownGames<'a> {
    pub fn new(history: &'a [Record], on_board: &'a PlayedGame) -> Self {
        let mut here = Self { by_id: HashMap::new(), went_through: HashSet::new() };
        let listed = history.iter().map(|record| (&record.played, record.date));
        for (played, date) in listed.chain(on_board.left_over().zip(Some(Timestamp::MIN))) {
            if has_id_from_moves(played) {
                let prefixes = 0..=played.game.moves().len();
                here.went_through.extend(prefixes.map(|discs| played.game.prefix(discs)));
            }
            here.by_id.entry(&played.id).or_default().push((played, date));
        }
        here
    }

    fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    fn knows_of(&self, played: &PlayedGame) -> bool {
        self.by_id.contains_key(&played.id)
    }

    /// This state and the later ones, as far as they are here.
    fn following(&self, played: &PlayedGame) -> impl Iterator<Item = &(&'a PlayedGame, Timestamp)> {
        self.by_id.get(&played.id).into_iter().flatten().filter(|(state, _)| state.follows(played))
    }

    pub fn has(&self, played: &PlayedGame) -> bool {
        self.following(played).next().is_some()
            || has_id_from_moves(played)
                && !self.knows_of(played)
                && played.result().is_none()
                && self.went_through.contains(&played.game)
    }

    fn has_as_latest(&self, played: &PlayedGame) -> bool {
        self.knows_of(played) && self.following(played).all(|(state, _)| played.follows(state))
    }

    /// A state that two devices each put aside is listed under the earlier date on both.
    fn wants(&self, Record { date, played }: &Record) -> bool {
        !self.has(played)
            || self.has_as_latest(played) && self.following(played).all(|(_, ours)| date < ours)
    }
}
