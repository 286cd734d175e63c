//! Turns, legal moves and the result.

use serde::{Deserialize, Serialize};

use super::{Cell, Column, Grid, Line, Player};

/// A disc that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// Who played it.
    pub player: Player,
    /// Where it landed.
    pub cell: Cell,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player made a line.
    Win(Player),
    /// The grid filled up with no line.
    Draw,
}

/// Why a move was refused. The game is unchanged, and it is still the same player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The column already holds six discs.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// The game has been won or drawn.
    #[error("the game is already over")]
    GameOver,
}

/// A legal sequence of moves, and the grid that they make.
///
/// It parses from, and prints as, its columns' digits: `"4453"`, or `"-"` for the empty grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    first: Player,
    moves: Vec<Move>,
    grid: Grid,
}

impl Game {
    /// An empty grid, with `first` to move.
    pub fn new(first: Player) -> Self {
        Self { first, ..Self::default() }
    }

    /// The same columns, played with `first` as the opener.
    pub fn opened_by(&self, first: Player) -> Self {
        let mut game = Self::new(first);
        for played in &self.moves {
            game.place(played.cell);
        }
        game
    }

    /// The game as it stood after its first `discs` moves.
    pub fn prefix(&self, discs: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > discs {
            game.undo();
        }
        game
    }

    /// The game one move on, leaving this one as it is.
    pub fn after(&self, column: Column) -> Result<Self, MoveError> {
        let mut game = self.clone();
        game.play(column)?;
        Ok(game)
    }

    /// Who opened.
    pub fn first(&self) -> Player {
        self.first
    }

    /// The discs on the board.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The latest move.
    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Player {
        self.last_move().map_or(self.first, |last| last.player.other())
    }

    /// The columns that [`play`](Self::play) would accept.
    pub fn legal_columns(&self) -> impl Iterator<Item = Column> {
        Column::ALL.into_iter().filter(|&column| self.landing_cell(column).is_ok())
    }

    /// Where a disc played in `column` would land.
    pub fn landing_cell(&self, column: Column) -> Result<Cell, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        self.grid.landing_cell(column).ok_or(MoveError::ColumnFull(column))
    }

    /// Drops the next disc into `column`.
    pub fn play(&mut self, column: Column) -> Result<Move, MoveError> {
        Ok(self.place(self.landing_cell(column)?))
    }

    fn place(&mut self, cell: Cell) -> Move {
        let played = Move { player: self.to_move(), cell };
        self.grid.set(cell, Some(played.player));
        self.moves.push(played);
        played
    }

    /// Takes the latest move back.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.grid.set(last.cell, None);
        Some(last)
    }

    /// The lines that won the game. Play stops at a win, so all pass through the last disc.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> {
        self.last_move().into_iter().flat_map(|last| self.grid.lines_through(last.cell))
    }

    /// The cells of all the winning lines, each once, from `a1` to `g6`.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            self.winning_lines().flat_map(|line| line.cells().to_vec()).collect();
        cells.sort();
        cells.dedup();
        cells
    }

    /// The result, or `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        // The line comes first: the 42nd disc can win.
        match self.winning_lines().next() {
            Some(line) => Some(Outcome::Win(line.owner())),
            None => self.grid.is_full().then_some(Outcome::Draw),
        }
    }
}
