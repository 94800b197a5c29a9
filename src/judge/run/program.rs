//! Runs a command on one input. Whatever it does, it cannot hang us or fill our memory.
//!
//! As on a judge, its input and output are files. Every few milliseconds we look at its processor
//! time, its memory, its output and the clock, and end it when one of them is over the limit.

use super::java;
use super::process::Process;
use super::workspace::Workspace;
use crate::problem::Limits;
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

/// Output may be this much longer than twice the answer.
const SPARE_OUTPUT: u64 = 8 << 20;
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(4);
const KEPT_STDERR: u64 = 1 << 20;
/// These two apply if the problem has no memory limit. Few judges allow more.
const USUAL_MEMORY: u64 = 1024 << 20;
const USUAL_STACK: u64 = 256 << 20;

/// Many containers set this variable, and judges do not. It makes `print` several times slower.
const UNBUFFERED_PYTHON: &str = "PYTHONUNBUFFERED";

pub struct Program<'a> {
    pub words: Vec<OsString>,
    pub(super) environment: Vec<(&'static str, String)>,
    /// With the judge's allowance for its language.
    pub(super) limits: Limits,
    /// Whether each run is in a new, empty folder, where it cannot overwrite the user's files. A
    /// command of several words is not, since they may be relative paths.
    pub(super) has_own_folder: bool,
    pub(super) workspace: &'a Workspace,
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    Finished,
    /// With the exit status or the signal. `None` if our own solver refused the input.
    Crashed(Option<ExitStatus>),
    TimedOut,
    /// With the limit, in bytes.
    OutOfMemory(u64),
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    /// The processor time of all its threads and children.
    pub time: Duration,
    /// A run can finish later than this only if the judge's allowance for its language is unknown.
    pub time_limit: Duration,
    /// The peak, in bytes.
    pub memory: u64,
    pub stdout: String,
    pub stderr: String,
    /// False proves little: a program can also map its input, or open `/dev/stdin` again.
    pub has_read_input: bool,
}

impl<'a> Program<'a> {
    pub(super) fn new(words: Vec<OsString>, limits: Limits, workspace: &'a Workspace) -> Self {
        let has_own_folder = words.len() == 1;
        Program { words, environment: Vec::new(), limits, has_own_folder, workspace }
    }

    pub(super) fn stack_bytes(&self) -> u64 {
        self.limits.memory.unwrap_or(USUAL_STACK)
    }

    /// A JVM takes much memory for itself, so judges limit only its heap.
    pub fn is_java(&self) -> bool {
        Path::new(&self.words[0]).file_stem().is_some_and(|name| name == "java")
    }

    fn max_memory(&self) -> u64 {
        self.limits.memory.unwrap_or(USUAL_MEMORY)
    }

    pub fn run(&self, input: &[u8], answer_length: usize) -> Result<Run> {
        self.run_with(&[], input, answer_length)
    }

    /// The `extra` words are added to its command.
    pub fn run_with(&self, extra: &[OsString], input: &[u8], answer_length: usize) -> Result<Run> {
        self.supervise(extra, input, 2 * answer_length as u64 + SPARE_OUTPUT).map_err(|cause| {
            let hint = if Path::new(&self.words[0]).is_file() {
                "only .c, .cpp, .rs, .py and .java are built for you; name an interpreter, as in `-- node main.js`, or an executable, as in `-- ./a.out`"
            } else {
                "no shell reads the command: write `-- ./a.out` or `-- main.cpp`, unquoted"
            };
            Error::new(format!("cannot run {:?}: {cause}", self.words[0])).hint(hint)
        })
    }

    fn supervise(&self, arguments: &[OsString], input: &[u8], max_output: u64) -> io::Result<Run> {
        let (mut command, mut max_resident) = (Command::new(&self.words[0]), self.max_memory());
        if self.is_java() {
            command.args(java::options(self.max_memory(), self.stack_bytes()));
            max_resident += USUAL_MEMORY;
        }
        command.args(&self.words[1..]).args(arguments);
        command.env_remove(UNBUFFERED_PYTHON).envs(self.environment.clone());
        let folder = self.workspace.unused_path();
        if self.has_own_folder {
            fs::create_dir(&folder)?;
            command.current_dir(&folder).env("PWD", &folder);
        }
        let [stdin, stdout, stderr] = [input, b"", b""].map(|text| self.workspace.file_of(text));
        let (mut stdin, stdout, stderr) = (stdin?, stdout?, stderr?);
        command.stdin(stdin.reader.try_clone()?);
        command.stdout(stdout.writer).stderr(stderr.writer.try_clone()?);
        let mut process = Process::start(command, self.stack_bytes(), &self.workspace.guard)?;
        let began = Instant::now();

        let mut ending = loop {
            let status = process.try_wait()?;
            let clock = began.elapsed();
            // A flood of debugging output must not fill the disk.
            if stderr.reader.metadata()?.len() > KEPT_STDERR {
                stderr.writer.set_len(KEPT_STDERR)?;
            }
            break match status {
                _ if stdout.reader.metadata()?.len() > max_output => Ending::TooMuchOutput,
                _ if process.peak_memory > max_resident => Ending::OutOfMemory(self.max_memory()),
                _ if process.time > self.limits.most_time() => Ending::TimedOut,
                Some(status) if status.success() => Ending::Finished,
                Some(status) => Ending::Crashed(Some(status)),
                None if clock > self.limits.clock_time() => Ending::TimedOut,
                None => {
                    // The pauses are short at first, so that a quick run is not kept waiting.
                    thread::sleep((clock / 16).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
                    continue;
                }
            };
        };
        let (time, memory) = (process.time, process.peak_memory);
        drop(process);
        fs::remove_dir_all(folder).ok();
        let stdout = text_of(stdout.reader, max_output)?;
        let stderr = text_of(stderr.reader, KEPT_STDERR)?;
        let heap_ran_out = self.is_java() && stderr.contains("java.lang.OutOfMemoryError");
        if heap_ran_out && matches!(ending, Ending::Crashed(_)) {
            ending = Ending::OutOfMemory(self.max_memory());
        }
        let (time_limit, has_read_input) = (self.limits.time, stdin.reader.stream_position()? > 0);
        Ok(Run { ending, time, time_limit, memory, stdout, stderr, has_read_input })
    }
}

fn text_of(file: File, max_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

impl Run {
    /// Our own solver, timed by the clock.
    pub fn in_process(time_limit: Duration, solve: impl FnOnce() -> Result<String>) -> Run {
        let began = Instant::now();
        let outcome = solve();
        let time = began.elapsed();
        let ending = if time > time_limit { Ending::TimedOut } else { Ending::Finished };
        let (ending, stdout, stderr) = match outcome {
            Ok(answers) => (ending, answers, String::new()),
            Err(error) => (Ending::Crashed(None), String::new(), error.to_string()),
        };
        Run { ending, time, time_limit, memory: 0, stdout, stderr, has_read_input: true }
    }
}
