//! From rows of symbols to a position.

use super::{
    BoardFault, Faulty, Symbol,
    flat::Cells,
    frame::Turn,
    row::{Likeness, Row},
    symbol::census,
};
use crate::rules::{self, COLUMNS, Cell, Column, Game, Grid, Player, Position, ROWS};

/// Rows of seven cells, top row first, in which no disc floats.
pub struct Picture {
    /// The line where the board starts.
    line: u64,
    rows: Vec<Row>,
}

impl Picture {
    /// Takes the rows upside down if only that way up has no floating disc.
    pub fn new(rows: &[Row]) -> Result<Self, Faulty> {
        let upright = Self::shaped(rows)?;
        let Some(floating) = upright.floating() else { return Ok(upright) };
        let upturned = Self { rows: upright.rows.into_iter().rev().collect(), ..upright };
        if upturned.floating().is_none() { Ok(upturned) } else { Err(floating) }
    }

    pub fn on_one_line(line: u64, cells: Cells) -> Result<Self, Faulty> {
        let row = |cells| Row::of_cells(line, cells);
        match cells {
            Cells::Rows(rows) if rows.is_empty() => Err((line, BoardFault::CellCount(0))),
            Cells::Rows(rows) => Self::new(&Vec::from_iter(rows.into_iter().map(row))),
            Cells::All(cells) => {
                let rows = cells.chunks(COLUMNS).map(<[Symbol]>::to_vec).map(row).collect();
                let picture = Self { line, rows };
                picture.check_symbols()?;
                picture.floating().map_or(Ok(picture), Err)
            }
        }
    }

    fn shaped(rows: &[Row]) -> Result<Self, Faulty> {
        let picture = Self { line: rows[0].line, rows: unnumbered(rows) };
        let is_walled = rows.iter().any(|row| !row.is_unwalled);
        for row in &picture.rows {
            // Among walled rows, what looked like the outer cells is outside the walls.
            let length = row.cells.len() - if is_walled && row.is_unwalled { 2 } else { 0 };
            if length != COLUMNS {
                return Err((row.line, BoardFault::RowLength(length)));
            }
        }
        // An empty row in a short board suggests that some other row was lost.
        if rows.len() > ROWS || rows.len() < ROWS && picture.rows.iter().any(Row::is_empty) {
            return Err((picture.line, BoardFault::RowCount(rows.len())));
        }
        let labels: Option<Vec<u32>> = picture.rows.iter().map(|row| row.label).collect();
        if rows.len() < ROWS && labels.is_some_and(|labels| !reach_an_edge(&labels)) {
            return Err((picture.line, BoardFault::MissingRow));
        }
        picture.check_symbols()?;
        Ok(picture)
    }

    fn cells(&self) -> impl Iterator<Item = Symbol> {
        self.rows.iter().flat_map(|row| &row.cells).copied()
    }

    fn check_symbols(&self) -> Result<(), Faulty> {
        for row in &self.rows {
            if row.cells.contains(&Symbol::JUNK) {
                return Err((row.line, BoardFault::Junk));
            }
        }
        let empties = || self.cells().filter(|cell| cell.is_empty());
        let empty = empties().max_by_key(|&empty| empties().filter(|&cell| cell == empty).count());
        let other_empty =
            empty.and_then(|empty| empties().find(|cell| !cell.is_same_emptiness(empty)));
        let Some(third) = census(self.cells()).get(2).map(|kind| kind.0).or(other_empty) else {
            return Ok(());
        };
        let row = self.rows.iter().find(|row| row.cells.contains(&third));
        Err((row.map_or(self.line, |row| row.line), BoardFault::ThirdSymbol(third)))
    }

    fn floating(&self) -> Option<Faulty> {
        let upper_rows = self.rows.windows(2).rev().zip(&rules::Row::ALL[1..]);
        upper_rows.into_iter().find_map(|(pair, &row)| {
            let floats = |column: &Column| {
                !pair[0].cells[column.index()].is_empty()
                    && pair[1].cells[column.index()].is_empty()
            };
            let column = Column::ALL.into_iter().find(floats)?;
            Some((pair[0].line, BoardFault::Floating(Cell { column, row })))
        })
    }

    /// The position, in an order of moves that is made up.
    pub fn position(&self, opener: Option<Symbol>, turn: Option<Turn>) -> Result<Position, Faulty> {
        let fault = |fault| (self.line, fault);
        let Some((one, first)) = sides(&census(self.cells()), opener, turn).map_err(fault)? else {
            return Ok(Position::default());
        };
        let mut grid = Grid::new();
        for row in self.rows.iter().rev() {
            for (column, &cell) in Column::ALL.into_iter().zip(&row.cells) {
                if !cell.is_empty() {
                    grid.drop_disc(
                        column,
                        if one == Some(cell) { Player::One } else { Player::Two },
                    );
                }
            }
        }
        let game = Game::reaching(&grid, first).map_err(|error| fault(error.into()))?;
        Ok(Position::new(game, ROWS * COLUMNS))
    }
}

/// Player 1's symbol, if it is on the board, and who opened. `None` is the empty board.
fn sides(
    kinds: &[(Symbol, usize)],
    opener: Option<Symbol>,
    turn: Option<Turn>,
) -> Result<Option<(Option<Symbol>, Player)>, BoardFault> {
    let (more, fewer, are_level) = match *kinds {
        [] => return Ok(None),
        [(only, _)] if "2−ogy".contains(only.letter()) => return Ok(Some((None, Player::Two))),
        [(only, _)] => return Ok(Some((Some(only), Player::One))),
        [(more, most), (fewer, fewest), ..] => (more, fewer, most == fewest),
    };
    let pairs = [(more, fewer), (fewer, more)];
    let pair_of =
        |symbol: Symbol| pairs.into_iter().find(|pair| pair.0.letter() == symbol.letter());
    let custom =
        pairs.into_iter().find(|(one, other)| one.opens_against(*other)).map(|pair| pair.0);
    let by_caption = turn.and_then(|turn| match turn {
        Turn::Next(symbol) => Some(pair_of(symbol)?.0),
        Turn::Last(symbol) => Some(pair_of(symbol)?.1),
    });
    let opened = match (opener, opener.and_then(pair_of)) {
        (_, Some((given, _))) => given,
        _ if !are_level => more,
        (Some(absent), None) => return Err(BoardFault::OpenerAbsent(absent)),
        (None, None) => by_caption.or(custom).ok_or(BoardFault::OpenerUnknown(more, fewer))?,
    };
    let one = custom.unwrap_or(opened);
    Ok(Some((Some(one), if opened == one { Player::One } else { Player::Two })))
}

/// The rows, with the digits down either side taken for their numbers if they count up or down.
fn unnumbered(rows: &[Row]) -> Vec<Row> {
    let mut rows = rows.to_vec();
    for is_left in [true, false] {
        let at = |row: &Row| if is_left { 0 } else { row.cells.len().saturating_sub(1) };
        let labels: Option<Vec<u32>> =
            rows.iter().map(|row| row.cells.get(at(row))?.digit()).collect();
        let long_rows = rows.iter().filter(|row| row.cells.len() > COLUMNS).count();
        // One row of eight digits is more likely a cell too long.
        let is_telling = rows.len() > 1
            || rows[0].likeness == Likeness::Sure
                && rows[0].cells.iter().any(|cell| cell.0.is_alphabetic() || cell.0 > '\u{2300}');
        if 2 * long_rows > rows.len() && is_telling && labels.is_some_and(|all| are_in_step(&all)) {
            for row in &mut rows {
                row.label = row.cells.remove(at(row)).digit();
            }
        }
    }
    rows
}

fn are_in_step(labels: &[u32]) -> bool {
    let steps_by = |step| labels.windows(2).all(|pair| pair[1] as i32 - pair[0] as i32 == step);
    steps_by(1) || steps_by(-1)
}

/// Whether the numbers of a short board's rows run to the bottom one, however it is counted.
fn reach_an_edge(labels: &[u32]) -> bool {
    let counts_down = labels.first() > labels.last();
    let is_edge = |label: &u32| *label <= 1 || !counts_down && *label >= 5;
    are_in_step(labels) && labels.iter().any(is_edge)
}
