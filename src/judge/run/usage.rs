//! The peak resident memory and the processor time of a command, on Unix.
//!
//! Looking at its processes while they run needs no `unsafe`, and lets us stop one that allocates
//! without end. But it misses their last moments, and a quick one altogether. `wait4` has the exact
//! figures, which the standard library throws away.

#![allow(unsafe_code)]

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;
use std::{fs, io};

const DO_NOT_WAIT: i32 = 1;

/// C's `struct rusage`, with room to spare.
#[repr(C)]
#[derive(Default)]
struct Usage {
    /// Seconds and microseconds, in the program and in the kernel.
    times: [[isize; 2]; 2],
    /// In bytes on macOS, and in KiB elsewhere.
    peak_memory: isize,
    others: [isize; 17],
}

impl Usage {
    fn time(&self) -> Duration {
        // On macOS the microseconds are 32 bits, and the rest of their word is padding.
        let micros = self.times.map(|[whole, part]| whole as u64 * 1_000_000 + part as u32 as u64);
        Duration::from_micros(micros.iter().sum())
    }
}

// SAFETY: the call writes only through its two references, and `Usage` has room to spare.
unsafe extern "C" {
    safe fn wait4(process: i32, status: &mut i32, options: i32, usage: &mut Usage) -> i32;
}

/// Like `Child::try_wait`, which must not be called once this has returned a status. It also raises
/// `peak` to the bytes that the largest process of the command has used, and `time` to the
/// processor time of all of them.
pub fn try_wait(id: u32, peak: &mut u64, time: &mut Duration) -> io::Result<Option<ExitStatus>> {
    let tree = process_tree(id);
    *peak = tree.iter().fold(*peak, |peak, &(_, bytes, _)| peak.max(bytes));
    *time = (*time).max(tree.iter().map(|&(.., time)| time).sum());
    let (mut status, mut usage) = (0, Usage::default());
    match wait4(id as i32, &mut status, DO_NOT_WAIT, &mut usage) {
        0 => return Ok(None),
        ..0 => return Err(io::Error::last_os_error()),
        _ => {}
    }
    *time = usage.time().max(*time);
    let exact = usage.peak_memory as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 };
    // A process starts out as a copy of us, so a figure below our own peak may measure that copy.
    if exact > peak_of(std::process::id()) + (1 << 20) {
        *peak = exact.max(*peak);
    }
    Ok(Some(ExitStatus::from_raw(status)))
}

/// A process and its descendants, each with the bytes and the processor time that it has used.
#[cfg(target_os = "linux")]
pub fn process_tree(root: u32) -> Vec<(u32, u64, Duration)> {
    let (mut process_tree, mut pending) = (Vec::new(), vec![root]);
    while let Some(parent) = pending.pop() {
        process_tree.push((parent, peak_of(parent), time_of(parent)));
        for thread in fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            pending.extend(children.split_whitespace().flat_map(str::parse::<u32>));
        }
    }
    process_tree
}

/// With the time of the children that it has waited for, which are no longer in the tree.
#[cfg(target_os = "linux")]
fn time_of(process: u32) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    // These are utime, stime, cutime and cstime, in hundredths of a second.
    let ticks = after_name.split_whitespace().skip(11).take(4).flat_map(str::parse::<u64>);
    Duration::from_millis(10 * ticks.sum::<u64>())
}

/// Other systems have no `/proc`, so this asks `ps`.
#[cfg(not(target_os = "linux"))]
pub fn process_tree(root: u32) -> Vec<(u32, u64, Duration)> {
    let listing = std::process::Command::new("ps").args(["-Ao", "pid=,ppid=,rss=,time="]).output();
    let listing = String::from_utf8(listing.map_or(Vec::new(), |it| it.stdout)).unwrap_or_default();
    // A time is written as `minutes:seconds`, and the other columns are plain numbers.
    let base_60 = |sum: f64, part: f64| sum * 60.0 + part;
    let number = |word: &str| word.split(':').flat_map(str::parse).fold(0.0, base_60);
    let numbers: Vec<f64> = listing.split_whitespace().map(number).collect();
    let (mut process_tree, mut pending) = (Vec::new(), vec![root]);
    while let Some(current) = pending.pop() {
        for &[id, parent, kibibytes, seconds] in numbers.as_chunks().0 {
            let (id, parent) = (id as u32, parent as u32);
            if id == current {
                process_tree.push((id, kibibytes as u64 * 1024, Duration::from_secs_f64(seconds)));
            } else if parent == current {
                pending.push(id);
            }
        }
    }
    process_tree
}

/// 0 where there is no `/proc`.
fn peak_of(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
    words.nth(1).and_then(|kibibytes| kibibytes.parse().ok()).unwrap_or(0) * 1024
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
        let script = "x=$(head -c 150000000 /dev/zero | tr '\\0' x); echo; read line";
        let mut child = Command::new("sh")
            .args(["-c", script])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let (_, seen, time) = process_tree(child.id())[0];
        drop(child.stdin.take());
        let (mut status, mut usage) = (0, Usage::default());
        wait4(child.id() as i32, &mut status, 0, &mut usage);
        assert!(usage.time() / 2 < time && time <= usage.time(), "{time:?} {:?}", usage.time());
        assert!(
            seen > 150_000_000 && seen.abs_diff(usage.peak_memory as u64 * 1024) < 8 << 20,
            "{seen} {}",
            usage.peak_memory
        );
    }
}
