//! All that is saved about playing: the game on the board, the players' choices, and the scores.

use std::collections::BTreeMap;

use super::{
    ColourPair, Controller, GameInPlay, PlayedGame, PlayerName, Rivalry, Run, Seats, Suggestion,
    Tally,
};
use crate::{
    engine::Strength,
    rules::{Game, Outcome, Player},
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
    pub truths: bool,
    pub threats: bool,
}

impl Aids {
    pub fn any(self) -> bool {
        self.truths || self.threats
    }
}

/// Plain state. [`Play`](super::Play) is what changes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub(crate) board: GameInPlay,
    /// Player 1's name and the colours in a new game. A game that is taken up again has its own.
    pub(crate) own_name: PlayerName,
    pub(crate) colours: Option<ColourPair>,
    pub(crate) starter: Starter,
    pub(crate) aids: Aids,
    /// These leave out the game on the board, so that Undo need not correct them.
    pub(crate) rivalries: BTreeMap<Controller, Rivalry>,
    /// How well "Match me" plays. It changes only between games.
    pub(crate) strength: Strength,
    /// Positions that the coach has spoken of since a game last ended. Starting over and coming
    /// back to one is still help.
    pub(crate) coached: Vec<Game>,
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

    pub fn can_redo(&self) -> bool {
        !self.board.undone.is_empty()
    }

    pub fn computer_to_move(&self) -> bool {
        self.seats().controller(self.game().to_move()).is_computer()
            && self.game().outcome().is_none()
    }

    /// How the game ended, unless it was already over when it was set up.
    pub fn earned_outcome(&self) -> Option<Outcome> {
        self.game().outcome().filter(|_| self.game().moves().len() > self.current().given)
    }

    /// The game, if it is the kind that must not be lost.
    pub fn unfinished(&self) -> Option<&PlayedGame> {
        Some(self.current()).filter(|played| played.is_unfinished())
    }

    /// How things stand with `opponent`, the game on the board included.
    pub fn rivalry(&self, opponent: Controller) -> Rivalry {
        let earlier = self.earlier_rivalry(opponent);
        match self.earned_outcome().filter(|_| opponent == self.seats().opponent) {
            None => earlier,
            Some(outcome) => Rivalry {
                tally: earlier.tally.with(outcome),
                run: earlier.run.with(outcome, self.current().assisted),
                beaten: earlier.beaten || self.is_whole_win(),
                ..earlier
            },
        }
    }

    pub(crate) fn earlier_rivalry(&self, opponent: Controller) -> Rivalry {
        self.rivalries.get(&opponent).cloned().unwrap_or_default()
    }

    /// The score before the game on the board.
    pub fn earlier_tally(&self) -> Tally {
        self.earlier_rivalry(self.seats().opponent).tally
    }

    pub fn tally(&self) -> Tally {
        self.rivalry(self.seats().opponent).tally
    }

    pub fn run(&self) -> Run {
        self.rivalry(self.seats().opponent).run
    }

    /// Whether the person has just beaten this level for the first time.
    pub fn is_first_win(&self) -> bool {
        let opponent = self.seats().opponent;
        opponent.level().is_some() && self.is_whole_win() && !self.earlier_rivalry(opponent).beaten
    }

    /// The level to offer, now that a game has ended.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let opponent = self.seats().opponent;
        self.earned_outcome()?;
        self.rivalry(opponent).suggestion(opponent.level()?)
    }

    fn is_whole_win(&self) -> bool {
        self.current().given == 0 && self.game().outcome() == Some(Outcome::Win(Player::One))
    }

    /// Who opens the game after this one.
    pub fn next_opener(&self) -> Player {
        match self.starter {
            Starter::Always(player) => player,
            Starter::InTurn if self.earned_outcome().is_some() => self.game().first().other(),
            Starter::InTurn => self.game().first(),
        }
    }

    /// The seats of a new game against `opponent`.
    pub(super) fn seats_against(&self, opponent: Controller) -> Seats {
        let names = [self.own_name.clone(), self.earlier_rivalry(opponent).name];
        Seats { names, colours: self.colours, ..Seats::against(opponent) }
    }

    /// Changes a rivalry. One with nothing in it is not kept, so that equal series compare equal.
    pub(crate) fn change_rivalry(
        &mut self,
        opponent: Controller,
        change: impl FnOnce(&mut Rivalry),
    ) {
        change(self.rivalries.entry(opponent).or_default());
        self.rivalries.retain(|_, rivalry| *rivalry != Rivalry::default());
    }

    /// Empties the grid. A finished game goes into the score.
    pub(crate) fn clear_board(&mut self) {
        let (opponent, opener) = (self.seats().opponent, self.next_opener());
        if let Some(outcome) = self.earned_outcome() {
            let settled = self.rivalry(opponent);
            self.change_rivalry(opponent, |rivalry| *rivalry = settled);
            self.coached.clear();
            if opponent == Controller::Matching && self.current().given == 0 {
                self.strength = self.strength.after(outcome, Player::Two);
            }
        }
        self.board = PlayedGame::of(Game::new(opener), self.seats_against(opponent)).into();
    }
}
