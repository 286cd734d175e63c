//! One game, with its identity and its players.

use serde::{Deserialize, Serialize};

use super::{Clock, Controller, Seats};
use crate::rules::{Action, Game, Outcome, Player, Position};

/// Names a game for good: through undo, saves, exports and other windows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub String);

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win { winner: Player, by: WinBy },
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinBy {
    Line,
    Resignation,
    Time,
    Organiser,
}

/// An ending that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Resigned(Player),
    OutOfTime(Player),
    /// A tournament's organiser has named the winner, or called it a draw.
    Settled(Option<Player>),
}

impl GameResult {
    /// `None` while the game goes on. A ruling stands, whatever is on the board.
    pub fn of(game: &Game, ruling: Option<Ruling>) -> Option<Self> {
        Some(match (ruling, game.outcome()) {
            (Some(Ruling::Resigned(loser)), _) => {
                Self::Win { winner: loser.other(), by: WinBy::Resignation }
            }
            (Some(Ruling::OutOfTime(loser)), _) => {
                Self::Win { winner: loser.other(), by: WinBy::Time }
            }
            (Some(Ruling::Settled(winner)), _) => {
                winner.map_or(Self::Draw, |winner| Self::Win { winner, by: WinBy::Organiser })
            }
            (None, Some(Outcome::Win(winner))) => Self::Win { winner, by: WinBy::Line },
            (None, Some(Outcome::Draw)) => Self::Draw,
            (None, None) => return None,
        })
    }

    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Win { winner, .. } => Some(winner),
            Self::Draw => None,
        }
    }

    /// Who won, without the how.
    pub fn outcome(self) -> Outcome {
        self.winner().map_or(Outcome::Draw, Outcome::Win)
    }
}

/// How the end of a game feels to the people at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Triumph,
    Defeat,
    Even,
}

impl Mood {
    /// Without a lone `person`, any win is a triumph for somebody here.
    pub fn of(outcome: Outcome, person: Option<Player>) -> Self {
        match outcome {
            Outcome::Draw => Self::Even,
            Outcome::Win(winner) if person == Some(winner.other()) => Self::Defeat,
            Outcome::Win(_) => Self::Triumph,
        }
    }
}

/// A game together with who played it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayedGame {
    /// `None` until the first move.
    pub id: Option<GameId>,
    /// Goes up by one for each disc that is played or taken back.
    pub revision: u64,
    /// Goes up each time that a result is taken back.
    pub reopened: u64,
    pub seats: Seats,
    pub game: Game,
    /// How many of the discs were set up, and not played. Undo stops there.
    pub given: usize,
    /// How many of those are in an order that we made up, to reach a board.
    pub made_up: usize,
    /// Whether the person had help: an undo, the coach, a set-up position or a change of level.
    pub assisted: bool,
    /// Whether an earlier opponent played some of the discs.
    pub opponent_changed: bool,
    /// Read it through [`Self::result`].
    pub ruling: Option<Ruling>,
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

    pub fn result(&self) -> Option<GameResult> {
        GameResult::of(&self.game, self.ruling)
    }

    /// The result as far as the discs have landed in `shown`.
    pub fn result_at(&self, shown: &Game) -> Option<GameResult> {
        GameResult::of(shown, self.ruling.filter(|_| *shown == self.game))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.result().map(GameResult::outcome)
    }

    /// The outcome, unless the game was already over when it was set up.
    pub fn earned_outcome(&self) -> Option<Outcome> {
        self.outcome().filter(|_| self.ruling.is_some() || self.game.moves().len() > self.given)
    }

    /// The game as a link should carry it.
    pub fn position(&self) -> Position {
        Position::new(self.game.clone(), self.made_up)
    }

    /// Who played each disc that was not set up.
    fn movers(&self) -> impl Iterator<Item = Player> {
        (self.given..self.game.actions().len()).map(|index| self.game.mover(index))
    }

    /// Whether a person has played a disc. The computer's opening disc is not one.
    pub fn is_begun(&self) -> bool {
        self.movers().any(|player| !self.seats.controller(player).is_computer())
    }

    pub(super) fn opponent_has_moved(&self) -> bool {
        self.movers().any(|player| player != self.seats.owner())
    }

    /// Whether it is begun and not over: the kind that must not be lost when another takes its place.
    pub fn is_unfinished(&self) -> bool {
        self.is_begun() && self.outcome().is_none()
    }

    /// Whether every move of a person's was taken back, which is how a game is thrown away.
    pub fn is_discarded(&self) -> bool {
        !self.is_begun() && self.outcome().is_none() && self.revision > self.movers().count() as u64
    }

    /// What the history needs of this game when it leaves the board. A result is there already.
    /// A discarded game goes there unlisted, to take the place of its earlier states.
    pub fn left_over(&self) -> Option<&Self> {
        Some(self).filter(|played| played.is_unfinished() || played.is_discarded())
    }

    /// Whether this is `earlier`, or what became of it.
    ///
    /// To get from one state to another, discs must be taken back to where the two part and then
    /// played, and each adds to the revision. If two windows or devices each take one game their
    /// own way, neither revision is far enough ahead, and both games are kept.
    pub fn follows(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (self.game.actions(), earlier.game.actions());
        let shared = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
        let discs_between = (ours.len() + theirs.len() - 2 * shared) as u64;
        // Undoing in mid-game adds to the revision too, but must not make another's result vanish.
        let undoes_result = discs_between > 0 && earlier.is_local() && earlier.result().is_some();
        self.id == earlier.id
            && self.revision >= earlier.revision.saturating_add(discs_between)
            && self.reopened >= earlier.reopened.saturating_add(undoes_result.into())
    }

    /// Whether the person played it here, against anyone but a friend online.
    pub fn is_local(&self) -> bool {
        self.seats.opponent() != Controller::Remote
    }
}

/// A game as it stands on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameInPlay {
    pub played: PlayedGame,
    /// The moves that Redo would play, the next one last.
    pub undone: Vec<Action>,
    /// Between two people, as it stood when it last stopped.
    pub clock: Option<Clock>,
}

impl From<PlayedGame> for GameInPlay {
    fn from(played: PlayedGame) -> Self {
        Self { played, ..Self::default() }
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

    #[test]
    fn a_result_gives_way_only_to_a_state_that_took_it_back() {
        let (won, elsewhere) = (state("1212121", 7), state("12121233", 20));
        assert!(!elsewhere.follows(&won));
        assert!(PlayedGame { reopened: 1, ..elsewhere }.follows(&won));
    }
}
