//! The rules: a 6×7 grid, falling discs, and four in a line.

mod coordinates;
mod game;
mod grid;
mod line;
mod notation;
mod player;
mod serialise;

pub use coordinates::{COLUMNS, Cell, Column, ColumnError, ROWS, Row};
pub use game::{Game, Move, MoveError, Outcome};
pub use grid::Grid;
pub use line::Line;
pub use notation::{MAX_POSITION_BYTES, MoveFault, NotationError};
pub use player::Player;
