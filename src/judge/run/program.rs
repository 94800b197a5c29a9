//! Runs a command on one input. Whatever it does, it cannot hang us or fill our memory.
//!
//! Threads drain its output, so it never blocks on a full pipe. Meanwhile we look at the clock and
//! at its memory every few milliseconds, and end it when either is over the limit.

use super::capture::Capture;
use super::process::Process;
use super::scratch::Scratch;
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::time::{Duration, Instant};
use std::{io, thread};

/// Output may be this much longer than twice the answer.
const SPARE_OUTPUT: usize = 8 << 20;
const KEPT_STDERR: usize = 1 << 20;
/// With no memory limit: the most that any common judge allows, and the stack that most give.
const USUAL_MEMORY: u64 = 1024 << 20;
const USUAL_STACK: u64 = 256 << 20;

pub struct Program {
    pub words: Vec<OsString>,
    pub(super) time_limit: Duration,
    /// In bytes.
    pub(super) memory_limit: Option<u64>,
    pub(super) scratch: Scratch,
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    Finished,
    /// With the exit status or the signal.
    Crashed(String),
    TimedOut,
    /// Over so many bytes.
    OutOfMemory(u64),
    Flooded,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    /// The peak, in bytes.
    pub memory: u64,
    pub stdout: String,
    pub stderr: String,
}

impl Program {
    pub(super) fn stack_bytes(&self) -> u64 {
        self.memory_limit.unwrap_or(USUAL_STACK)
    }

    pub(super) fn most_memory(&self) -> u64 {
        self.memory_limit.unwrap_or(USUAL_MEMORY)
    }

    /// It gets `patience` times the time limit.
    pub fn run(&self, input: &[u8], answer_length: usize, patience: u32) -> Result<Run> {
        self.supervise(
            input,
            2 * answer_length + SPARE_OUTPUT,
            self.time_limit.saturating_mul(patience),
        )
        .map_err(|cause| {
            Error::new(format!("cannot run {:?}: {cause}", self.words[0]))
                .hint("no shell reads the command: write `-- ./a.out` or `-- main.cpp`, unquoted")
        })
    }

    fn supervise(&self, input: &[u8], most_output: usize, time_limit: Duration) -> io::Result<Run> {
        let mut process =
            Process::start(&self.words, self.scratch.file_of(input)?, self.stack_bytes())?;
        let began = Instant::now();
        let mut stdout =
            Capture::of(process.child.stdout.take().expect("stdout is piped"), most_output)?;
        let stderr =
            Capture::of(process.child.stderr.take().expect("stderr is piped"), KEPT_STDERR)?;

        let ending = loop {
            match process.try_wait()? {
                _ if process.peak_memory() > self.most_memory() => {
                    break Ending::OutOfMemory(self.most_memory());
                }
                _ if began.elapsed() > time_limit => break Ending::TimedOut,
                Some(status) if status.success() => break Ending::Finished,
                Some(status) => break Ending::Crashed(status.to_string()),
                None if stdout.is_full() => break Ending::Flooded,
                // Short at first, so that a quick run is timed closely.
                None => thread::sleep(
                    (began.elapsed() / 16)
                        .clamp(Duration::from_micros(200), Duration::from_millis(4)),
                ),
            }
        };
        let (time, memory) = (began.elapsed(), process.peak_memory());
        drop(process);
        let stdout = stdout.finish();
        let ending = if stdout.len() >= most_output && ending == Ending::Finished {
            Ending::Flooded
        } else {
            ending
        };
        Ok(Run { ending, time, memory, stdout, stderr: stderr.finish() })
    }
}

impl Run {
    /// Our own solver, judged like any other.
    pub fn in_process(time_limit: Duration, solve: impl FnOnce() -> Result<String>) -> Run {
        let began = Instant::now();
        let outcome = solve();
        let time = began.elapsed();
        let (ending, stdout, stderr) = match outcome {
            Ok(answers) if time > time_limit => (Ending::TimedOut, answers, String::new()),
            Ok(answers) => (Ending::Finished, answers, String::new()),
            Err(error) => {
                (Ending::Crashed("the input is refused".into()), String::new(), error.to_string())
            }
        };
        Run { ending, time, memory: 0, stdout, stderr }
    }
}
