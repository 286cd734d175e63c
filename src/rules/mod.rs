//! The rules: a grid, falling discs, and four in a line. Also other boards, PopOut and a fair start.

mod action;
mod coordinates;
mod game;
mod grid;
mod line;
mod order;
mod player;
mod position;
mod serialise;
mod variant;

pub use action::{Action, NotAnAction};
pub use coordinates::{COLUMNS, Cell, Column, ColumnError, MAX_SIDE, ROWS, Row};
pub use game::{Game, MAX_MOVES, MoveError, Outcome};
pub use grid::{Disc, Grid};
pub use line::Line;
pub use order::Unreachable;
pub use player::Player;
pub use position::Position;
pub use variant::{Preset, Variant, VariantError};

// Whoever parses a `Game` or a `Position` needs these, so the library offers them here too.
#[doc(no_inline)]
pub use crate::text::{
    BoardFault, Conventions, Counting, MAX_POSITION_BYTES, MoveFault, NotASymbol, NotationError,
    Symbol,
};
