//! Bringing two copies of the series together, so that neither's changes are lost.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    GameInPlay, PlayedGame, Seat, Seats, Series,
    scores::{Scoreboard, Tally, Totals},
};
use crate::rules::Player;

/// Of two copies that were both once `base`, the one that has changed; ours, if both have.
pub fn changed<T: Clone + PartialEq>(base: &T, ours: &T, theirs: &T) -> T {
    if ours == base { theirs } else { ours }.clone()
}

/// As [`changed`], key by key.
fn each_changed<K: Ord + Clone, V: Clone + PartialEq>(
    base: &BTreeMap<K, V>,
    ours: &BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
) -> BTreeMap<K, V> {
    let entry = |key: &K| {
        Some((key.clone(), changed(&base.get(key), &ours.get(key), &theirs.get(key))?.clone()))
    };
    BTreeSet::from_iter(ours.keys().chain(theirs.keys())).into_iter().filter_map(entry).collect()
}

/// Adds `theirs` to `ours`. Where a key is in both, `both` decides.
pub(super) fn join<K: Ord, V>(
    ours: &mut BTreeMap<K, V>,
    theirs: BTreeMap<K, V>,
    both: impl Fn(V, V) -> V,
) {
    for (key, their_value) in theirs {
        let value = match ours.remove(&key) {
            Some(our_value) => both(our_value, their_value),
            None => their_value,
        };
        ours.insert(key, value);
    }
}

impl Series {
    /// Takes in what another window has done since both had `base`. There is one board: if both
    /// have used it, ours stays, and their unfinished game is returned for the history.
    pub fn catch_up(&mut self, base: &Self, theirs: &Self) -> Option<PlayedGame> {
        self.own_name = changed(&base.own_name, &self.own_name, &theirs.own_name);
        self.opponent_names =
            each_changed(&base.opponent_names, &self.opponent_names, &theirs.opponent_names);
        self.colours = changed(&base.colours, &self.colours, &theirs.colours);
        self.starter = changed(&base.starter, &self.starter, &theirs.starter);
        self.aids.column_scores =
            changed(&base.aids.column_scores, &self.aids.column_scores, &theirs.aids.column_scores);
        self.time_control = changed(&base.time_control, &self.time_control, &theirs.time_control);
        self.aids.threats = changed(&base.aids.threats, &self.aids.threats, &theirs.aids.threats);
        self.scoreboard = changed(&base.scoreboard, &self.scoreboard, &theirs.scoreboard);
        self.carried = each_changed(&base.carried, &self.carried, &theirs.carried);
        self.cleared = each_changed(&base.cleared, &self.cleared, &theirs.cleared);
        self.coached = changed(&base.coached, &self.coached, &theirs.coached);
        self.study_queue = changed(&base.study_queue, &self.study_queue, &theirs.study_queue);

        let (board, displaced) = merge_boards(&base.board, &self.board, &theirs.board);
        self.board = board;
        displaced.filter(|played| played.left_over().is_some())
    }

    /// Takes in what an imported series knows of the scores that its games do not tell. This series
    /// was `ours` before the import, and `sum_up` makes a scoreboard of both devices' games.
    pub(crate) fn take_in_scores(
        &mut self,
        ours: &Self,
        imported: &Self,
        sum_up: impl Fn(&Self) -> Scoreboard,
    ) {
        join(&mut self.carried, imported.carried.clone(), Totals::join);
        self.scoreboard = sum_up(self);
        let mut cleared = imported.cleared.clone();
        for (matchup, tally) in &mut cleared {
            // Each device may have cleared games that the other never had. None must come back.
            let [here, there] = [ours, imported].map(|series| series.since_cleared(matchup));
            *tally = tally.join(self.totals(matchup).tally.without(here).without(there));
        }
        join(&mut self.cleared, cleared, Tally::join);
    }

    /// Takes an imported series' names and colours where none have been chosen here. If nothing has
    /// been played here, it takes the opponent, the starter and the aids too.
    pub(crate) fn take_in_choices(&mut self, imported: Self, is_unplayed: bool) {
        if self.own_name.chosen().is_none() {
            self.own_name = imported.own_name;
        }
        join(&mut self.opponent_names, imported.opponent_names, |ours, _| ours);
        self.colours = self.colours.or(imported.colours);
        self.study_queue.retain(|queued| !imported.study_queue.contains(queued));
        self.study_queue.extend(imported.study_queue);
        if is_unplayed {
            (self.starter, self.aids) = (imported.starter, imported.aids);
            (self.coached, self.time_control) = (imported.coached, imported.time_control);
            if self.game().moves().is_empty() {
                self.board = imported.board;
            }
        }
        if self.game().moves().is_empty() {
            self.board.played.seats = self.seats_against(self.seats().opponent());
        }
    }
}

/// The board to keep, and their game if it has to make way.
fn merge_boards(
    base: &GameInPlay,
    ours: &GameInPlay,
    theirs: &GameInPlay,
) -> (GameInPlay, Option<PlayedGame>) {
    if ours == base || theirs == base {
        return (changed(base, ours, theirs), None);
    }
    let is_one_game = ours.played.id == theirs.played.id;
    let has_moved = |board: &GameInPlay| {
        let (now, then) = (&board.played, &base.played);
        (&now.id, now.revision, &now.game) != (&then.id, then.revision, &then.game)
    };
    // The computer may finish thinking in a window that nobody is looking at.
    let has_only_replied = |board: &GameInPlay| {
        let (now, then) = (&board.played, &base.played);
        now.revision == then.revision.saturating_add(1)
            && now.game.prefix(then.game.moves().len()) == then.game
            && now.seats.controller(then.game.to_move()).is_computer()
    };
    let is_ahead = |one: &GameInPlay, other: &GameInPlay| {
        let other_has_nothing = other.played.game.moves().is_empty() || has_only_replied(other);
        !has_moved(other)
            || has_moved(one) && (other_has_nothing || one.played.follows(&other.played))
    };
    let (kept, other) = if is_ahead(ours, theirs) {
        (ours, theirs)
    } else if is_ahead(theirs, ours) {
        (theirs, ours)
    } else {
        return (ours.clone(), Some(theirs.played.clone()));
    };
    let mut board = kept.clone();
    let seats = [base, kept, other].map(|board| &board.played.seats);
    if seats.iter().all(|seats| seats.owner() == base.played.seats.owner()) {
        board.played.seats = merge_seats(seats);
    }
    board.played.opponent_changed |= kept.played.opponent_has_moved()
        && board.played.seats.opponent() != kept.played.seats.opponent();
    board.played.assisted |= is_one_game && other.played.assisted;
    (board, None)
}

fn merge_seats([base, kept, other]: [&Seats; 3]) -> Seats {
    // A name belongs to whoever has the seat, and changes with them.
    let occupant = |seat: &Seat| (seat.controller, seat.name.clone());
    let colours = |seats: &Seats| Player::BOTH.map(|player| seats.colour(player));
    let colours = changed(&colours(base), &colours(kept), &colours(other));
    Seats::new(Player::BOTH.map(|player| {
        let [base, kept, other] = [base, kept, other].map(|seats| occupant(&seats[player]));
        let (controller, name) = changed(&base, &kept, &other);
        Seat { name, colour: colours[player.index()], controller }
    }))
}
