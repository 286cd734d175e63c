//! Playing for real: turns, undo, the rematch and the choice of players.

mod command;
#[cfg(test)]
mod tests;

use std::mem;

pub use command::PlayCommand;

use super::{
    Controller, GameId, GameInPlay, Knowledge, PlayedGame, Question, Report, Series,
    activity::OnBoard,
};
use crate::{
    engine::Strength,
    rules::{COLUMNS, Column, Game, MoveError, Player, Position, ROWS},
};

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
    /// What Undo brings back, just after a reset, a cleared score or another game's arrival.
    before: Option<Box<Series>>,
    reports: Vec<Report>,
}

impl Play {
    /// Carries on with a saved series. A game that was over comes back as an empty board.
    pub fn new(mut series: Series, seeds: Seeds) -> Self {
        if series.game().outcome().is_some() {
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
        let strength = match self.series.seats().controller(game.to_move()) {
            Controller::Computer(level) => Strength::of(level),
            Controller::Matching => self.series.strength,
            Controller::Person | Controller::Remote => return None,
        };
        let seed = self.seeds.moves.wrapping_add(game.moves().len() as u64);
        game.outcome().is_none().then(|| Question::Move { game: game.clone(), strength, seed })
    }

    fn is_person(&self, player: Player) -> bool {
        self.series.seats().controller(player) == Controller::Person
    }

    /// The one place where a disc is added, so every game gets its id and every ending is reported.
    fn place(&mut self, column: Column) -> Result<(), MoveError> {
        let played = &mut self.series.board.played;
        played.game.play(column)?;
        played.revision = played.revision.saturating_add(1);
        played.id.get_or_insert_with(|| {
            self.seeds.ids = self.seeds.ids.wrapping_add(1);
            GameId(format!("{:016x}", self.seeds.ids))
        });
        if played.game.outcome().is_some() {
            self.reports.push(Report::Played(played.clone()));
        }
        Ok(())
    }

    /// Goes back to just before the latest move that a person made.
    fn take_back(&mut self) {
        let GameInPlay { played, undone } = &mut self.series.board;
        played.assisted = true;
        while let Some(last) = played.game.undo() {
            played.revision = played.revision.saturating_add(1);
            undone.push(last.cell.column);
            if played.seats.controller(last.player) == Controller::Person {
                break;
            }
        }
    }

    /// Replays undone moves up to a person's next turn.
    fn redo(&mut self) {
        while let Some(column) = self.series.board.undone.pop() {
            if self.place(column).is_err() || self.is_person(self.series.game().to_move()) {
                break;
            }
        }
    }

    /// The one way to an empty grid, so an unfinished game always reaches the history.
    pub(super) fn start_afresh(&mut self) {
        self.reports.extend(self.series.unfinished().cloned().map(Report::Played));
        self.series.clear_board();
        self.seeds.moves = self.seeds.moves.wrapping_add((ROWS * COLUMNS) as u64);
    }

    fn set_up(&mut self, position: Position, side: Player) {
        self.start_afresh();
        let played = &mut self.series.board.played;
        played.given = position.game().moves().len();
        played.made_up = position.made_up();
        played.assisted = played.given > 0;
        played.game = position.into_game();
        if side == Player::Two && played.seats.lone_person().is_some() {
            // The person is always player 1, so the sides trade seats and keep their colours.
            played.game = played.game.opened_by(played.game.first().other());
            played.seats.recolour(Player::One, played.seats.colour(Player::Two));
        }
    }

    /// Takes effect at once, even in mid-game.
    fn set_opponent(&mut self, opponent: Controller) {
        if self.series.earned_outcome().is_some() {
            self.start_afresh();
        }
        let mut seats = self.series.seats_against(opponent);
        let GameInPlay { played, undone } = &mut self.series.board;
        if played.is_unfinished() {
            // The discs on the board must not change colour under the players' eyes.
            played.seats.pin_colours();
            seats.colours = played.seats.colours;
            played.assisted = true;
        }
        // A game that two people began is still worth keeping when the computer takes a seat.
        let was_unfinished = played.is_unfinished().then(|| PlayedGame::clone(played));
        played.seats = seats;
        undone.clear();
        self.reports.extend(was_unfinished.filter(|_| !played.is_begun()).map(Report::Played));
    }
}

impl OnBoard for Play {
    fn game(&self) -> &Game {
        self.series.game()
    }

    fn waits_for_a_person(&self, _: &Knowledge) -> bool {
        self.is_person(self.game().to_move())
    }

    fn computer_move(&self, knowledge: &Knowledge) -> Option<Column> {
        knowledge.chosen_column(&self.question()?)
    }

    fn questions(&self) -> Vec<Question> {
        Vec::from_iter(self.question())
    }

    fn drop_disc(&mut self, column: Column) -> Result<(), MoveError> {
        self.game().landing_cell(column)?;
        if self.is_person(self.game().to_move()) {
            let was_coached = self.series.coached.iter().any(|position| self.stands_at(position));
            self.series.board.played.assisted |= was_coached || self.series.aids.any();
            self.before = None;
        }
        self.series.board.undone.clear();
        self.place(column)
    }
}
