//! The rules: a 6×7 grid, falling discs, and four in a line. Also positions as text.

pub(crate) mod boards;
mod coordinates;
mod game;
mod grid;
mod line;
mod link;
mod notation;
mod order;
mod player;
mod position;
mod serialise;
pub(crate) mod text;

pub use boards::{BoardFault, NotASymbol, Symbol};
pub use coordinates::{COLUMNS, Cell, Column, ColumnError, ROWS, Row};
pub use game::{Game, Move, MoveError, Outcome};
pub use grid::Grid;
pub use line::Line;
pub use notation::{Counting, MAX_POSITION_BYTES, MoveFault, NotationError};
pub use order::Unreachable;
pub use player::Player;
pub use position::{Conventions, Position};
