//! What to draw on the board for a reason.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Disc};

/// They lie on the board as it was before the move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// The cells to light, full or empty.
    pub cells: Vec<Cell>,
    /// Legal drops, in turn, to show as numbered ghosts.
    pub line: Vec<Disc>,
}
