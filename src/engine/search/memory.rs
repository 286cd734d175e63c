//! Zeroed memory that costs nothing until it is touched.

#![allow(unsafe_code)]

pub use platform::Words;

#[cfg(not(target_family = "wasm"))]
mod platform {
    use std::{
        alloc::{Layout, handle_alloc_error},
        ops::Deref,
        slice,
        sync::atomic::AtomicU64,
    };

    use memmap2::{MmapMut, MmapRaw};

    /// A slice of atomic words, on huge pages where the system has them: with small pages nearly
    /// every probe of the table would also miss the processor's cache of addresses.
    pub struct Words(MmapRaw);

    impl Words {
        pub fn zeroed(count: usize) -> Self {
            let layout = Layout::array::<AtomicU64>(count).expect("the table fits in memory");
            let map =
                MmapMut::map_anon(layout.size()).unwrap_or_else(|_| handle_alloc_error(layout));
            // Only advice: a kernel that refuses it gives small pages.
            #[cfg(target_os = "linux")]
            map.advise(memmap2::Advice::HugePage).ok();
            Self(map.into())
        }
    }

    impl Deref for Words {
        type Target = [AtomicU64];

        #[inline(always)]
        fn deref(&self) -> &[AtomicU64] {
            // SAFETY: the mapping is private, writable, page-aligned and starts as zeros. It lives
            // as long as `self`, and nothing reaches it except through these atomics.
            unsafe { slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / 8) }
        }
    }
}

#[cfg(target_family = "wasm")]
mod platform {
    use std::{ops::Deref, sync::atomic::AtomicU64};

    /// A slice of atomic words.
    pub struct Words(Box<[AtomicU64]>);

    impl Words {
        pub fn zeroed(count: usize) -> Self {
            // SAFETY: eight zero bytes are a valid `AtomicU64`.
            Self(unsafe { Box::new_zeroed_slice(count).assume_init() })
        }
    }

    impl Deref for Words {
        type Target = [AtomicU64];

        fn deref(&self) -> &[AtomicU64] {
            &self.0
        }
    }
}

/// Starts to fetch `value` into the cache, on processors where stable Rust can ask for that.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing but timing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
