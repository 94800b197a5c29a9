//! The exact peak memory and processor time of a process that has ended, on Unix.
//!
//! The system call `wait4` has these figures, and the standard library throws them away, hence the
//! `unsafe`. Its safe twin is `process_tree.rs`, which can only look while the process runs.

#![allow(unsafe_code)]

use super::process_tree;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{self, ExitStatus};
use std::time::Duration;

/// C's `WNOHANG`.
const DO_NOT_WAIT: i32 = 1;
/// macOS counts the peak memory in bytes, and other systems in KiB.
const BYTES_PER_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };
/// A copy of us may grow a little before it turns into the program.
const GROWTH_OF_A_COPY: u64 = 1 << 20;

/// C's `struct timeval`.
#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: isize,
    microseconds: isize,
}

impl Time {
    fn duration(&self) -> Duration {
        // On macOS the microseconds are 32 bits, and the rest of their word is padding.
        let microseconds = self.microseconds as u32;
        Duration::from_secs(self.seconds as u64) + Duration::from_micros(microseconds.into())
    }
}

/// C's `struct rusage`, with room to spare.
#[repr(C)]
#[derive(Default)]
struct Usage {
    time_in_program: Time,
    time_in_kernel: Time,
    peak_memory: isize,
    others: [isize; 17],
}

impl Usage {
    fn time(&self) -> Duration {
        self.time_in_program.duration() + self.time_in_kernel.duration()
    }

    fn peak_bytes(&self) -> u64 {
        self.peak_memory as u64 * BYTES_PER_UNIT
    }
}

// SAFETY: the call writes only through its two references, and `Usage` has room to spare.
unsafe extern "C" {
    safe fn wait4(process: i32, status: &mut i32, options: i32, usage: &mut Usage) -> i32;
}

/// How a process ended, and what it used together with the children that it waited for.
pub struct Exit {
    pub status: ExitStatus,
    pub time: Duration,
    /// In bytes. `None` if the system's figure cannot be trusted.
    pub peak_memory: Option<u64>,
}

/// Like `Child::try_wait`, which must not be called once this has returned an exit.
pub fn try_wait(id: u32) -> io::Result<Option<Exit>> {
    let mut status = 0;
    let mut usage = Usage::default();
    let ended_id = wait4(id as i32, &mut status, DO_NOT_WAIT, &mut usage);
    if ended_id < 0 {
        return Err(io::Error::last_os_error());
    }
    if ended_id == 0 {
        return Ok(None);
    }
    // A process starts out as a copy of us, so a figure below our own peak may measure that copy.
    let largest_copy = process_tree::peak_memory_of(process::id()) + GROWTH_OF_A_COPY;
    let peak = usage.peak_bytes();
    let peak_memory = if peak > largest_copy { Some(peak) } else { None };
    Ok(Some(Exit { status: ExitStatus::from_raw(status), time: usage.time(), peak_memory }))
}

#[cfg(target_os = "linux")]
#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Read;
    use std::process::{Command, Stdio};

    #[test]
    #[allow(clippy::zombie_processes)]
    fn the_exact_figures_agree_with_their_safe_twins() {
        // It fills 150 MB, prints a line to say so, and waits for its stdin to close.
        let script = "x=$(head -c 150000000 /dev/zero | tr '\\0' x); echo; read line";
        let mut child = Command::new("sh")
            .args(["-c", script])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let seen = process_tree::of(child.id()).remove(0);

        drop(child.stdin.take());
        let mut status = 0;
        let mut exact = Usage::default();
        wait4(child.id() as i32, &mut status, 0, &mut exact);

        let times = format!("seen {:?}, exact {:?}", seen.time, exact.time());
        assert!(exact.time() / 2 < seen.time && seen.time <= exact.time(), "{times}");
        let sizes = format!("seen {}, exact {}", seen.memory, exact.peak_bytes());
        assert!(seen.memory > 150_000_000, "{sizes}");
        assert!(seen.memory.abs_diff(exact.peak_bytes()) < 8 << 20, "{sizes}");
    }
}
