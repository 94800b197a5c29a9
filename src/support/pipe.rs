//! What the standard library cannot do with a pipe: look at it without waiting, and enlarge it.

#![allow(unsafe_code)]

use std::fs::File;

/// Whether a read would return at once.
#[cfg(unix)]
pub fn is_ready(file: &File) -> bool {
    use std::ffi::c_ulong;
    use std::os::fd::AsRawFd;
    /// C's `struct pollfd`: a descriptor, the events that we ask for, and those that happened.
    #[repr(C)]
    struct Request(i32, i16, i16);
    const POLLIN: i16 = 1;
    unsafe extern "C" {
        fn poll(requests: &mut Request, count: c_ulong, milliseconds: i32) -> i32;
    }
    // SAFETY: the count is that of the requests, and the call writes only to that one request.
    unsafe { poll(&mut Request(file.as_raw_fd(), POLLIN, 0), 1, 0) > 0 }
}

#[cfg(windows)]
pub fn is_ready(file: &File) -> bool {
    use std::os::windows::io::{AsRawHandle, RawHandle};
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn PeekNamedPipe(_: RawHandle, _: usize, _: u32, _: usize, _: &mut u32, _: usize) -> i32;
    }
    let mut bytes = 0;
    // SAFETY: the handle is open, and every pointer but that to `bytes` may be null, which is 0.
    unsafe { PeekNamedPipe(file.as_raw_handle(), 0, 0, 0, &mut bytes, 0) };
    bytes > 0
}

/// Asks for a pipe of 1 MiB, so that its writer and its reader wake each other less often. Anything
/// that is not a pipe just says no.
#[cfg(target_os = "linux")]
pub fn widen(file: &impl std::os::fd::AsRawFd) {
    const F_SETPIPE_SZ: i32 = 1031;
    unsafe extern "C" {
        fn fcntl(descriptor: i32, command: i32, ...) -> i32;
    }
    // SAFETY: the descriptor is open, and this command takes an integer and touches no memory.
    unsafe { fcntl(file.as_raw_fd(), F_SETPIPE_SZ, 1_i32 << 20) };
}

#[cfg(not(target_os = "linux"))]
pub fn widen<T>(_: &T) {}
