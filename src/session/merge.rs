//! Bringing two copies of the series together, so that neither's changes are lost.

use super::{Controller, GameInPlay, PlayedGame, Rivalry, Seats, Series};

/// Of two copies that were both once `base`, the one that has changed; ours, if both have.
pub fn changed<T: Clone + PartialEq>(base: &T, ours: &T, theirs: &T) -> T {
    if ours == base { theirs } else { ours }.clone()
}

impl Series {
    /// Takes in what another window has done since both had `base`. There is one board: if both
    /// have used it, ours stays, and their unfinished game is returned for the history.
    pub fn catch_up(&mut self, base: &Self, theirs: &Self) -> Option<PlayedGame> {
        self.own_name = changed(&base.own_name, &self.own_name, &theirs.own_name);
        self.colours = changed(&base.colours, &self.colours, &theirs.colours);
        self.starter = changed(&base.starter, &self.starter, &theirs.starter);
        self.aids.truths = changed(&base.aids.truths, &self.aids.truths, &theirs.aids.truths);
        self.aids.threats = changed(&base.aids.threats, &self.aids.threats, &theirs.aids.threats);
        self.strength = changed(&base.strength, &self.strength, &theirs.strength);
        self.coached = changed(&base.coached, &self.coached, &theirs.coached);

        let (board, displaced) = merge_boards(&base.board, &self.board, &theirs.board);
        // A result that loses its place on the board still counts.
        let mut theirs = theirs.clone();
        if displaced.is_some() {
            theirs.clear_board();
        }
        self.board = board;
        for opponent in Controller::choices() {
            let [base, theirs] = [base, &theirs].map(|series| series.earlier_rivalry(opponent));
            self.change_rivalry(opponent, |ours| *ours = merge_rivalries(&base, ours, &theirs));
        }
        displaced.filter(PlayedGame::is_unfinished)
    }

    /// Puts an imported game on the board. A result that was there goes into the score.
    pub fn take_board(&mut self, board: GameInPlay) {
        self.clear_board();
        self.board = board;
    }

    /// Takes in an imported series, but for its board. A score gives way only to a longer one, so
    /// an old file cannot wind it back.
    pub fn take_in(&mut self, imported: &Self) {
        let is_new_here = self.rivalries.is_empty() && self.current().id.is_none();
        if is_new_here {
            *self = Self { board: self.board.clone(), ..imported.clone() };
        }
        if self.own_name.chosen().is_none() {
            self.own_name = imported.own_name.clone();
        }
        self.colours = self.colours.or(imported.colours);
        for (&opponent, theirs) in &imported.rivalries {
            let games_here = self.rivalry(opponent).tally.games();
            if opponent == Controller::Matching && theirs.tally.games() > games_here {
                self.strength = imported.strength;
            }
            self.change_rivalry(opponent, |ours| {
                if theirs.tally.games() > games_here {
                    (ours.tally, ours.run) = (theirs.tally, theirs.run);
                }
                if ours.name.chosen().is_none() {
                    ours.name = theirs.name.clone();
                }
                ours.beaten |= theirs.beaten;
            });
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
    board.played.seats = merge_seats(&base.played.seats, &kept.played.seats, &other.played.seats);
    board.played.assisted |= is_one_game && other.played.assisted;
    (board, None)
}

fn merge_seats(base: &Seats, kept: &Seats, other: &Seats) -> Seats {
    // Player 2's name belongs to the opponent, and changes with them.
    let [base_rival, kept_rival, other_rival] =
        [base, kept, other].map(|seats| (seats.opponent, seats.names[1].clone()));
    let (opponent, name) = changed(&base_rival, &kept_rival, &other_rival);
    Seats {
        names: [changed(&base.names[0], &kept.names[0], &other.names[0]), name],
        colours: changed(&base.colours, &kept.colours, &other.colours),
        ..Seats::against(opponent)
    }
}

fn merge_rivalries(base: &Rivalry, ours: &Rivalry, theirs: &Rivalry) -> Rivalry {
    let both_scored = ours.tally != base.tally && theirs.tally != base.tally;
    let longer = if theirs.tally.games() > ours.tally.games() { theirs } else { ours };
    Rivalry {
        name: changed(&base.name, &ours.name, &theirs.name),
        tally: if both_scored {
            longer.tally
        } else {
            changed(&base.tally, &ours.tally, &theirs.tally)
        },
        run: changed(&base.run, &ours.run, &theirs.run),
        beaten: changed(&base.beaten, &ours.beaten, &theirs.beaten),
    }
}
