//! Playing for real: turns, undo, the rematch and the choice of players.

mod activity;
mod clock;
mod command;
mod study;
#[cfg(test)]
mod tests;

use std::mem;

pub use command::PlayCommand;
use command::Undoable;

use super::{Controller, GameId, GameInPlay, Millis, PlayedGame, Question, Report, Series};
use crate::rules::{Action, Game, MoveError, Player, Position, Variant};

/// The randomness that playing needs, drawn by whoever starts it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seeds {
    /// Decides all that the computer does.
    pub moves: u64,
    /// Apart from `moves`, so that two games with one `--seed` are still two games.
    pub ids: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Play {
    series: Series,
    seeds: Seeds,
    /// What Undo brings back before it takes back a move, the latest last.
    undoable: Vec<Undoable>,
    reports: Vec<Report>,
    now: Option<Millis>,
    running_since: Option<Millis>,
}

impl Play {
    /// Carries on with a saved series. A game that was over comes back as an empty board.
    pub fn new(mut series: Series, seeds: Seeds) -> Self {
        if series.current().result().is_some() {
            series.clear_board();
        }
        Self { series, seeds, ..Self::default() }
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// The games for the history since the last call: finished, or put aside.
    pub fn take_reports(&mut self) -> Vec<Report> {
        mem::take(&mut self.reports)
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        self.seeds.moves = seed;
    }

    /// Notes that the coach has spoken of `position`, which is help if the game ever stands there.
    pub(super) fn note_coaching(&mut self, position: &Game) {
        let coached = &mut self.series.coached;
        if !coached.contains(position) {
            coached.push(position.clone());
            coached.drain(..coached.len().saturating_sub(Series::MAX_COACHED));
        }
        self.series.board.played.assisted |= self.stands_at(position);
    }

    /// Whether the game waits at `position`, by any order of moves and in either's colours.
    pub(super) fn stands_at(&self, position: &Game) -> bool {
        let game = self.series.game();
        game.outcome().is_none() && position.opened_by(game.first()).grid() == game.grid()
    }

    /// The question of the computer's move, if it is its turn. The seed does not depend on how many
    /// searches were cancelled on the way, so one seed gives one game in every front end.
    fn question(&self) -> Option<Question> {
        let game = self.series.game();
        let strength = self.series.strength().filter(|_| self.series.computer_to_move())?;
        let seed = self.seeds.moves.wrapping_add(game.actions().len() as u64);
        Some(Question::Move { game: game.clone(), strength, seed })
    }

    fn is_person(&self, player: Player) -> bool {
        self.series.seats().controller(player) == Controller::Person
    }

    /// The one place where a move is made, so every game gets its id and every ending is reported.
    fn place(&mut self, action: Action) -> Result<(), MoveError> {
        let played = &mut self.series.board.played;
        played.game.play(action)?;
        played.revision = played.revision.saturating_add(1);
        played.id.get_or_insert_with(|| {
            self.seeds.ids = self.seeds.ids.wrapping_add(1);
            GameId(format!("{:016x}", self.seeds.ids))
        });
        if played.game.outcome().is_some() {
            self.record(Some(self.series.current().clone()));
        }
        Ok(())
    }

    /// Sends a game to the history.
    fn record(&mut self, played: Option<PlayedGame>) {
        if let Some(played) = played {
            self.series.scoreboard.add(&played);
            self.queue_study(&played);
            self.reports.push(Report::Played(played));
        }
    }

    /// Goes back to just before the latest move that a person made.
    fn take_back(&mut self) {
        let GameInPlay { played, undone, .. } = &mut self.series.board;
        played.assisted = true;
        played.reopened = played.reopened.saturating_add(played.result().is_some().into());
        while let Some(&action) = played.game.actions().last() {
            played.game.undo();
            played.revision = played.revision.saturating_add(1);
            undone.push(action);
            if played.seats.controller(played.game.to_move()) == Controller::Person {
                break;
            }
        }
    }

    /// Replays undone moves up to a person's next turn.
    fn redo(&mut self) {
        while let Some(action) = self.series.board.undone.pop() {
            if self.place(action).is_err() || self.is_person(self.series.game().to_move()) {
                break;
            }
        }
    }

    /// The one way to an empty grid, so an unfinished game always reaches the history.
    pub(super) fn start_afresh(&mut self) {
        self.record(self.series.current().left_over().cloned());
        self.series.clear_board();
        self.seeds.moves =
            self.seeds.moves.wrapping_add(self.series.game().variant().cell_count() as u64);
    }

    /// The next games are on the same board as this one.
    fn set_variant(&mut self, variant: Variant) {
        self.start_afresh();
        self.series.board.played.game = Game::on(variant, self.series.game().first());
    }

    fn set_up(&mut self, position: Position, side: Player) {
        self.start_afresh();
        let played = &mut self.series.board.played;
        played.given = position.game().actions().len();
        played.made_up = position.made_up();
        played.assisted = played.given > 0;
        played.game = position.into_game();
        if side == Player::Two && played.seats.lone_person().is_some() {
            let [person, computer] = Player::BOTH.map(|player| played.seats[player].clone());
            played.seats.hand_over(Player::One, &computer);
            played.seats.hand_over(Player::Two, &person);
        }
    }

    /// Takes effect at once, even in mid-game. Until a person has moved, the new opponent starts
    /// from the beginning.
    fn set_opponent(&mut self, opponent: Controller) {
        let played = self.series.current();
        if played.earned_outcome().is_some() || !played.is_begun() && played.id.is_some() {
            let PlayedGame { game, seats, given, made_up, .. } = played.clone();
            let is_set_up = given > 0 && !played.is_begun();
            self.start_afresh();
            if is_set_up {
                let start = PlayedGame::of(game.prefix(given), seats);
                self.series.board = PlayedGame { given, made_up, ..start }.into();
            }
        }
        let seats = self.series.seats_against(opponent);
        let GameInPlay { played, undone, .. } = &mut self.series.board;
        if played.game.actions().is_empty() {
            played.seats = seats;
            return;
        }
        let before = played.clone();
        // The discs on the board must not change colour under the players' eyes.
        played.seats.hand_over(played.seats.owner().other(), &seats[Player::Two]);
        played.assisted = true;
        played.opponent_changed = played.opponent_has_moved();
        undone.clear();
        // A game that player 2 began is still worth keeping when the computer takes their seat.
        if before.is_begun() && !played.is_begun() {
            self.record(Some(before));
        }
    }
}
