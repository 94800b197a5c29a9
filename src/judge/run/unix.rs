//! A command and all that it starts, on Unix. Dropping it ends them.
//!
//! Each run has a process group of its own, so one signal ends it with its children. The standard
//! library can neither signal a group nor set the size of a stack, hence the `unsafe`.

#![allow(unsafe_code)]

pub use super::guard::Guard;

use super::{guard, process_tree, usage};
use std::io::{self, PipeWriter};
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command, ExitStatus};
use std::time::{Duration, Instant};

const SIGKILL: i32 = 9;
const RLIMIT_STACK: i32 = 3;
/// We do not look at a younger process. Most runs end sooner, and a look would cost a tenth of
/// their time. Nor can so young a process have touched more than a few megabytes.
const AGE_FOR_FIRST_LOOK: Duration = Duration::from_millis(2);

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

pub struct Process {
    child: Child,
    began: Instant,
    /// In bytes, of the largest process.
    pub peak_memory: u64,
    /// The processor time of them all.
    pub time: Duration,
    guard_pipe: PipeWriter,
    has_ended: bool,
}

impl Process {
    pub fn start(mut command: Command, stack_bytes: u64, guard: &Guard) -> io::Result<Process> {
        let guard_pipe = guard.open_pipe()?;
        let childs_pipe = guard_pipe.try_clone()?;
        let prepare = move || {
            set_stack_size(stack_bytes);
            // The child reports itself, so that it never runs without the guard knowing.
            guard::tell(&childs_pipe, guard::STARTED, process::id())
        };
        // SAFETY: `prepare` runs between fork and exec, and neither allocates nor takes a lock.
        unsafe { command.pre_exec(prepare) };
        // 0 asks for a new group, whose ID is that of the child.
        let child = command.process_group(0).spawn()?;
        Ok(Process {
            child,
            began: Instant::now(),
            peak_memory: 0,
            time: Duration::ZERO,
            guard_pipe,
            has_ended: false,
        })
    }

    /// Brings `peak_memory` and `time` up to date, and returns the exit status if it has ended.
    /// After that, it must not be called again.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let Some(exit) = usage::try_wait(self.child.id())? else {
            if self.began.elapsed() > AGE_FOR_FIRST_LOOK {
                self.look_at_tree();
            }
            return Ok(None);
        };
        self.has_ended = true;
        self.time = self.time.max(exit.time);
        if let Some(bytes) = exit.peak_memory {
            self.peak_memory = self.peak_memory.max(bytes);
        }
        Ok(Some(exit.status))
    }

    fn look_at_tree(&mut self) {
        let mut total_time = Duration::ZERO;
        for member in process_tree::of(self.child.id()) {
            self.peak_memory = self.peak_memory.max(member.memory);
            total_time += member.time;
        }
        self.time = self.time.max(total_time);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let id = self.child.id();
        if !self.has_ended {
            // A descendant may have left the group, as `timeout` does.
            for member in process_tree::of(id) {
                kill(member.id as i32, SIGKILL);
            }
            self.child.kill().ok();
            self.child.wait().ok();
        }
        // A negative ID stands for the whole group.
        kill(-(id as i32), SIGKILL);
        guard::tell(&self.guard_pipe, guard::ENDED, id).ok();
    }
}

/// Sets the stack of the calling process to `bytes`, or to the most that the system allows.
fn set_stack_size(bytes: u64) {
    let mut current = Limit { soft: 0, hard: 0 };
    getrlimit(RLIMIT_STACK, &mut current);
    let allowed = bytes.min(current.hard as u64) as usize;
    setrlimit(RLIMIT_STACK, &Limit { soft: allowed, hard: allowed });
}
