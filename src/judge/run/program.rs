//! Runs a command on one input. Whatever it does, it cannot hang us or fill our memory.
//!
//! Threads drain its output, so it never blocks on a full pipe. Meanwhile we look at the clock and
//! at its memory every few milliseconds, and end it when either is over the limit.

use super::capture::Capture;
use super::java;
use super::process::Process;
use super::workspace::Workspace;
use crate::problem::Constraints;
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

/// Output may be this much longer than twice the answer.
const SPARE_OUTPUT: usize = 8 << 20;
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(4);
const KEPT_STDERR: usize = 1 << 20;
/// These two apply if the problem has no memory limit. Few judges allow more.
const USUAL_MEMORY: u64 = 1024 << 20;
const USUAL_STACK: u64 = 256 << 20;

/// Many containers set this variable, and judges do not. It makes `print` several times slower.
const UNBUFFERED_PYTHON: &str = "PYTHONUNBUFFERED";

pub struct Program<'a> {
    pub words: Vec<OsString>,
    /// What the compiler printed.
    pub warnings: String,
    pub(super) constraints: &'a Constraints,
    pub(super) workspace: &'a Workspace,
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    Finished,
    /// With the exit status or the signal.
    Crashed(String),
    TimedOut,
    /// With the limit, in bytes.
    OutOfMemory(u64),
    TooMuchOutput,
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

impl Program<'_> {
    pub(super) fn stack_bytes(&self) -> u64 {
        self.constraints.memory_limit.unwrap_or(USUAL_STACK)
    }

    /// A JVM takes much memory for itself, so judges limit only its heap.
    pub fn is_java(&self) -> bool {
        Path::new(&self.words[0]).file_stem().is_some_and(|name| name == "java")
    }

    fn max_memory(&self) -> u64 {
        self.constraints.memory_limit.unwrap_or(USUAL_MEMORY)
    }

    pub fn run(&self, input: &[u8], answer_length: usize) -> Result<Run> {
        self.supervise(input, 2 * answer_length + SPARE_OUTPUT).map_err(|cause| {
            Error::new(format!("cannot run {:?}: {cause}", self.words[0]))
                .hint("no shell reads the command: write `-- ./a.out` or `-- main.cpp`, unquoted")
        })
    }

    fn supervise(&self, input: &[u8], max_output: usize) -> io::Result<Run> {
        let (mut command, mut max_resident) = (Command::new(&self.words[0]), self.max_memory());
        if self.is_java() {
            command.args(java::options(self.max_memory(), self.stack_bytes()));
            max_resident += USUAL_MEMORY;
        }
        command.args(&self.words[1..]).env_remove(UNBUFFERED_PYTHON);
        command.stdin(self.workspace.file_of(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process::start(command, self.stack_bytes(), &self.workspace.guard)?;
        let began = Instant::now();
        let mut stdout =
            Capture::of(process.child.stdout.take().expect("stdout is piped"), max_output)?;
        let stderr =
            Capture::of(process.child.stderr.take().expect("stderr is piped"), KEPT_STDERR)?;

        let (ending, time) = loop {
            let status = process.try_wait()?;
            let time = began.elapsed();
            let ending = match status {
                _ if process.peak_memory > max_resident => Ending::OutOfMemory(self.max_memory()),
                _ if time > self.constraints.time_limit => Ending::TimedOut,
                Some(status) if status.success() => Ending::Finished,
                Some(status) => Ending::Crashed(status.to_string()),
                None if stdout.is_full() => Ending::TooMuchOutput,
                None => {
                    // The pauses are short at first, so that a quick run is timed closely.
                    thread::sleep((time / 16).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
                    continue;
                }
            };
            break (ending, time);
        };
        let memory = process.peak_memory;
        // Dropping it ends the command, which closes the pipes that `finish` waits for.
        drop(process);
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        let heap_ran_out = self.is_java() && stderr.contains("java.lang.OutOfMemoryError");
        let ending = match ending {
            // A quick program can fill the buffer and exit between two of our looks.
            Ending::Finished if stdout.len() >= max_output => Ending::TooMuchOutput,
            Ending::Crashed(_) if heap_ran_out => Ending::OutOfMemory(self.max_memory()),
            _ => ending,
        };
        Ok(Run { ending, time, memory, stdout, stderr })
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
