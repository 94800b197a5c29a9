//! What the standard library cannot do with a pipe: look at it without waiting, and enlarge it.

#![allow(unsafe_code)]

use std::fs::File;

/// Whether a read would return at once.
#[cfg(unix)]
pub fn is_ready(file: &File) -> bool {
    use std::ffi::c_ulong;
    use std::os::fd::AsRawFd;

    /// C's `struct pollfd`.
    #[repr(C)]
    struct Request {
        descriptor: i32,
        wanted_events: i16,
        returned_events: i16,
    }
    /// The event "there is something to read".
    const POLLIN: i16 = 1;
    unsafe extern "C" {
        fn poll(requests: &mut Request, count: c_ulong, milliseconds: i32) -> i32;
    }

    let mut request =
        Request { descriptor: file.as_raw_fd(), wanted_events: POLLIN, returned_events: 0 };
    // SAFETY: the count is that of the requests, and the call writes only to that one request.
    let ready_requests = unsafe { poll(&mut request, 1, 0) };
    ready_requests > 0
}

#[cfg(windows)]
pub fn is_ready(file: &File) -> bool {
    use std::os::windows::io::{AsRawHandle, RawHandle};
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn PeekNamedPipe(
            pipe: RawHandle,
            buffer: usize,
            buffer_size: u32,
            bytes_read: usize,
            bytes_available: &mut u32,
            bytes_left_in_message: usize,
        ) -> i32;
    }
    let mut bytes = 0;
    // SAFETY: the handle is open, and every pointer but that to `bytes` may be null, which is 0.
    unsafe { PeekNamedPipe(file.as_raw_handle(), 0, 0, 0, &mut bytes, 0) };
    bytes > 0
}

/// Asks for a pipe of 1 MiB, so that its writer and its reader wake each other less often. Anything
/// that is not a pipe just says no.
///
/// An open maze of 6001x6001 from `cat` takes 28.6 ms with this, and 58.0 without (measured as in
/// `system.rs`).
#[cfg(target_os = "linux")]
pub fn widen(file: &impl std::os::fd::AsRawFd) {
    const F_SETPIPE_SZ: i32 = 1031;
    const PIPE_BYTES: i32 = 1 << 20;
    unsafe extern "C" {
        fn fcntl(descriptor: i32, command: i32, ...) -> i32;
    }
    // SAFETY: the descriptor is open, and this command takes an integer and touches no memory.
    unsafe { fcntl(file.as_raw_fd(), F_SETPIPE_SZ, PIPE_BYTES) };
}

#[cfg(not(target_os = "linux"))]
pub fn widen<T>(_: &T) {}
