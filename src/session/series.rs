//! All that is remembered about playing: the game on the board, the players' choices and the scores.

use std::collections::BTreeMap;

use super::{
    Colour, Controller, GameId, GameInPlay, Mood, PlayedGame, PlayerName, Seats, TimeControl,
    scores::{Matchup, Scoreboard, Stars, Suggestion, Tally, Totals},
};
use crate::{
    coach::puzzles::Subject,
    engine::{Level, Strength},
    rules::{Game, Player},
};

/// Who opens a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Always(Player),
    InTurn,
}

impl Default for Starter {
    fn default() -> Self {
        Self::Always(Player::One)
    }
}

/// What the coach shows during play. Either makes a game assisted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    /// The row above the board, which tells what each column leads to.
    pub column_scores: bool,
    pub threats: bool,
}

impl Aids {
    pub fn any(self) -> bool {
        self.column_scores || self.threats
    }
}

/// Plain state. [`Play`](super::Play) is what changes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub(crate) board: GameInPlay,
    /// The names and colours in a new game. A game that is taken up again has its own.
    pub(crate) own_name: PlayerName,
    pub(crate) opponent_names: BTreeMap<Controller, PlayerName>,
    /// The owner's first. `None` until someone chooses: the default depends on the opponent.
    pub(crate) colours: Option<[Colour; 2]>,
    pub(crate) starter: Starter,
    pub(crate) aids: Aids,
    /// For new games between two people.
    pub(crate) time_control: Option<TimeControl>,
    /// The games in the history, added to what was `carried`.
    pub(crate) scoreboard: Scoreboard,
    /// What saves of formats 1 and 2 had counted beyond their games.
    pub(crate) carried: BTreeMap<Matchup, Totals>,
    /// What each score stood at when it was last cleared. The cards count on from there.
    pub(crate) cleared: BTreeMap<Matchup, Tally>,
    /// Positions that the coach has spoken of since a game last ended. Starting over and coming
    /// back to one is still help.
    pub(crate) coached: Vec<Game>,
    /// The games that have gone to the history and are still to be studied, the oldest first.
    pub(crate) study_queue: Vec<(GameId, Subject)>,
}

impl Series {
    pub const MAX_COACHED: usize = 42;

    pub fn current(&self) -> &PlayedGame {
        &self.board.played
    }

    pub fn game(&self) -> &Game {
        &self.current().game
    }

    pub fn seats(&self) -> &Seats {
        &self.current().seats
    }

    pub fn starter(&self) -> Starter {
        self.starter
    }

    pub fn aids(&self) -> Aids {
        self.aids
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.time_control
    }

    pub fn can_redo(&self) -> bool {
        !self.board.undone.is_empty()
    }

    pub fn computer_to_move(&self) -> bool {
        self.seats().controller(self.game().to_move()).is_computer()
            && self.game().outcome().is_none()
    }

    /// The game, if it is the kind that must not be lost.
    pub fn unfinished(&self) -> Option<&PlayedGame> {
        Some(self.current()).filter(|played| played.is_unfinished())
    }

    /// Whose score the cards show.
    pub(super) fn matchup(&self) -> Matchup {
        Matchup::between(self.seats(), self.game().variant())
    }

    /// A result that has been taken back does not count.
    pub(super) fn totals(&self, matchup: &Matchup) -> Totals {
        self.scoreboard.totals(matchup, self.reopened())
    }

    fn reopened(&self) -> Option<&PlayedGame> {
        Some(self.current()).filter(|played| played.result().is_none())
    }

    pub fn stars(&self, level: Level) -> Stars {
        self.scoreboard.stars(level, self.reopened())
    }

    pub fn stars_before_this_game(&self, level: Level) -> Stars {
        self.scoreboard.stars(level, Some(self.current()))
    }

    pub fn star_total(&self) -> usize {
        Level::ALL.into_iter().map(|level| self.stars(level).count()).sum()
    }

    pub(super) fn has_simple_hints(&self) -> bool {
        self.seats().opponent().level().is_some_and(|level| level <= Level::Easy)
    }

    fn totals_before_this_game(&self) -> Totals {
        self.scoreboard.totals(&self.matchup(), Some(self.current()))
    }

    fn cleared(&self, matchup: &Matchup) -> Tally {
        self.cleared.get(matchup).copied().unwrap_or_default()
    }

    pub(super) fn since_cleared(&self, matchup: &Matchup) -> Tally {
        self.totals(matchup).tally.without(self.cleared(matchup))
    }

    /// The score of `player` against the other, the game on the board included.
    pub fn score(&self, player: Player) -> Tally {
        self.since_cleared(&self.matchup()).seen_by(player, Matchup::first_side(self.seats()))
    }

    /// The same, before the game on the board.
    pub fn score_before_this_game(&self, player: Player) -> Tally {
        let tally = self.totals_before_this_game().tally.without(self.cleared(&self.matchup()));
        tally.seen_by(player, Matchup::first_side(self.seats()))
    }

    /// The person's totals against the computer, with the score as the cards would show it.
    pub fn against(&self, computer: Controller) -> Totals {
        let matchup = Matchup::between(&self.seats_against(computer), self.game().variant());
        Totals { tally: self.since_cleared(&matchup), ..self.totals(&matchup) }
    }

    /// How well the computer plays the game on the board, if it has a seat.
    pub fn strength(&self) -> Option<Strength> {
        match self.seats().opponent() {
            Controller::Computer(level) => Some(Strength::of(level)),
            Controller::Matching => Some(self.totals_before_this_game().strength),
            Controller::Person | Controller::Remote => None,
        }
    }

    /// Whether the person has just beaten this level for the first time.
    pub fn is_first_win(&self) -> bool {
        self.seats().opponent().level().is_some()
            && self.totals(&self.matchup()).beaten
            && !self.totals_before_this_game().beaten
    }

    /// The level to offer, now that a game has ended.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let mood = Mood::of(self.current().earned_outcome()?, self.seats().lone_person());
        let matchup = Matchup::of(self.current())?;
        Suggestion::after(matchup.opponent.level()?, mood, self.totals(&matchup))
    }

    /// Who opens the game after this one, in which the owner is player 1.
    pub fn next_opener(&self) -> Player {
        let owner_opened = self.game().first() == self.seats().owner();
        let opener = if owner_opened { Player::One } else { Player::Two };
        match self.starter {
            Starter::Always(player) => player,
            Starter::InTurn if self.current().earned_outcome().is_some() => opener.other(),
            Starter::InTurn => opener,
        }
    }

    /// The seats of a new game against `opponent`.
    pub(crate) fn seats_against(&self, opponent: Controller) -> Seats {
        let mut seats = Seats::against(opponent);
        seats.rename(Player::One, self.own_name.clone());
        seats.rename(Player::Two, self.opponent_names.get(&opponent).cloned().unwrap_or_default());
        for (player, colour) in Player::BOTH.into_iter().zip(self.colours.into_iter().flatten()) {
            seats.recolour(player, colour);
        }
        seats
    }

    /// A default name is not kept, so that equal series compare equal.
    pub(crate) fn name_opponent(&mut self, opponent: Controller, name: PlayerName) {
        self.opponent_names.insert(opponent, name);
        self.opponent_names.retain(|_, name| name.chosen().is_some());
    }

    /// Empties the grid. The caller sees to it that the game is in the history.
    pub(crate) fn clear_board(&mut self) {
        if self.current().earned_outcome().is_some() {
            self.coached.clear();
        }
        let seats = self.seats_against(self.seats().opponent());
        self.board = PlayedGame::of(self.game().restarted(self.next_opener()), seats).into();
    }
}
