//! Runs a command on one input. Whatever it does, it cannot hang us or fill our memory.

use super::capture::Capture;
use crate::error::{Error, Result};
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Output may be this much longer than twice the answer.
const SPARE_OUTPUT: usize = 8 << 20;
const KEPT_STDERR: usize = 1 << 20;

pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
}

pub enum Ending {
    Finished,
    /// With the exit status or the signal.
    Crashed(String),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
}

impl Program {
    pub fn run(&self, input: &[u8], answer_length: usize) -> Result<Run> {
        self.supervise(input, 2 * answer_length + SPARE_OUTPUT).map_err(|cause| {
            Error::new(format!("cannot run {:?}: {cause}", self.name)).hint(
                "no shell reads the command: write `-- ./a.out` or `-- python3 main.py`, unquoted",
            )
        })
    }

    fn supervise(&self, input: &[u8], most_output: usize) -> io::Result<Run> {
        let mut command = Command::new(&self.name);
        command
            .args(&self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let guard = guard_descendants(&mut command)?;
        let began = Instant::now();
        let mut child = command.spawn()?;
        let mut stdin = child.stdin.take().expect("stdin is piped");
        let input = input.to_vec();
        thread::Builder::new().spawn(move || stdin.write_all(&input))?;
        let mut stdout = Capture::of(child.stdout.take().expect("stdout is piped"), most_output)?;
        let stderr = Capture::of(child.stderr.take().expect("stderr is piped"), KEPT_STDERR)?;

        let mut ending = loop {
            match child.try_wait()? {
                _ if began.elapsed() > self.time_limit => break Ending::TimedOut,
                Some(status) => break ending_of(status),
                None if stdout.is_full() => break Ending::Flooded,
                None => nap(began),
            }
        };
        let time = began.elapsed();
        child.kill().and(child.wait())?;
        guard.map_or(Ok(()), release)?;
        let stdout = stdout.finish();
        if stdout.len() >= most_output && matches!(ending, Ending::Finished) {
            ending = Ending::Flooded;
        }
        Ok(Run { ending, time, stdout, stderr: stderr.finish() })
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
        Run { ending, time, stdout, stderr }
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    if status.success() { Ending::Finished } else { Ending::Crashed(status.to_string()) }
}

/// Puts the command in a process group whose leader kills the group when its stdin closes. That
/// happens when we release the leader, and also when we die, so no stray process outlives us.
#[cfg(unix)]
fn guard_descendants(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;
    let guard = Command::new("/bin/sh")
        .args(["-c", "trap '' TTIN TTOU; read line; kill -KILL 0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()?;
    command.process_group(guard.id() as i32);
    Ok(Some(guard))
}

#[cfg(not(unix))]
fn guard_descendants(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

/// The wait has a limit, because the command may have stopped its whole group.
fn release(mut guard: Child) -> io::Result<()> {
    drop(guard.stdin.take());
    let began = Instant::now();
    while guard.try_wait()?.is_none() && began.elapsed() < Duration::from_secs(1) {
        nap(began);
    }
    guard.kill().and(guard.wait()).map(drop)
}

/// Short at first, so that a quick run is timed closely.
fn nap(began: Instant) {
    thread::sleep((began.elapsed() / 16).min(Duration::from_millis(5)));
}
