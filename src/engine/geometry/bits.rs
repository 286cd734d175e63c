//! Sets of up to 64 or 128 things, as bits.

use std::{
    fmt::Debug,
    iter,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

/// A set of cells or of lines. A shift must be by 1 to 63 places.
pub trait Bits:
    Copy
    + Debug
    + Default
    + Ord
    + Send
    + Sync
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const IS_WIDE: bool;

    /// A narrow set leaves out `high`.
    fn from_words(high: u64, low: u64) -> Self;
    fn low_word(self) -> u64;
    fn high_word(self) -> u64;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn count(self) -> u32;
    /// The number of the lowest bit, or of the highest there can be if the set is empty.
    fn index(self) -> usize;

    fn from_number(number: u128) -> Self {
        Self::from_words((number >> 64) as u64, number as u64)
    }

    #[inline(always)]
    fn number(self) -> u128 {
        u128::from(self.high_word()) << 64 | u128::from(self.low_word())
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.low_word() | self.high_word() != 0
    }

    /// The lesser as a number. Unlike `min`, this has no branch.
    #[inline(always)]
    fn least(self, other: Self) -> Self {
        let [high, low] = [self.high_word(), self.low_word()];
        let is_less =
            (high < other.high_word()) | (high == other.high_word()) & (low < other.low_word());
        if is_less { self } else { other }
    }

    /// The lowest bit alone, or none.
    #[inline(always)]
    fn first(self) -> Self {
        self & Self::NONE.minus(self)
    }

    /// Each bit alone, from the lowest up.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let first = self.first();
            self = self ^ first;
            first.any().then_some(first)
        })
    }
}

impl Bits for u64 {
    const NONE: Self = 0;
    const IS_WIDE: bool = false;

    #[inline]
    fn from_words(_: u64, low: u64) -> Self {
        low
    }

    #[inline]
    fn low_word(self) -> u64 {
        self
    }

    #[inline]
    fn high_word(self) -> u64 {
        0
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline]
    fn index(self) -> usize {
        (self | 1 << 63).trailing_zeros() as usize
    }
}

/// 128 bits. Unlike a `u128`, the compiler can keep several in a pair of vector registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wide {
    high: u64,
    low: u64,
}

impl Bits for Wide {
    const NONE: Self = Self { high: 0, low: 0 };
    const IS_WIDE: bool = true;

    #[inline]
    fn from_words(high: u64, low: u64) -> Self {
        Self { high, low }
    }

    #[inline]
    fn low_word(self) -> u64 {
        self.low
    }

    #[inline]
    fn high_word(self) -> u64 {
        self.high
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        let low = self.low.wrapping_add(other.low);
        let carry = (self.low & other.low | (self.low | other.low) & !low) >> 63;
        Self { high: self.high.wrapping_add(other.high).wrapping_add(carry), low }
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        !(!self).plus(other)
    }

    #[inline]
    fn count(self) -> u32 {
        self.high.count_ones() + self.low.count_ones()
    }

    #[inline]
    fn index(self) -> usize {
        (self.number() | 1 << 127).trailing_zeros() as usize
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident $operator:tt),+) => {$(
        impl $name for Wide {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self { high: self.high $operator other.high, low: self.low $operator other.low }
            }
        }
    )+};
}

word_by_word!(BitAnd bitand &, BitOr bitor |, BitXor bitxor ^);

impl Not for Wide {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { high: !self.high, low: !self.low }
    }
}

impl Shl<u32> for Wide {
    type Output = Self;

    #[inline]
    fn shl(self, places: u32) -> Self {
        Self { high: self.high << places | self.low >> (64 - places), low: self.low << places }
    }
}

impl Shr<u32> for Wide {
    type Output = Self;

    #[inline]
    fn shr(self, places: u32) -> Self {
        Self { high: self.high >> places, low: self.low >> places | self.high << (64 - places) }
    }
}
