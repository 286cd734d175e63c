//! The search, compiled once for each set of vector instructions and chosen at run time.
//!
//! All the paths share one source, [`Search::expand`], so they visit the same nodes. The portable
//! path uses what the build targets: SSE2, NEON, or simd128 in a wasm build that enables it.

#![allow(unsafe_code)]

use super::{Search, node::Node};
use crate::engine::Cancelled;

type Visit = unsafe fn(&mut Search<'_>, &Node, i32) -> Result<i32, Cancelled>;

/// A path that this processor can run. Only [`Self::available`] makes one.
#[derive(Clone, Copy)]
pub struct VectorPath {
    pub name: &'static str,
    visit: Visit,
}

impl VectorPath {
    const PORTABLE: Self = Self { name: "portable", visit: portable };

    /// The paths that this processor can run, the fastest last.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(Self::PORTABLE),
            #[cfg(target_arch = "x86_64")]
            x86::avx2(),
            #[cfg(target_arch = "x86_64")]
            x86::avx512(),
            #[cfg(target_arch = "x86_64")]
            x86::avx512popcnt(),
        ]
        .into_iter()
        .flatten()
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::PORTABLE)
    }

    #[inline(always)]
    pub fn visit(self, search: &mut Search, node: &Node, target: i32) -> Result<i32, Cancelled> {
        // SAFETY: a path is only made once the features it was compiled for have been detected.
        unsafe { (self.visit)(search, node, target) }
    }
}

fn portable(search: &mut Search, node: &Node, target: i32) -> Result<i32, Cancelled> {
    search.expand(node, target)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::*;

    /// Names each feature once, so that what is compiled for and what is detected cannot differ.
    macro_rules! path {
        ($name:ident: $($feature:tt),+) => {
            pub fn $name() -> Option<VectorPath> {
                $(#[target_feature(enable = $feature)])+
                fn visit(search: &mut Search, node: &Node, target: i32) -> Result<i32, Cancelled> {
                    search.expand(node, target)
                }
                ($(is_x86_feature_detected!($feature))&&+)
                    .then_some(VectorPath { name: stringify!($name), visit })
            }
        };
    }

    path!(avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
    path!(avx512: "avx512f", "avx512bw", "avx512dq", "avx512vl", "bmi1", "bmi2", "lzcnt", "popcnt");
    // The first processors with AVX-512 cannot count bits in a vector.
    path!(avx512popcnt: "avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vpopcntdq",
        "bmi1", "bmi2", "lzcnt", "popcnt");
}
