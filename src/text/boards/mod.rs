//! Boards as text: finding them among other lines, and turning them into positions.
//!
//! `kind` judges one line, and `scanner` decides which lines make a board. `row`, `flat`, `json` and `record` cut text into
//! cells, and `board` gives the cells their meaning.

mod board;
mod caption;
mod fault;
mod flat;
mod json;
pub mod kind;
mod printed;
pub mod record;
mod row;
pub mod scanner;
mod symbol;
mod words;

pub use board::Reading;
pub use fault::BoardFault;
pub use symbol::{NotASymbol, Symbol};
