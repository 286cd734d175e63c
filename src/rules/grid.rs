//! The 2D array and the win check.

use std::{fmt::Display, iter, mem, ops::Index};

use serde::{Deserialize, Serialize};

use super::{Cell, Column, Line, MAX_SIDE, Player, Variant};

/// One step `(right, up)` along a row, a column and the two diagonals.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A player's disc in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Disc {
    /// Whose it is.
    pub player: Player,
    /// Where it is.
    pub cell: Cell,
}

/// The discs on the board. A grid knows gravity and lines, but not whose turn it is:
/// that is [`Game`](super::Game).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    variant: Variant,
    /// Row 0 is the top. A smaller board uses the top left corner.
    array: [[Option<Player>; MAX_SIDE]; MAX_SIDE],
}

impl Grid {
    /// The classic grid, empty.
    pub fn new() -> Self {
        Self::default()
    }

    /// The grid of `variant`, empty.
    pub fn empty(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// The grid's size, and the rules that hold on it.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The array itself. Its row 0 is the top, so the classic "row 6, column 7" is `rows()[0][6]`.
    pub fn rows(&self) -> Vec<&[Option<Player>]> {
        self.array[..self.variant.height()].iter().map(|row| &row[..self.variant.width()]).collect()
    }

    /// Where a disc dropped into `column` comes to rest, or `None` if there is no room for it.
    pub fn landing_cell(&self, column: Column) -> Option<Cell> {
        let mut cells = self.variant.rows().map(|row| Cell { column, row });
        cells.find(|&cell| self[cell].is_none()).filter(|&cell| self.variant.contains(cell))
    }

    /// Drops a disc and returns where it landed, or `None` if there is no room for it.
    pub fn drop_disc(&mut self, column: Column, player: Player) -> Option<Cell> {
        let cell = self.landing_cell(column)?;
        self.set(cell, Some(player));
        Some(cell)
    }

    /// Pulls out the bottom disc of `column`, and returns whose it was. The rest fall one row.
    pub fn pop_disc(&mut self, column: Column) -> Option<Player> {
        let mut falling = None;
        for row in &mut self.array[..self.variant.height()] {
            mem::swap(&mut row[column.index()], &mut falling);
        }
        falling
    }

    /// Undoes [`pop_disc`](Self::pop_disc).
    pub(super) fn unpop_disc(&mut self, column: Column, player: Player) {
        let mut rising = Some(player);
        for row in self.array[..self.variant.height()].iter_mut().rev() {
            mem::swap(&mut row[column.index()], &mut rising);
        }
    }

    pub(super) fn set(&mut self, cell: Cell, disc: Option<Player>) {
        self.array[self.variant.height() - cell.row.number()][cell.column.index()] = disc;
    }

    /// Whether every cell holds a disc.
    pub fn is_full(&self) -> bool {
        self.array[0][..self.variant.width()].iter().all(Option::is_some)
    }

    /// How many discs `player` has on the grid.
    pub fn count(&self, player: Player) -> usize {
        self.array.as_flattened().iter().filter(|&&held| held == Some(player)).count()
    }

    /// Every disc, column by column and from the bottom up.
    pub fn discs(&self) -> impl Iterator<Item = Disc> {
        self.variant.cells().filter_map(|cell| Some(Disc { player: self[cell]?, cell }))
    }

    /// The discs of `column`, from the bottom up.
    pub(crate) fn stack(&self, column: Column) -> impl Iterator<Item = Player> {
        self.variant.rows().map_while(move |row| self[Cell { column, row }])
    }

    /// Every disc that is part of a line, column by column.
    pub(crate) fn cells_in_lines(&self) -> impl Iterator<Item = Cell> {
        self.variant.cells().filter(|&cell| self.lines_through(cell).next().is_some())
    }

    /// The win check: every line that the disc in `cell` is part of, at most one a direction.
    pub fn lines_through(&self, cell: Cell) -> impl Iterator<Item = Line> {
        DIRECTIONS.into_iter().filter_map(move |(right, up)| {
            let owner = self[cell]?;
            let start = self.run(cell, -right, -up).last()?;
            let run = || self.run(start, right, up);
            (run().count() >= self.variant.connect()).then(|| Line::new(owner, run().collect()))
        })
    }

    /// Whether a disc of `player`'s in `cell` would be part of a line.
    pub(crate) fn would_line_up(&self, player: Player, cell: Cell) -> bool {
        let mut grid = *self;
        grid.set(cell, Some(player));
        grid.lines_through(cell).next().is_some()
    }

    /// The cells from `start` onwards that hold the same as it does.
    fn run(&self, start: Cell, right: isize, up: isize) -> impl Iterator<Item = Cell> {
        iter::successors(Some(start), move |&cell| self.variant.offset(cell, right, up))
            .take_while(move |&cell| self[cell] == self[start])
    }

    /// The grid as text, with its rows and columns numbered. `disc` gives a player's mark, one
    /// character wide.
    pub fn to_text<D: Display>(&self, disc: impl Fn(Player) -> D) -> String {
        let margin = self.variant.height().to_string().len();
        let mut text = String::new();
        for (row, held) in self.variant.rows().rev().zip(self.rows()) {
            let mark = |held: &Option<Player>| held.map_or(" ".into(), |it| disc(it).to_string());
            let marks: Vec<String> = held.iter().map(mark).collect();
            text += &format!("{row:margin$} |{}|\n", marks.join("|"));
        }
        let digits = self.variant.columns().map(|column| format!(" {}", column.number() % 10));
        let (dashes, digits) = (" -".repeat(self.variant.width()), String::from_iter(digits));
        text + &format!("{:margin$} {dashes}\n{:margin$} {digits}", "", "")
    }
}

/// A cell that is off the board holds nothing.
impl Index<Cell> for Grid {
    type Output = Option<Player>;

    fn index(&self, cell: Cell) -> &Option<Player> {
        match self.variant.height().checked_sub(cell.row.number()) {
            Some(from_top) => &self.array[from_top][cell.column.index()],
            None => &None,
        }
    }
}
