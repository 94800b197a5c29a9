//! A command and all that it starts, on Unix. Dropping it ends them.
//!
//! Each run has a process group of its own, so one signal ends it with its children. The standard
//! library can neither signal a group nor set the size of a stack, hence the `unsafe`.

#![allow(unsafe_code)]

use super::usage;
use std::io::{self, PipeWriter, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus, Stdio};
use std::time::Duration;

const SIGKILL: i32 = 9;
const RLIMIT_STACK: i32 = 3;

/// It keeps a list of the process groups that are running, until its stdin closes.
const GUARD_SCRIPT: &str = r#"groups=' '
    while read event group; do case $event in
        started) groups="$groups$group " ;;
        ended) groups="${groups%% $group *} ${groups#* $group }" ;;
    esac; done
    for group in $groups; do kill -s KILL -- "-$group"; done
    rm -rf -- "$1""#;

/// C's `struct rlimit`.
#[repr(C)]
struct Limit {
    soft: usize,
    hard: usize,
}

// SAFETY: they take only numbers, and references to a struct that is laid out as in C.
unsafe extern "C" {
    safe fn kill(process: i32, signal: i32) -> i32;
    safe fn getrlimit(resource: i32, limit: &mut Limit) -> i32;
    safe fn setrlimit(resource: i32, limit: &Limit) -> i32;
}

/// A shell that cleans up after us: it ends the runs that are left, and removes a folder.
///
/// Ctrl-C ends us without running `drop`. But however we end, our pipe to the shell closes.
pub struct Guard(Child);

impl Guard {
    pub fn of(folder: &Path) -> io::Result<Guard> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", GUARD_SCRIPT, "sh"]).arg(folder);
        // In a process group of its own, it does not get the terminal's Ctrl-C.
        shell.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        shell.spawn().map(Guard)
    }
}

impl Drop for Guard {
    /// `wait` closes its stdin first.
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

/// Sends the guard a line in one write, so that lines from parallel runs cannot mix.
fn tell_guard(mut pipe: &PipeWriter, event: &str, group: u32) -> io::Result<()> {
    let mut line = io::Cursor::new([0; 32]);
    writeln!(line, "{event} {group}")?;
    pipe.write_all(&line.get_ref()[..line.position() as usize])
}

pub struct Process {
    pub child: Child,
    /// In bytes, of the largest process.
    pub peak_memory: u64,
    /// The processor time of them all.
    pub time: Duration,
    guard: PipeWriter,
    has_ended: bool,
}

impl Process {
    pub fn start(mut command: Command, stack_bytes: u64, guard: &Guard) -> io::Result<Process> {
        let pipe = guard.0.stdin.as_ref().expect("stdin is piped");
        let mut guard = PipeWriter::from(pipe.as_fd().try_clone_to_owned()?);
        // If the guard is gone, this fails. The child's own write would look like a crash.
        guard.write_all(b"\n")?;
        let childs_pipe = guard.try_clone()?;
        let prepare = move || {
            let mut stack = Limit { soft: 0, hard: 0 };
            getrlimit(RLIMIT_STACK, &mut stack);
            let bytes = stack_bytes.min(stack.hard as u64) as usize;
            setrlimit(RLIMIT_STACK, &Limit { soft: bytes, hard: bytes });
            // The child reports itself, so that it never runs without the guard knowing.
            tell_guard(&childs_pipe, "started", process::id())
        };
        // SAFETY: `prepare` runs between fork and exec, and neither allocates nor takes a lock.
        let child = unsafe { command.pre_exec(prepare) }.process_group(0).spawn()?;
        Ok(Process { child, peak_memory: 0, time: Duration::ZERO, guard, has_ended: false })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = usage::try_wait(self.child.id(), &mut self.peak_memory, &mut self.time)?;
        self.has_ended = status.is_some();
        Ok(status)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.has_ended {
            // A descendant may have left the group, as `timeout` does.
            for (id, ..) in usage::process_tree(self.child.id()) {
                kill(id as i32, SIGKILL);
            }
            self.child.kill().and(self.child.wait()).ok();
        }
        // A negative ID stands for the whole group.
        kill(-(self.child.id() as i32), SIGKILL);
        tell_guard(&self.guard, "ended", self.child.id()).ok();
    }
}
