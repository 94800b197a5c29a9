//! Looks at a running process and its descendants, on Unix.
//!
//! This needs no `unsafe`, and lets us stop a program that allocates without end. But it misses a
//! program's last moments, and a quick one altogether; `usage.rs` has the figures for those.

use std::fs;
use std::time::Duration;

/// One process of the tree, with what it has used so far.
pub struct Member {
    pub id: u32,
    /// Resident memory, in bytes.
    pub memory: u64,
    /// Processor time.
    pub time: Duration,
}

#[cfg(target_os = "linux")]
pub use from_proc::of;
#[cfg(not(target_os = "linux"))]
pub use from_ps::of;

/// The most bytes that a process has had resident, or 0 where there is no `/proc`.
pub fn peak_memory_of(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    // The line is such as "VmHWM:  5120 kB", for "high-water mark".
    let figure = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    let kibibytes = figure.and_then(|word| word.parse().ok()).unwrap_or(0);
    kibibytes * 1024
}

/// Linux describes each process in the files of `/proc/ID`.
#[cfg(target_os = "linux")]
mod from_proc {
    use super::{Member, peak_memory_of};
    use std::fs;
    use std::time::Duration;

    /// In `/proc/ID/stat`, this many fields lie between the name and the times.
    const FIELDS_BEFORE_TIMES: usize = 11;
    /// These are utime, stime, cutime and cstime.
    const TIME_FIELDS: usize = 4;
    const MILLIS_PER_TICK: u64 = 10;

    /// The process `root`, and then its descendants.
    pub fn of(root: u32) -> Vec<Member> {
        let mut members = Vec::new();
        let mut pending = vec![root];
        while let Some(id) = pending.pop() {
            members.push(Member { id, memory: peak_memory_of(id), time: time_of(id) });
            pending.extend(children_of(id));
        }
        members
    }

    /// Each thread lists the children that it has started.
    fn children_of(process: u32) -> Vec<u32> {
        let Ok(threads) = fs::read_dir(format!("/proc/{process}/task")) else {
            return Vec::new();
        };
        let mut children = Vec::new();
        for thread in threads.flatten() {
            let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            children.extend(list.split_whitespace().flat_map(str::parse::<u32>));
        }
        children
    }

    /// With the time of the children that it has waited for, which are no longer in the tree.
    fn time_of(process: u32) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
        // The name is in brackets, and may itself have blanks and brackets.
        let after_name = stat.rsplit(')').next().unwrap_or_default();
        let times = after_name.split_whitespace().skip(FIELDS_BEFORE_TIMES).take(TIME_FIELDS);
        let ticks: u64 = times.flat_map(str::parse::<u64>).sum();
        Duration::from_millis(ticks * MILLIS_PER_TICK)
    }
}

/// Other systems have no `/proc`, so this asks `ps`.
#[cfg(not(target_os = "linux"))]
mod from_ps {
    use super::Member;
    use std::process::Command;
    use std::time::Duration;

    /// A line of the listing.
    struct Row {
        id: u32,
        parent: u32,
        kibibytes: u64,
        time: Duration,
    }

    /// The process `root`, and then its descendants.
    pub fn of(root: u32) -> Vec<Member> {
        let rows = all_processes();
        let mut members = Vec::new();
        let mut pending = vec![root];
        while let Some(id) = pending.pop() {
            for row in &rows {
                if row.id == id {
                    members.push(Member { id, memory: row.kibibytes * 1024, time: row.time });
                } else if row.parent == id {
                    pending.push(row.id);
                }
            }
        }
        members
    }

    fn all_processes() -> Vec<Row> {
        let Ok(output) = Command::new("ps").args(["-Ao", "pid=,ppid=,rss=,time="]).output() else {
            return Vec::new();
        };
        String::from_utf8_lossy(&output.stdout).lines().filter_map(parse_row).collect()
    }

    /// A line is such as "812 790 5120 1:02.50".
    fn parse_row(line: &str) -> Option<Row> {
        let mut columns = line.split_whitespace();
        let id = columns.next()?.parse().ok()?;
        let parent = columns.next()?.parse().ok()?;
        let kibibytes = columns.next()?.parse().unwrap_or(0);
        let time = parse_time(columns.next()?);
        Some(Row { id, parent, kibibytes, time })
    }

    /// "1:02.50" is 62.5 seconds.
    fn parse_time(text: &str) -> Duration {
        let mut seconds = 0.0;
        for part in text.split(':').flat_map(str::parse::<f64>) {
            seconds = seconds * 60.0 + part;
        }
        Duration::from_secs_f64(seconds)
    }
}
