//! What both networks' features are made from. Each feature has one row of weights.
//!
//! A network sees lines and threats but not discs, so positions that differ only in dead discs get
//! the same advice, and their searches meet in the table.

use std::ops::Range;

use crate::engine::{geometry::Bits, node::LineCounts};

/// The rows of the next `count` features.
pub const fn after(previous: Range<usize>, count: usize) -> Range<usize> {
    previous.end..previous.end + count
}

#[inline(always)]
pub fn count(set: impl Bits, most: usize) -> usize {
    most.min(set.count() as usize)
}

/// How many of `lines` are open to `owner` with one disc and with two, each up to its `most`, as
/// one number.
#[inline(always)]
pub fn line_tally<Lines: Bits>(
    lines: Lines,
    owner: LineCounts<Lines>,
    opponent: LineCounts<Lines>,
    most: [usize; 2],
) -> usize {
    (most[1] + 1) * count(owner.open_with(1, opponent) & lines, most[0])
        + count(owner.open_with(2, opponent) & lines, most[1])
}
