//! A series of games between the same two seats: turns, undo, the rematch and the tally.

use serde::{Deserialize, Serialize};

use super::{Colour, Controller, Name, Run, Seats, Tally};
use crate::{
    engine::Level,
    rules::{COLUMNS, Column, Game, Move, MoveError, Outcome, Player, ROWS},
};

/// A game together with who played it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub seats: Seats,
    pub game: Game,
    /// Whether the person had help: an undo, a hint, a set-up position or a change of level.
    pub assisted: bool,
}

/// The game on the board, and what carries over to the next one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    #[serde(flatten)]
    current: PlayedGame,
    starter: Player,
    /// Whether the row above the board tells what each column leads to.
    shows_truths: bool,
    /// How many of the discs were given as a position. Undo stops there.
    given: usize,
    /// The columns that Redo would play, the next one last.
    undone: Vec<Column>,
    /// The tally and the run leave out the game on the board, so that Undo need not correct them.
    earlier_tally: Tally,
    earlier_run: Run,
    #[serde(skip)]
    seed: u64,
}

impl Series {
    pub fn current(&self) -> &PlayedGame {
        &self.current
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn seats(&self) -> &Seats {
        &self.current.seats
    }

    pub fn starter(&self) -> Player {
        self.starter
    }

    pub fn shows_truths(&self) -> bool {
        self.shows_truths
    }

    /// The level that must move now, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        let level = self.seats().seat(self.game().to_move()).level();
        level.filter(|_| self.game().outcome().is_none())
    }

    /// The seed of the computer's next choice. It does not depend on how many searches were
    /// cancelled on the way, so one seed gives one game in the window and in the terminal.
    pub fn move_seed(&self) -> u64 {
        self.seed.wrapping_add(self.game().moves().len() as u64)
    }

    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// How the game ended, unless it was already over when it was set up.
    pub fn earned_outcome(&self) -> Option<Outcome> {
        self.game().outcome().filter(|_| self.game().moves().len() > self.given)
    }

    pub fn earlier_tally(&self) -> Tally {
        self.earlier_tally
    }

    pub fn tally(&self) -> Tally {
        self.earned_outcome().into_iter().fold(self.earlier_tally, Tally::with)
    }

    pub fn run(&self) -> Run {
        let outcome = self.earned_outcome().into_iter();
        outcome.fold(self.earlier_run, |run, outcome| run.with(outcome, self.current.assisted))
    }

    /// The level to offer, now that a game has ended in a long run of wins or losses.
    pub fn suggested_level(&self) -> Option<Level> {
        self.earned_outcome()?;
        self.run().suggests(self.seats().opponent.level()?)
    }

    /// The game, if a person has moved in it and it is not over: the kind worth keeping.
    pub fn unfinished(&self) -> Option<&PlayedGame> {
        (self.can_undo() && self.game().outcome().is_none()).then_some(&self.current)
    }

    /// The unfinished game that would be lost if `other` took this series' place.
    pub fn displaced_by(&self, other: &Self) -> Option<&PlayedGame> {
        self.unfinished().filter(|played| played.game != *other.game())
    }

    pub fn play(&mut self, column: Column) -> Result<Move, MoveError> {
        let played = self.current.game.play(column)?;
        self.undone.clear();
        self.current.assisted |= self.shows_truths && self.is_person(played.player);
        Ok(played)
    }

    /// Whether a person has a move to take back. The computer's opening disc is not one.
    pub fn can_undo(&self) -> bool {
        self.game().moves().iter().skip(self.given).any(|played| self.is_person(played.player))
    }

    /// Goes back to just before the latest move that a person made.
    pub fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        self.mark_assisted();
        while let Some(last) = self.current.game.undo() {
            self.undone.push(last.cell.column);
            if self.is_person(last.player) {
                break;
            }
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Replays undone moves up to a person's next turn.
    pub fn redo(&mut self) {
        while let Some(column) = self.undone.pop() {
            if self.current.game.play(column).is_err() || self.is_person(self.game().to_move()) {
                break;
            }
        }
    }

    /// Empties the grid. A finished game stays in the tally.
    pub fn restart(&mut self) {
        *self = Self {
            current: PlayedGame {
                seats: self.seats().clone(),
                game: Game::new(self.starter),
                assisted: false,
            },
            starter: self.starter,
            shows_truths: self.shows_truths,
            given: 0,
            undone: Vec::new(),
            earlier_tally: self.tally(),
            earlier_run: self.run(),
            seed: self.seed.wrapping_add((ROWS * COLUMNS) as u64),
        };
    }

    /// Starts a game from `position`.
    pub fn set_up(&mut self, position: Game) {
        self.restart();
        self.given = position.moves().len();
        self.current.assisted = self.given > 0;
        self.current.game = position;
    }

    /// Takes up an unfinished game again, with its own players.
    pub fn resume(&mut self, played: PlayedGame) {
        self.restart();
        self.set_opponent(played.seats.opponent);
        self.current = played;
    }

    pub fn mark_assisted(&mut self) {
        self.current.assisted = true;
    }

    pub fn rename(&mut self, player: Player, name: Name) {
        self.current.seats.rename(player, name);
    }

    pub fn recolour(&mut self, player: Player, colour: Colour) {
        self.current.seats.recolour(player, colour);
    }

    /// Takes effect at once, even in mid-game.
    pub fn set_opponent(&mut self, opponent: Controller) {
        if opponent == self.seats().opponent {
            return;
        }
        if self.earned_outcome().is_some() {
            self.restart();
        }
        if self.unfinished().is_some() {
            // The discs on the board must not change colour under the players' eyes.
            self.current.seats.pin_colours();
            self.mark_assisted();
        }
        self.current.seats.opponent = opponent;
        self.earlier_run = Run::None;
        self.undone.clear();
    }

    /// Takes effect at once if no person has moved yet, and otherwise in the next game.
    pub fn set_starter(&mut self, starter: Player) {
        self.starter = starter;
        if self.given == 0 && !self.can_undo() && self.game().first() != starter {
            self.restart();
        }
    }

    pub fn show_truths(&mut self, shown: bool) {
        self.current.assisted |= self.shows_truths && self.unfinished().is_some();
        self.shows_truths = shown;
    }

    pub fn clear_tally(&mut self) {
        if self.earned_outcome().is_some() {
            self.restart();
        }
        self.earlier_tally = Tally::default();
    }

    fn is_person(&self, player: Player) -> bool {
        self.seats().seat(player) == Controller::Person
    }
}
