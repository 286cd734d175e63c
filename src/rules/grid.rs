//! The 6×7 array and the win check.

use std::{fmt::Display, iter, ops::Index};

use super::{COLUMNS, Cell, Column, Line, Player, ROWS, Row};

/// One step `(right, up)` along a row, a column and the two diagonals.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The discs on the board. A grid knows gravity and lines, but not whose turn it is:
/// that is [`Game`](super::Game).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid([[Option<Player>; COLUMNS]; ROWS]);

impl Grid {
    /// An empty grid.
    pub fn new() -> Self {
        Self::default()
    }

    /// The array itself. Its row 0 is the top, so "row 6, column 7" is `rows()[0][6]`.
    pub fn rows(&self) -> &[[Option<Player>; COLUMNS]; ROWS] {
        &self.0
    }

    /// Where a disc dropped into `column` comes to rest, or `None` if the column is full.
    pub fn landing_cell(&self, column: Column) -> Option<Cell> {
        Row::ALL.into_iter().map(|row| Cell { column, row }).find(|&cell| self[cell].is_none())
    }

    /// Drops a disc and returns where it landed, or `None` if the column is full.
    pub fn drop_disc(&mut self, column: Column, player: Player) -> Option<Cell> {
        let cell = self.landing_cell(column)?;
        self.set(cell, Some(player));
        Some(cell)
    }

    pub(super) fn set(&mut self, cell: Cell, disc: Option<Player>) {
        self.0[cell.row.array_index()][cell.column.index()] = disc;
    }

    /// Whether all 42 cells hold a disc.
    pub fn is_full(&self) -> bool {
        self.0[0].iter().all(Option::is_some)
    }

    /// How many discs `player` has on the grid.
    pub fn count(&self, player: Player) -> usize {
        self.0.as_flattened().iter().filter(|&&held| held == Some(player)).count()
    }

    /// The discs of `column`, from the bottom up.
    pub(crate) fn stack(&self, column: Column) -> impl Iterator<Item = Player> {
        Row::ALL.into_iter().map_while(move |row| self[Cell { column, row }])
    }

    /// Every disc that is part of a line, from `a1` to `g6`.
    pub(crate) fn cells_in_lines(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.lines_through(cell).next().is_some())
    }

    /// The win check: every line that the disc in `cell` is part of, at most one a direction.
    pub fn lines_through(&self, cell: Cell) -> impl Iterator<Item = Line> {
        DIRECTIONS.into_iter().filter_map(move |(right, up)| {
            let owner = self[cell]?;
            let start = self.run(cell, -right, -up).last()?;
            Line::from_run(owner, self.run(start, right, up).collect())
        })
    }

    /// The cells from `start` onwards that hold the same as it does.
    fn run(&self, start: Cell, right: isize, up: isize) -> impl Iterator<Item = Cell> {
        iter::successors(Some(start), move |cell| cell.offset(right, up))
            .take_while(move |&cell| self[cell] == self[start])
    }

    /// The grid as eight lines of text. `disc` gives a player's mark, one character wide.
    pub fn to_text<D: Display>(&self, disc: impl Fn(Player) -> D) -> String {
        let mut text = String::new();
        for row in Row::ALL.into_iter().rev() {
            let marks = self.0[row.array_index()]
                .map(|held| held.map_or(" ".into(), |player| disc(player).to_string()));
            text += &format!("{row} |{}|\n", marks.join("|"));
        }
        text + "   - - - - - - -\n   1 2 3 4 5 6 7"
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Player>;

    fn index(&self, cell: Cell) -> &Option<Player> {
        &self.0[cell.row.array_index()][cell.column.index()]
    }
}
