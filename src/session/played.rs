//! One game, with its identity and its players.

use super::{Controller, Seats};
use crate::rules::{Column, Game, Outcome, Player, Position};

/// Names a game for good: through undo, saves, exports and other windows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub String);

/// A game together with who played it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayedGame {
    /// `None` until the first move.
    pub id: Option<GameId>,
    /// Goes up by one for each disc that is played or taken back.
    pub revision: u64,
    pub seats: Seats,
    pub game: Game,
    /// How many of the discs were set up, and not played. Undo stops there.
    pub given: usize,
    /// How many of those are in an order that we made up, to reach a board.
    pub made_up: usize,
    /// Whether the person had help: an undo, the coach, a set-up position or a change of level.
    pub assisted: bool,
    /// Who gave up. Only a game with a friend far away can end so.
    pub resigned: Option<Player>,
}

impl PlayedGame {
    /// Moves from elsewhere, to look at.
    pub fn of(game: Game, seats: Seats) -> Self {
        Self { game, seats, ..Self::default() }
    }

    /// A position from elsewhere, to look at.
    pub fn at(position: Position, seats: Seats) -> Self {
        let made_up = position.made_up();
        Self { given: made_up, made_up, ..Self::of(position.into_game(), seats) }
    }

    /// The result, by a line, a full grid or a resignation.
    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned.map(|loser| Outcome::Win(loser.other())).or_else(|| self.game.outcome())
    }

    /// The game as a link should carry it.
    pub fn position(&self) -> Position {
        Position::new(self.game.clone(), self.made_up)
    }

    /// Whether a person has played a disc. The computer's opening disc is not one.
    pub fn is_begun(&self) -> bool {
        let mut played = self.game.moves().iter().skip(self.given);
        played.any(|played| !self.seats.controller(played.player).is_computer())
    }

    /// Whether it is begun and not over: the kind that must not be lost when another takes its place.
    pub fn is_unfinished(&self) -> bool {
        self.is_begun() && self.outcome().is_none()
    }

    /// Whether this is `earlier`, or what became of it. Two windows or devices can each take one
    /// game their own way; then neither's revision has room for the undoing that would lead to it
    /// from the other, and both are kept.
    pub fn follows(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (self.game.moves(), earlier.game.moves());
        let shared = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
        let discs_between = (ours.len() + theirs.len() - 2 * shared) as u64;
        self.id == earlier.id && self.revision >= earlier.revision.saturating_add(discs_between)
    }

    /// Whether the person played it here, against anyone but a friend far away.
    pub fn is_local(&self) -> bool {
        self.seats.opponent != Controller::Remote
    }
}

/// A game as it stands on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameInPlay {
    pub played: PlayedGame,
    /// The columns that Redo would play, the next one last.
    pub undone: Vec<Column>,
}

impl From<PlayedGame> for GameInPlay {
    fn from(played: PlayedGame) -> Self {
        Self { played, undone: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn state(moves: &str, revision: u64) -> PlayedGame {
        let id = Some(GameId("a".into()));
        PlayedGame { id, revision, game: moves.parse().unwrap(), ..PlayedGame::default() }
    }

    #[test]
    fn a_state_follows_those_that_it_came_from() {
        let start = state("4455", 4);
        for later in [state("4455", 4), state("445566", 6), state("44", 6), state("4433", 8)] {
            assert!(later.follows(&start), "{later:?}");
        }
        assert!(!start.follows(&state("44", 6)));
    }

    #[test]
    fn two_ways_on_from_one_state_do_not_follow_each_other() {
        let (here, there) = (state("44551", 5), state("4455676767", 10));
        assert!(!here.follows(&there) && !there.follows(&here));
    }
}
