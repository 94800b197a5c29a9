//! A command and all that it starts, on Unix. Dropping it ends them.
//!
//! The command joins the process group of a guard, which kills the group when its stdin closes.
//! That happens when we drop it, and also when we die, so no stray process outlives us.

use super::usage::{self, Meter};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::{env, thread, time};

const GUARD: &str = "trap '' TTIN TTOU; echo; read line; kill -KILL 0";
/// The user's words are arguments of this script, and never part of it.
const WITH_STACK: &str =
    r#"ulimit -s "$1" 2>/dev/null || ulimit -s "$(ulimit -H -s)"; shift; exec "$@""#;

pub struct Process {
    pub child: Child,
    guard: Child,
    meter: Meter,
    has_ended: bool,
}

impl Process {
    pub fn start(words: &[OsString], input: File, stack_bytes: u64) -> io::Result<Process> {
        find(&words[0])?;
        let mut guard =
            shell(GUARD).stdin(Stdio::piped()).stdout(Stdio::piped()).process_group(0).spawn()?;
        // The guard prints a line when it has started, and by then its group exists.
        guard.stdout.take().expect("stdout is piped").read_exact(&mut [0])?;
        let mut command = shell(WITH_STACK);
        command.arg((stack_bytes / 1024).to_string()).args(words).process_group(guard.id() as i32);
        command.env_remove(super::program::UNBUFFERED_PYTHON);
        let child = command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        Ok(Process { meter: Meter::new(child.id()), child, guard, has_ended: false })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.meter.try_wait()?;
        self.has_ended = status.is_some();
        Ok(status)
    }

    pub fn peak_memory(&self) -> u64 {
        self.meter.peak
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.has_ended {
            // A descendant may have left the group, as `timeout` does.
            let process_tree =
                usage::process_tree(self.child.id()).into_iter().map(|(id, _)| id.to_string());
            shell(r#"kill -KILL "$@""#).args(process_tree).status().ok();
            self.child.kill().and(self.child.wait()).ok();
        }
        drop(self.guard.stdin.take());
        // The wait has a limit, because the command may have stopped its whole group.
        let began = time::Instant::now();
        while matches!(self.guard.try_wait(), Ok(None)) && began.elapsed().as_secs() < 1 {
            thread::sleep(time::Duration::from_micros(100));
        }
        self.guard.kill().and(self.guard.wait()).ok();
    }
}

/// A process that removes a folder when its stdin closes, which happens even if we are killed.
pub struct Cleaner(Child);

impl Cleaner {
    pub fn of(folder: &Path) -> io::Result<Cleaner> {
        let mut command = shell(r#"read line; rm -rf -- "$1""#);
        // In a process group of its own, it does not get the terminal's Ctrl-C.
        command
            .arg(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .process_group(0)
            .spawn()
            .map(Cleaner)
    }
}

impl Drop for Cleaner {
    /// `wait` closes its stdin first.
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

fn shell(script: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script, "sh"]).stderr(Stdio::null());
    command
}

/// The shell would report a missing command as an exit status, which looks like a crash.
fn find(name: &OsStr) -> io::Result<()> {
    if name.as_encoded_bytes().contains(&b'/') {
        Path::new(name).metadata()?;
        return is_executable(name.as_ref())
            .then_some(())
            .ok_or(ErrorKind::PermissionDenied.into());
    }
    let folders = env::var_os("PATH").unwrap_or("/bin:/usr/bin".into());
    let is_found = env::split_paths(&folders).any(|folder| is_executable(&folder.join(name)));
    is_found.then_some(()).ok_or(io::Error::other("there is no such command"))
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|about| about.is_file() && about.permissions().mode() & 0o111 != 0)
}
