//! The system's allocator, wrapped so that a lack of memory is an error message and not an abort.
//!
//! Every `Vec` and `String` gets its memory here, so no other code has to check. Large blocks also
//! ask for large pages, which is only for speed.

#![allow(unsafe_code)]

use super::{ERROR_STATUS, output};
use crate::support::system::prefer_large_pages;
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

struct Allocator;

// SAFETY: each method hands its arguments to `System`, and returns that block or ends the process.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller promises a valid `layout`, which is all that `System` requires.
        let block = or_exit(unsafe { System.alloc(layout) });
        prefer_large_pages(block, layout.size());
        block
    }

    /// `vec![0; n]` comes here. The system leaves a large block's pages untouched, so two threads
    /// can share the cost of the page faults, as each writes its part. An open 6001x6001 maze
    /// takes 8.8 ms with this method, and 9.7 ms with the default one, which writes the zeros.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        let block = or_exit(unsafe { System.alloc_zeroed(layout) });
        prefer_large_pages(block, layout.size());
        block
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`, and every block came from `System`.
        or_exit(unsafe { System.realloc(block, layout, new_size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

/// The system says that memory has run out by returning a null pointer.
fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() { exit_out_of_memory() } else { block }
}

/// This must not allocate: that would fail too, and call this function again.
#[cold]
fn exit_out_of_memory() -> ! {
    // If two threads run out at once, the second waits for this lock until the process has ended.
    let mut stderr = io::stderr().lock();
    output::flush_unless_locked();
    let _ = stderr.write_all(b"maze: out of memory: the maze is too large to hold\n");
    std::process::exit(i32::from(ERROR_STATUS))
}
