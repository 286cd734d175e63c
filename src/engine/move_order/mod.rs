//! A small neural network that says which move is likely to be the cheapest to prove good.
//!
//! It only orders moves, so bad weights can make a search slow but never wrong.
//!
//! There is one hidden layer of bytes, the width of a vector register. A move's units are the sum
//! of its features' rows of weights, and the position's features are summed once for all its moves.
//! The rating is the positive units of one half less those of the other, so nothing is multiplied.

mod any_size;
mod classic;
mod features;

use std::{array, sync::LazyLock};

use self::classic::PLANES;
use super::{
    geometry::{Bits, Geometry},
    node::{Children, Node},
};

pub const WIDTH: usize = 64;

/// Made by `connect4 train`.
static CLASSIC: LazyLock<[MoveOrderNet; 2]> =
    LazyLock::new(|| MoveOrderNet::pair(include_bytes!("../../../assets/move-order-7x6.bin")));
static ANY_SIZE: LazyLock<[MoveOrderNet; 2]> =
    LazyLock::new(|| MoveOrderNet::pair(include_bytes!("../../../assets/move-order-any.bin")));

/// How many features the network for 7×6 has, or the one for the other boards.
pub const fn feature_count(is_classic: bool) -> usize {
    if is_classic { classic::FEATURES } else { any_size::FEATURES }
}

/// The features that all the moves of `node` share.
pub fn position_features<G: Geometry>(node: &Node<G>, target: i32) -> Vec<usize> {
    if !G::IS_CLASSIC {
        return any_size::of_position(node, target).to_vec();
    }
    let planes = classic::planes(node).into_iter().enumerate();
    let bits = planes.flat_map(|(plane, set)| set.each().map(move |bit| 64 * plane + bit.index()));
    bits.chain(classic::of_goal(node, target)).collect()
}

pub fn move_features<G: Geometry>(
    node: &Node<G>,
    children: &Children<G>,
    lane: usize,
) -> Vec<usize> {
    if G::IS_CLASSIC {
        classic::of_move(node, children, lane).to_vec()
    } else {
        let of_reply = any_size::of_reply(node, children, lane).into_iter().flatten();
        any_size::of_move(node, children, lane).into_iter().chain(of_reply).collect()
    }
}

/// One value for each hidden unit.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Units([i8; WIDTH]);

impl Units {
    pub const ZERO: Self = Self([0; WIDTH]);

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

/// The network for one [side](super::bitboard::Bitboard::side). Odd and even rows mean opposite
/// things to the two.
pub struct MoveOrderNet {
    rows: Box<[Units; classic::FEATURES]>,
    /// For each byte of each of 7×6's planes, the summed rows of all 64 patterns of its six bits.
    byte_sums: Box<[[Units; 64]; 8 * PLANES]>,
}

impl MoveOrderNet {
    pub fn trained<G: Geometry>() -> &'static [Self; 2] {
        if G::IS_CLASSIC { &CLASSIC } else { &ANY_SIZE }
    }

    /// The networks of side 0 and side 1, from their rows of [`WIDTH`] signed bytes.
    pub fn pair(weights: &[u8]) -> [Self; 2] {
        let (rows, _) = weights.as_chunks::<WIDTH>();
        <[_; 2]>::from(rows.split_at(rows.len() / 2)).map(|rows| {
            let rows: Box<[_; _]> = boxed(|row| {
                rows.get(row).map_or(Units::ZERO, |row| Units(row.map(u8::cast_signed)))
            });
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

    /// The sum of the rows of [`position_features`].
    #[inline(always)]
    pub fn position_units<G: Geometry>(&self, node: &Node<G>, target: i32) -> Units {
        if !G::IS_CLASSIC {
            return self.add(Units::ZERO, &any_size::of_position(node, target));
        }
        let mut units = self.add(Units::ZERO, &classic::of_goal(node, target));
        let (by_plane, _) = self.byte_sums.as_chunks::<8>();
        for (plane, sums) in classic::planes(node).into_iter().zip(by_plane) {
            // A sum for each plane lets the processor work on several at once.
            let mut of_plane = Units::ZERO;
            for (byte, sums) in plane.to_le_bytes().into_iter().zip(sums) {
                of_plane = of_plane.plus(&sums[usize::from(byte) % 64]);
            }
            units = units.plus(&of_plane);
        }
        units
    }

    /// The rating of the move in `lane`, given the position's `shared` units.
    #[inline(always)]
    pub fn rate_move<G: Geometry>(
        &self,
        shared: Units,
        node: &Node<G>,
        children: &Children<G>,
        lane: usize,
    ) -> i32 {
        if G::IS_CLASSIC {
            return self.add(shared, &classic::of_move(node, children, lane)).rating();
        }
        let units = self.add(shared, &any_size::of_move(node, children, lane));
        match any_size::of_reply(node, children, lane) {
            Some(of_reply) => self.add(units, &of_reply).rating(),
            None => units.rating(),
        }
    }

    /// `units` with the rows of `features` added.
    #[inline(always)]
    pub fn add(&self, mut units: Units, features: &[usize]) -> Units {
        for &feature in features {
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
