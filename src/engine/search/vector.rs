//! The search, compiled once for each set of vector instructions and chosen at run time.
//!
//! All the paths share one source, [`Search::expand`], so they visit the same nodes. The portable
//! path uses what the build targets: SSE2, NEON, or simd128 in a wasm build that enables it.

#![allow(unsafe_code)]

use super::{Search, last_discs};
use crate::engine::{
    cancel::Cancelled,
    geometry::Geometry,
    node::{Children, Node},
};

type Expand<G> = unsafe fn(&mut Search<'_, G>, &Node<G>, i32) -> Result<i32, Cancelled>;

/// A path that this processor can run. Only [`Self::available`] makes one.
#[derive(Clone, Copy)]
pub struct VectorPath(&'static str);

/// The search of one geometry, on one path.
#[derive(Clone, Copy)]
pub struct Visit<G: Geometry>(Expand<G>);

impl<G: Geometry> Visit<G> {
    #[inline(always)]
    pub fn call(
        self,
        search: &mut Search<G>,
        node: &Node<G>,
        target: i32,
    ) -> Result<i32, Cancelled> {
        // SAFETY: a path is only made once the features it was compiled for have been detected.
        unsafe { (self.0)(search, node, target) }
    }
}

/// A closure has the instructions of the function round it. An optimised build inlines these, and
/// any other keeps their large frames off the stack while it searches deeper.
macro_rules! expand {
    ($search:ident, $node:ident, $target:ident) => {
        $search.expand($node, $target, || last_discs::test($node, $target), || Children::of($node))
    };
}

/// Names each feature once, so that what is compiled for and what is detected cannot differ.
macro_rules! x86_paths {
    ($($name:ident: $($feature:tt),+;)+) => {
        impl VectorPath {
            /// The paths that this processor can run, the fastest last.
            pub fn available() -> impl Iterator<Item = Self> {
                [Some(Self("portable")), $(
                    #[cfg(target_arch = "x86_64")]
                    ($(is_x86_feature_detected!($feature))&&+).then_some(Self(stringify!($name))),
                )+].into_iter().flatten()
            }

            pub fn visit<G: Geometry>(self) -> Visit<G> {
                $(
                    #[cfg(target_arch = "x86_64")]
                    if self.0 == stringify!($name) {
                        $(#[target_feature(enable = $feature)])+
                        fn $name<G: Geometry>(search: &mut Search<G>, node: &Node<G>, target: i32) -> Result<i32, Cancelled> {
                            expand!(search, node, target)
                        }
                        return Visit($name);
                    }
                )+
                Visit(|search, node, target| expand!(search, node, target))
            }
        }
    };
}

x86_paths! {
    avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt";
    avx512: "avx512f", "avx512bw", "avx512dq", "avx512vl", "bmi1", "bmi2", "lzcnt", "popcnt";
    // The first processors with AVX-512 cannot count bits in a vector.
    avx512popcnt: "avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vpopcntdq",
        "bmi1", "bmi2", "lzcnt", "popcnt";
}

impl VectorPath {
    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self("portable"))
    }

    pub fn name(self) -> &'static str {
        self.0
    }
}
