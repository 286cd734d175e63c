//! From rows of symbols to a position.

use super::{BoardFault, Symbol, caption::Turn, row::Row, symbol::kinds};
use crate::{
    rules::{Game, Grid, Player, Position, Variant},
    text::{Conventions, NotationError},
};

/// A board as it is written.
#[derive(Default)]
pub struct Board {
    /// The top row first, or last if that is the only way up without a floating disc.
    pub rows: Vec<Row>,
    /// Whether the rows were cut from one run of cells, and so are never turned over.
    pub is_run: bool,
    pub turn: Option<Turn>,
    pub score: Option<i32>,
    pub assumptions: Vec<String>,
}

/// A position, and what else its text said or left unsaid.
pub struct Reading {
    pub position: Position,
    pub score: Option<i32>,
    /// What a convention decided, which the writer may have meant otherwise.
    pub assumptions: Vec<String>,
}

impl From<Position> for Reading {
    fn from(position: Position) -> Self {
        Self { position, score: None, assumptions: Vec::new() }
    }
}

/// A fault, and the [line](Row::line) that has it.
type Faulty = (u64, BoardFault);

impl Board {
    pub fn of_rows(rows: impl IntoIterator<Item = Vec<Symbol>>) -> Self {
        let rows = rows.into_iter().map(|cells| Row { cells, ..Row::default() }).collect();
        Self { rows, ..Self::default() }
    }

    /// The position, in an order of moves that is made up. The board starts at line `start`.
    pub fn read(mut self, start: u64, conventions: Conventions) -> Result<Reading, NotationError> {
        let variant = conventions.variant;
        let is_classic_size = variant.with_size(7, 6) == Ok(variant);
        let mut read = || {
            let sized = |fault| if is_classic_size { fault } else { BoardFault::Size(variant) };
            self.check_shape(variant).map_err(|(line, fault)| (line, sized(fault)))?;
            let empty = self.empty_symbol(variant)?;
            self.turn_bottom_first(empty, variant)?;
            self.game(empty, conventions).map_err(|fault| (start, fault))
        };
        let game = read().map_err(|(line, fault): Faulty| NotationError::BadBoard {
            line: line.max(start),
            fault,
        })?;
        let Self { score, assumptions, .. } = self;
        Ok(Reading { position: Position::new(game, usize::MAX), score, assumptions })
    }

    fn cells(&self) -> impl Iterator<Item = Symbol> {
        self.rows.iter().flat_map(|row| &row.cells).copied()
    }

    fn check_shape(&self, variant: Variant) -> Result<(), Faulty> {
        let (rows, width, height) = (&self.rows, variant.width(), variant.height());
        if self.is_run && self.cells().count() != variant.cell_count() {
            return Err((0, BoardFault::CellCount(self.cells().count())));
        }
        let labels: Vec<i64> = rows.iter().filter_map(|row| Some(row.label?.into())).collect();
        let steps_by = |step| labels.windows(2).all(|pair| pair[1] - pair[0] == step);
        let is_numbered = labels.len() == rows.len() && (steps_by(1) || steps_by(-1));
        for row in rows {
            // Unless the rows count up or down, a digit at the side is a cell too many.
            let is_cell =
                row.separator != Some('|') && (!is_numbered || row.is_uniform && rows.len() == 1);
            let length = row.cells.len() + usize::from(row.label.is_some() && is_cell);
            if length != width {
                return Err((row.line, BoardFault::RowLength(length)));
            }
        }
        // A short board has no empty row, and its numbers run to the bottom one.
        let is_bottom = |&label: &i64| label <= 1 || steps_by(1) && label + 1 >= height as i64;
        let is_short = rows.len() < height;
        if rows.len() > height || is_short && rows.iter().any(Row::is_empty) {
            Err((0, BoardFault::RowCount(rows.len())))
        } else if is_short && !labels.is_empty() && !(is_numbered && labels.iter().any(is_bottom)) {
            Err((0, BoardFault::MissingRow))
        } else {
            Ok(())
        }
    }

    /// The symbol for an empty cell, if there is one of those and there are two for discs at most.
    fn empty_symbol(&self, variant: Variant) -> Result<Symbol, Faulty> {
        let line = |symbol| Some(self.rows.iter().find(|row| row.cells.contains(&symbol))?.line);
        if let Some(line) = line(Symbol::JUNK) {
            return Err((line, BoardFault::Junk));
        }
        // No player has more than half of the cells, so that many of `-1` are empty ones.
        let is_empty = |&&(cell, count): &&(Symbol, usize)| {
            cell.is_empty() || cell == Symbol::MINUS_ONE && count > variant.cell_count().div_ceil(2)
        };
        let all = kinds(self.cells());
        let empty = all.iter().find(is_empty).map_or(Symbol::BLANK, |kind| kind.0);
        let discs = || all.iter().map(|kind| kind.0).filter(|cell| !cell.is_same_emptiness(empty));
        let third = discs().find(|cell| cell.is_empty() && empty.is_empty()).or(discs().nth(2));
        third.map_or(Ok(empty), |it| Err((line(it).unwrap_or(0), BoardFault::ThirdSymbol(it))))
    }

    fn turn_bottom_first(&mut self, empty: Symbol, variant: Variant) -> Result<(), Faulty> {
        let floating = |rows: &[Row]| {
            variant.cells().find_map(|cell| {
                let (height, column) = (cell.row.height(), cell.column.index());
                let (row, beneath) = (rows.get(height)?, &rows[height.checked_sub(1)?]);
                let is_hole = |row: &Row| row.cells[column].is_same_emptiness(empty);
                (!is_hole(row) && is_hole(beneath))
                    .then_some((row.line, BoardFault::Floating(cell)))
            })
        };
        let turned: Vec<Row> = self.rows.iter().rev().cloned().collect();
        let may_be_bottom_first = !self.is_run && floating(&self.rows).is_none();
        if let Some(fault) = floating(&turned) {
            return if may_be_bottom_first { Ok(()) } else { Err(fault) };
        }
        let differs = !self.cells().eq(turned.iter().flat_map(|row| row.cells.clone()));
        if may_be_bottom_first && differs && turned[0].label.is_none() && turned[0].line > 0 {
            self.assumptions.push("the first row is taken for the top one".into());
        }
        self.rows = turned;
        Ok(())
    }

    fn game(&mut self, empty: Symbol, conventions: Conventions) -> Result<Game, BoardFault> {
        let Conventions { opener, variant, .. } = conventions;
        let discs = kinds(self.cells().filter(|cell| !cell.is_same_emptiness(empty)));
        let mut discs: Vec<Symbol> = discs.iter().map(|kind| kind.0).collect();
        if matches!(discs[..], [one, two] if two.opens_against(one)) {
            discs.reverse();
        }
        let is_customary = discs.len() < 2 || discs[0].opens_against(discs[1]);
        let owner = |disc: Symbol| match discs.iter().position(|it| it.letter() == disc.letter()) {
            Some(place) if discs.len() == 2 => Some(Player::BOTH[place]),
            None if !discs.is_empty() => None,
            _ => Some(if disc.is_second() { Player::Two } else { Player::One }),
        };
        let mut grid = Grid::empty(variant);
        for (column, cell) in variant.columns().cycle().zip(self.cells()) {
            if let Some(player) = owner(cell).filter(|_| discs.contains(&cell)) {
                grid.drop_disc(column, player);
            }
        }

        let [ones, twos] = Player::BOTH.map(|player| grid.count(player));
        let mover = self.turn.and_then(|turn| match turn {
            Turn::Player(player) => is_customary.then_some(player),
            Turn::Disc(disc) => owner(disc),
            Turn::After(cell) => grid[cell].map(Player::other),
        });
        let by_mover = mover.map(|mover| if ones == twos { mover } else { mover.other() });
        let reaching = |first| Game::reaching(&grid, first);
        let game = match (opener.and_then(owner), opener, by_mover, self.turn) {
            (Some(first), ..) | (_, None, Some(first), _) => reaching(first),
            _ if ones < twos => reaching(Player::Two),
            _ if ones > twos || ones == 0 => reaching(Player::One),
            (_, Some(absent), ..) => return Err(BoardFault::OpenerAbsent(absent)),
            (.., Some(Turn::Disc(absent))) => return Err(BoardFault::MoverAbsent(absent)),
            _ => match Player::BOTH.map(reaching) {
                [Ok(_), Ok(_)] if !is_customary => {
                    return Err(BoardFault::OpenerUnknown(discs[0], discs[1]));
                }
                [Ok(game), Ok(_)] => {
                    let note = "is taken to have opened (--opener changes it)";
                    self.assumptions
                        .push(format!("the counts are equal, so '{}' {note}", discs[0]));
                    Ok(game)
                }
                [one, two] => two.or(one),
            },
        }?;
        Ok(if is_customary { game } else { game.opened_by(Player::One) })
    }
}
