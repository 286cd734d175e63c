//! The coach's questions to the solver. Most are yes or no, which costs far less than a score.

use super::Threat;
use crate::{
    engine::{Cancel, Cancelled, Score, Solver},
    rules::{Column, Game, Move, MoveError},
};

/// Why the coach has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CoachError {
    /// The move is not legal, or there is none to make.
    #[error(transparent)]
    Refused(#[from] MoveError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

pub(super) type Answer<T> = Result<T, CoachError>;

/// The best score of a position, and every column that has it, from left to right.
pub(super) struct Best {
    pub score: Score,
    pub columns: Vec<Column>,
}

pub(super) struct Oracle<'a> {
    pub solver: &'a mut Solver,
    pub cancel: &'a Cancel,
}

impl Oracle<'_> {
    pub fn score(&mut self, game: &Game) -> Answer<Score> {
        Ok(self.solver.score(game, self.cancel)?)
    }

    /// Whether playing `column` scores `score` or better.
    pub fn reaches(&mut self, game: &Game, column: Column, score: Score) -> Answer<bool> {
        Ok(!self.solver.is_at_least(&game.after(column)?, 1 - score.value(), self.cancel)?)
    }

    /// Whether playing `column` forces a win, however slow.
    pub fn wins(&mut self, game: &Game, column: Column) -> Answer<bool> {
        Ok(!self.solver.is_at_least(&game.after(column)?, 0, self.cancel)?)
    }

    /// Whether the player to move can force a win with `moves` more discs of their own, or fewer.
    pub fn wins_within(&mut self, game: &Game, moves: usize) -> Answer<bool> {
        let last_disc = game.moves().len() / 2 + moves;
        Ok(self.solver.is_at_least(game, (22 - last_disc as i32).max(1), self.cancel)?)
    }

    pub fn best(&mut self, game: &Game) -> Answer<Best> {
        let score = self.score(game)?;
        let mut columns = Vec::new();
        for column in game.legal_columns() {
            if self.reaches(game, column, score)? {
                columns.push(column);
            }
        }
        Ok(Best { score, columns })
    }

    /// The most natural of the best columns, given that `score` is the game's.
    pub fn best_column(&mut self, game: &Game, score: Score) -> Answer<Option<Column>> {
        let mut columns = natural_order(game, game.legal_columns());
        // Some column has the game's score, so the last one needs no search.
        let last = columns.pop();
        for column in columns {
            if self.reaches(game, column, score)? {
                return Ok(Some(column));
            }
        }
        Ok(last)
    }

    /// Up to `discs` moves of best play by both sides, given that `score` is the game's.
    pub fn best_line(&mut self, game: &Game, mut score: Score, discs: usize) -> Answer<Vec<Move>> {
        let mut game = game.clone();
        let mut line = Vec::new();
        while line.len() < discs
            && let Some(column) = self.best_column(&game, score)?
        {
            line.push(game.play(column)?);
            score = -score;
        }
        Ok(line)
    }
}

/// `columns` in the order that a person would try them: wins, blocks, then from the centre out.
pub(super) fn natural_order(game: &Game, columns: impl Iterator<Item = Column>) -> Vec<Column> {
    let gaps = |owner| Threat::ready(game.grid(), owner).map(|threat| threat.gap.column).collect();
    let [wins, blocks]: [Vec<Column>; 2] = [game.to_move(), game.to_move().other()].map(gaps);
    let mut columns: Vec<Column> = columns.collect();
    columns.sort_by_key(|column| {
        (!wins.contains(column), !blocks.contains(column), off_centre(*column))
    });
    columns
}

pub(super) fn off_centre(column: Column) -> usize {
    column.index().abs_diff(Column::CENTRE.index())
}
