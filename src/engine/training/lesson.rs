//! One example to learn from.

use std::array;

use crate::{
    engine::{Score, bitboard, position::Position},
    rules::COLUMNS,
};

/// A position whose mover can reach a target, and what each move costs to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub(super) position: Position,
    pub(super) target: i32,
    /// By column, the nodes that it took to prove the move good enough. Negative if the move fell
    /// short or was given up, and 0 if there is no safe move.
    pub(super) costs: [i32; COLUMNS],
}

impl Lesson {
    /// The size of a stored lesson.
    pub const BYTES: usize = 48;
    /// Nodes added to every cost, so that 1 against 2 does not count as much as 1,000 against 2,000.
    pub(super) const OVERHEAD: f32 = 2.0;

    /// The cost of the cheapest good move.
    pub(super) fn cheapest(&self) -> f32 {
        self.costs.into_iter().filter(|&cost| cost > 0).min().unwrap_or(0) as f32 + Self::OVERHEAD
    }

    pub(super) fn mirrored(mut self) -> Self {
        self.position = self.position.mirrored();
        self.costs.reverse();
        self
    }

    /// The stored form: the filled cells, the mover's, the target and the costs, little-endian.
    pub fn to_bytes(self) -> Vec<u8> {
        let cells = [self.position.filled, self.position.mover].map(u64::to_le_bytes);
        let costs = self.costs.map(i32::to_le_bytes);
        [cells.as_flattened(), &self.target.to_le_bytes(), costs.as_flattened()].concat()
    }

    /// Reads the stored form, if these bytes can be one.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Option<Self> {
        let cells = |index: usize| u64::from_le_bytes(bytes.as_chunks().0[index]);
        let number = |index: usize| i32::from_le_bytes(bytes.as_chunks().0[index]);
        let (filled, mover, target) = (cells(0), cells(1), Score::new(number(4))?.value());
        let costs: [i32; COLUMNS] = array::from_fn(|column| number(5 + column));
        let is_on_board = filled & !bitboard::BOARD == 0 && mover & !filled == 0;
        (is_on_board && costs.iter().any(|&cost| cost > 0)).then_some(Self {
            position: Position { filled, mover },
            target,
            costs,
        })
    }
}
