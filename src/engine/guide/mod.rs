//! A small neural network that says which move is likely to be the cheapest to prove good.
//!
//! It only orders moves, so bad weights can make a search slow but never wrong.
//!
//! There is one hidden layer of bytes, the width of a vector register. A move's units are the sum
//! of its features' rows of weights, and the position's features are summed once for all its moves.
//! The rating is the positive units of one half less those of the other, so nothing is multiplied.

pub mod features;
pub mod lines;

use std::{array, sync::LazyLock};

use self::features::{FEATURES, PLANES};
use super::search::Node;

pub const WIDTH: usize = 64;
/// The weights of the first player's guide, then the second's: rows of [`WIDTH`] signed bytes.
pub const WEIGHT_BYTES: usize = 2 * FEATURES * WIDTH;

/// Made by `connect4 guide fit`.
static TRAINED: LazyLock<[Guide; 2]> =
    LazyLock::new(|| Guide::pair(include_bytes!("../../../assets/guide.bin")));

/// One value for each hidden unit.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Units([i8; WIDTH]);

impl Units {
    const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    fn plus(mut self, other: &Self) -> Self {
        for unit in 0..WIDTH {
            self.0[unit] = self.0[unit].saturating_add(other.0[unit]);
        }
        self
    }

    /// Higher is better. Only the differences between the moves of one position mean anything.
    #[inline(always)]
    pub fn rating(self) -> i32 {
        let (against, in_favour) = self.0.split_at(WIDTH / 2);
        let mut rating = 0_i16;
        for (&against, &in_favour) in against.iter().zip(in_favour) {
            rating += i16::from(in_favour.max(0) - against.max(0));
        }
        rating.into()
    }

    /// How the rating changes with each unit: -1, 0 or 1.
    pub fn slopes(self) -> [i8; WIDTH] {
        array::from_fn(|unit| {
            let is_active = (1..i8::MAX).contains(&self.0[unit]);
            i8::from(is_active) * if unit < WIDTH / 2 { -1 } else { 1 }
        })
    }
}

/// The network for one of the players. Odd and even rows mean opposite things to the two.
pub struct Guide {
    rows: Box<[Units; FEATURES]>,
    /// For each byte of each plane, the summed rows of all 64 patterns of its six bits.
    byte_sums: Box<[[Units; 64]; 8 * PLANES]>,
}

impl Guide {
    /// The first and the second player's guides.
    pub fn trained() -> &'static [Self; 2] {
        &TRAINED
    }

    /// The two guides that `weights` describe.
    pub fn pair(weights: &[u8; WEIGHT_BYTES]) -> [Self; 2] {
        let (rows, _) = weights.as_chunks::<WIDTH>();
        array::from_fn(|side| {
            let rows = boxed(|row| Units(rows[side * FEATURES + row].map(u8::cast_signed)));
            let byte_sums = boxed(|byte| {
                let mut sums = [Units::ZERO; 64];
                for pattern in 1..64_usize {
                    let lowest = &rows[8 * byte + pattern.trailing_zeros() as usize];
                    sums[pattern] = sums[pattern & (pattern - 1)].plus(lowest);
                }
                sums
            });
            Self { rows, byte_sums }
        })
    }

    /// The part of the units that all the moves of `node` share.
    #[inline(always)]
    pub fn look(&self, node: &Node, target: i32) -> Units {
        let mut units = self.add(Units::ZERO, features::of_goal(node, target));
        let (by_plane, _) = self.byte_sums.as_chunks::<8>();
        for (plane, sums) in features::planes(node).into_iter().zip(by_plane) {
            // A sum for each plane lets the processor work on several at once.
            let mut of_plane = Units::ZERO;
            for (byte, sums) in plane.to_le_bytes().into_iter().zip(sums) {
                of_plane = of_plane.plus(&sums[usize::from(byte) % 64]);
            }
            units = units.plus(&of_plane);
        }
        units
    }

    /// `units` with the rows of `features` added.
    #[inline(always)]
    pub fn add<const N: usize>(&self, mut units: Units, features: [usize; N]) -> Units {
        for feature in features {
            units = units.plus(&self.rows[feature]);
        }
        units
    }
}

/// Builds an array on the heap, because a wasm stack is small.
fn boxed<T, const N: usize>(item: impl FnMut(usize) -> T) -> Box<[T; N]> {
    let items: Box<[T]> = (0..N).map(item).collect();
    items.try_into().unwrap_or_else(|_| unreachable!("there are N items"))
}
