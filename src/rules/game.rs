//! Turns, legal moves and the result.

use std::{fmt, iter};

use super::{Action, Cell, Column, Disc, Grid, Line, Player, Row, Variant};

/// A game that reaches this many moves is a draw. Only PopOut can, and its link must still fit.
pub const MAX_MOVES: usize = 1000;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player has a line.
    Win(Player),
    /// Nobody has.
    Draw,
}

/// Why a move was refused. The game is unchanged, and it is still the same player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The column has no room for another disc.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// The game has been won or drawn.
    #[error("the game is already over")]
    GameOver,
    /// The board is not that wide.
    #[error("this board has no column {0}")]
    NoSuchColumn(Column),
    /// A pop of an empty column, or of the other player's disc.
    #[error("the mover has no disc at the bottom of column {0}")]
    NotYourDisc(Column),
    /// A pop, in a game without PopOut.
    #[error("a disc can only be pulled out in PopOut")]
    NoPopOut,
    /// A swap, in a game without a fair start or at another move than the second.
    #[error("the first disc can only be taken as move 2, with a fair start")]
    NoSwap,
    /// A draw was claimed, but not on a full PopOut board.
    #[error("a draw can only be taken on a full PopOut board")]
    NoDraw,
}

/// A legal sequence of moves, and the grid that they make. The players always take turns.
///
/// It prints as its [moves](Action): `"4453"`, or `"-"` for the empty grid. A classic game parses
/// from that too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    first: Player,
    actions: Vec<Action>,
    moves: Vec<Disc>,
    grid: Grid,
}

impl Game {
    /// The classic grid, empty, with `first` to move.
    pub fn new(first: Player) -> Self {
        Self::on(Variant::CLASSIC, first)
    }

    /// The grid of `variant`, empty, with `first` to move.
    pub fn on(variant: Variant, first: Player) -> Self {
        Self { first, grid: Grid::empty(variant), ..Self::default() }
    }

    /// The game that prints as `moves`, or `None` if there is none.
    pub fn replay(variant: Variant, first: Player, moves: &str) -> Option<Self> {
        let mut game = Self::on(variant, first);
        let mut rest = if moves == "-" { "" } else { moves };
        while !rest.is_empty() {
            let action;
            (action, rest) = Action::split_first(rest)?;
            game.play(action).ok()?;
        }
        Some(game)
    }

    /// A new game on the same board, with `first` to move.
    pub fn restarted(&self, first: Player) -> Self {
        Self::on(self.variant(), first)
    }

    /// The same moves, played with `first` as the opener.
    pub fn opened_by(&self, first: Player) -> Self {
        let mut game = self.restarted(first);
        for &action in &self.actions {
            game.make(action);
        }
        game
    }

    /// The game as it stood after its first `moves` moves.
    pub fn prefix(&self, moves: usize) -> Self {
        let mut game = self.clone();
        while game.actions.len() > moves {
            game.undo();
        }
        game
    }

    /// The game one move on, leaving this one as it is.
    pub fn after(&self, action: impl Into<Action>) -> Result<Self, MoveError> {
        let mut game = self.clone();
        game.play(action)?;
        Ok(game)
    }

    /// The board's size, and the rules.
    pub fn variant(&self) -> Variant {
        self.grid.variant()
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
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// For each move so far, who made it and the cell that it changed.
    pub fn moves(&self) -> &[Disc] {
        &self.moves
    }

    /// The last of [`moves`](Self::moves).
    pub fn last_move(&self) -> Option<Disc> {
        self.moves.last().copied()
    }

    /// The disc that the latest move dropped or took. A pop leaves none.
    pub fn last_disc(&self) -> Option<Disc> {
        self.last_move()
            .filter(|_| matches!(self.actions[..], [.., Action::Drop(_) | Action::Swap]))
    }

    /// Who makes the move at `index`, counting from 0.
    pub fn mover(&self, index: usize) -> Player {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Player {
        self.mover(self.actions.len())
    }

    /// The columns into which the mover may drop a disc.
    pub fn legal_columns(&self) -> impl Iterator<Item = Column> {
        self.legal_actions().filter_map(|action| match action {
            Action::Drop(column) => Some(column),
            _ => None,
        })
    }

    /// All that [`play`](Self::play) would accept: drops, then pops, the swap and the draw.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let is_open = self.outcome().is_none();
        let columns = self.variant().columns();
        (columns.clone().map(Action::Drop).chain(columns.map(Action::Pop)))
            .chain([Action::Swap, Action::Draw])
            .filter(move |&action| is_open && self.check_rule(action).is_ok())
    }

    /// Where a disc dropped into `column` would land.
    pub fn landing_cell(&self, column: Column) -> Result<Cell, MoveError> {
        self.check(Action::Drop(column))?;
        self.grid.landing_cell(column).ok_or(MoveError::ColumnFull(column))
    }

    /// Whether [`play`](Self::play) would accept `action`, and if not, why.
    pub fn check(&self, action: Action) -> Result<(), MoveError> {
        self.outcome().map_or_else(|| self.check_rule(action), |_| Err(MoveError::GameOver))
    }

    fn check_rule(&self, action: Action) -> Result<(), MoveError> {
        let variant = self.variant();
        let refusal = match action {
            Action::Pop(_) if !variant.has_popout() => MoveError::NoPopOut,
            Action::Drop(column) | Action::Pop(column) if !variant.has_column(column) => {
                MoveError::NoSuchColumn(column)
            }
            Action::Drop(column) if self.grid.landing_cell(column).is_none() => {
                MoveError::ColumnFull(column)
            }
            Action::Pop(column) if !self.owns_bottom_of(column) => MoveError::NotYourDisc(column),
            Action::Swap if !variant.has_swap() || self.actions.len() != 1 => MoveError::NoSwap,
            Action::Draw if !self.grid.is_full() => MoveError::NoDraw,
            _ => return Ok(()),
        };
        Err(refusal)
    }

    fn owns_bottom_of(&self, column: Column) -> bool {
        self.grid[Cell { column, row: Row::BOTTOM }] == Some(self.to_move())
    }

    /// Makes the next move. A [`Column`] stands for a drop into it.
    pub fn play(&mut self, action: impl Into<Action>) -> Result<Disc, MoveError> {
        let action = action.into();
        self.check(action)?;
        Ok(self.make(action))
    }

    fn make(&mut self, action: Action) -> Disc {
        let player = self.to_move();
        let cell = match action {
            Action::Drop(column) => self.grid.drop_disc(column, player),
            Action::Pop(column) => {
                self.grid.pop_disc(column).map(|_| Cell { column, row: Row::BOTTOM })
            }
            Action::Swap => {
                self.grid.set(self.moves[0].cell, Some(player));
                Some(self.moves[0].cell)
            }
            Action::Draw => self.last_move().map(|last| last.cell),
        };
        let disc = Disc { player, cell: cell.expect("the move was checked") };
        self.actions.push(action);
        self.moves.push(disc);
        disc
    }

    /// Takes the latest move back.
    pub fn undo(&mut self) -> Option<Disc> {
        let (action, disc) = (self.actions.pop()?, self.moves.pop()?);
        self.grid = unmade(self.grid, action, disc);
        Some(disc)
    }

    /// The grid as it is, and then as it was before each move, back to the empty one.
    pub fn grids(&self) -> impl Iterator<Item = Grid> {
        let mut moves = self.actions.iter().zip(&self.moves).rev();
        iter::successors(Some(self.grid), move |&grid| {
            moves.next().map(|(&action, &disc)| unmade(grid, action, disc))
        })
    }

    /// How often this grid has come up with this player to move, counting now.
    pub fn repetitions(&self) -> usize {
        self.grids().step_by(2).filter(|&grid| grid == self.grid).count()
    }

    /// The winner's lines. Play stops at a win, so each passes through a disc that has just moved.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> {
        let mut lines: Vec<Line> = match self.actions.last() {
            Some(&Action::Pop(column)) => (self.variant().rows())
                .flat_map(|row| self.grid.lines_through(Cell { column, row }))
                .collect(),
            _ => self.last_disc().iter().flat_map(|it| self.grid.lines_through(it.cell)).collect(),
        };
        // A pop can make lines for both players, and then the popper's count.
        let mover = self.to_move().other();
        if lines.iter().any(|line| line.owner() == mover) {
            lines.retain(|line| line.owner() == mover);
        }
        lines.into_iter()
    }

    /// The cells of all the winning lines, each once, column by column.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            self.winning_lines().flat_map(|line| line.cells().to_vec()).collect();
        cells.sort();
        cells.dedup();
        cells
    }

    /// The result, or `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        // The line comes first: the disc that fills the grid can win.
        match self.winning_lines().next() {
            Some(line) => Some(Outcome::Win(line.owner())),
            None if self.variant().has_popout() => self.is_popout_draw().then_some(Outcome::Draw),
            None => self.grid.is_full().then_some(Outcome::Draw),
        }
    }

    fn is_popout_draw(&self) -> bool {
        let can_pop = || self.variant().columns().any(|column| self.owns_bottom_of(column));
        self.actions.last() == Some(&Action::Draw)
            || self.grid.is_full() && !can_pop()
            || self.repetitions() >= 3
            || self.actions.len() >= MAX_MOVES
    }

    /// The query of a link to this game, without the `?`: `pos=4453`, or `board=9x7&moves=55`, and
    /// then `&first=2` if player 2 opened.
    pub fn to_query(&self) -> String {
        let first = if self.first == Player::Two { "&first=2" } else { "" };
        match self.variant() {
            Variant::CLASSIC => format!("pos={self}{first}"),
            // Not under `pos`, where a page that knows one board would show them on it.
            variant => format!("board={variant}&moves={self}{first}"),
        }
    }
}

/// `grid` as it was before `action`.
fn unmade(mut grid: Grid, action: Action, Disc { player, cell }: Disc) -> Grid {
    match action {
        Action::Drop(_) => grid.set(cell, None),
        Action::Pop(column) => grid.unpop_disc(column, player),
        Action::Swap => grid.set(cell, Some(player.other())),
        Action::Draw => {}
    }
    grid
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.actions.is_empty() {
            return f.write_str("-");
        }
        self.actions.iter().try_for_each(|action| write!(f, "{action}"))
    }
}
