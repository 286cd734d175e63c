//! The arguments that the reasons' messages share.

use crate::{
    coach::{Better, Segment, Slope},
    rules::Cell,
};

/// The key for what the better move would have done. It is not praised if it loses soon as well.
pub(super) fn gain(better: Better) -> &'static str {
    if better.prospect.loss_in_sight().is_some() { "longer" } else { "better" }
}

/// The key for the way that `segment` runs, and the row that it starts in.
pub(super) fn lie(segment: Segment) -> (&'static str, usize) {
    let direction = match segment.slope {
        Slope::Across => "across",
        Slope::Up => "up",
        Slope::Rising | Slope::Falling => "diagonal",
    };
    (direction, segment.start.row.number())
}

/// A cell's column and row.
pub(super) fn place(cell: Cell) -> (usize, usize) {
    (cell.column.number(), cell.row.number())
}

/// Whether the messages that say "three" and "four" are true of `segment`.
pub(super) fn is_four(segment: Segment) -> bool {
    segment.length == 4
}

/// The key for how much a threat lacked. Only where four win does its last disc but one "make three".
pub(super) fn lacking(lacks: usize, segment: Segment) -> usize {
    if lacks == 1 && !is_four(segment) { 2 } else { lacks }
}
