//! Requests to the operating system that change speed and nothing else.
//!
//! Unless another method is given, a gain below compares builds with and without the request, on a
//! maze of 6001x6001. It is the median of 31 to 101 runs, on an EPYC with AVX-512.

#![allow(unsafe_code)]

// Linking Rust's panic-handling library statically spares each run the loading of a second shared
// library. That takes an empty Rust program from 1.3 to 1.1 ms, by the mean of 1,500 runs on an
// Intel Xeon. The C library is left dynamic, because not every system has a static one.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}

/// Asks for pages of 2 MiB, where they fit inside a new block of memory. The first touch of each
/// page costs a page fault, and with these there are 512 times fewer.
///
/// `{distances}` in random30 takes 805 ms with this, and 940 without (the median of 9 runs).
#[cfg(target_os = "linux")]
pub fn prefer_large_pages(block: *mut u8, bytes: usize) {
    const LARGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: i32 = 14;
    // The bytes before the first address at which a large page can begin.
    let margin = block.align_offset(LARGE_PAGE);
    let pages = bytes.saturating_sub(margin) / LARGE_PAGE;
    if pages > 0 {
        // SAFETY: this advice reads and changes no byte, whatever the range.
        unsafe { madvise(block.wrapping_add(margin), pages * LARGE_PAGE, MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn prefer_large_pages(_: *mut u8, _: usize) {}

/// The core that a thread runs on. Linux may start a new thread on its parent's core and leave it
/// there for longer than our whole run, so the new thread asks to go elsewhere.
///
/// A kruskal maze takes 23.9 ms with this, and 28.4 without.
#[derive(Clone, Copy)]
pub struct Core {
    #[cfg(target_os = "linux")]
    index: usize,
}

#[cfg(target_os = "linux")]
unsafe extern "C" {
    safe fn sched_getcpu() -> i32;
    fn madvise(start: *mut u8, length: usize, advice: i32) -> i32;
    fn sched_getaffinity(thread: i32, bytes: usize, cores: *mut u64) -> i32;
    fn sched_setaffinity(thread: i32, bytes: usize, cores: *const u64) -> i32;
}

#[cfg(target_os = "linux")]
impl Core {
    pub fn current() -> Core {
        Core { index: sched_getcpu() as usize }
    }

    /// Keeps this thread off the core. If it is allowed no other, the system just says no.
    pub fn avoid(self) {
        // C's `cpu_set_t`: a bit for each of 1024 cores, set if this thread may run there.
        let mut cores = [0; 1024 / 64];
        // SAFETY: the call writes at most the array's size; 0 means this thread.
        unsafe { sched_getaffinity(0, size_of_val(&cores), cores.as_mut_ptr()) };
        if let Some(word) = cores.get_mut(self.index / 64) {
            *word &= !(1 << (self.index % 64));
            // SAFETY: the call reads at most the array's size.
            unsafe { sched_setaffinity(0, size_of_val(&cores), cores.as_ptr()) };
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Core {
    pub fn current() -> Core {
        Core {}
    }

    pub fn avoid(self) {}
}
