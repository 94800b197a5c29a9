//! A shell that cleans up after us, on Unix: it ends the runs that are left, and removes a folder.
//!
//! Ctrl-C ends us without running `drop`. But however we end, our pipe to the shell closes.

use std::io::{self, PipeWriter, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// It keeps a list of the process groups that are running, such as " 71 85 ", until its stdin
/// closes. To take a group out, it joins the text before the group to the text after it.
const SCRIPT: &str = r#"groups=' '
    while read event group; do case $event in
        +) groups="$groups$group " ;;
        -) groups="${groups%% $group *} ${groups#* $group }" ;;
    esac; done
    for group in $groups; do kill -s KILL -- "-$group"; done
    rm -rf -- "$1""#;
/// The events. A shell reads its input one byte at a time, so they are as short as can be.
pub const STARTED: &str = "+";
pub const ENDED: &str = "-";
/// Room for a line such as "+ 4294967295".
const LINE_BYTES: usize = 32;

pub struct Guard {
    shell: Child,
}

impl Guard {
    pub fn of(folder: &Path) -> io::Result<Guard> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", SCRIPT, "sh"]).arg(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a process group of its own, it does not get the terminal's Ctrl-C.
        command.process_group(0);
        Ok(Guard { shell: command.spawn()? })
    }

    /// A pipe on which to `tell` the guard of a run.
    pub fn open_pipe(&self) -> io::Result<PipeWriter> {
        let stdin = self.shell.stdin.as_ref().expect("stdin is piped");
        let mut pipe = PipeWriter::from(stdin.as_fd().try_clone_to_owned()?);
        // If the guard is gone, this fails now. A child's failed write would look like a crash.
        pipe.write_all(b"\n")?;
        Ok(pipe)
    }
}

impl Drop for Guard {
    /// `wait` closes the shell's stdin first.
    fn drop(&mut self) {
        self.shell.wait().ok();
    }
}

/// Sends the guard a line in one write, so that lines from parallel runs cannot mix. It must not
/// allocate, since a child calls it between fork and exec.
pub fn tell(mut pipe: &PipeWriter, event: &str, group: u32) -> io::Result<()> {
    let mut line = io::Cursor::new([0; LINE_BYTES]);
    writeln!(line, "{event} {group}")?;
    let length = line.position() as usize;
    pipe.write_all(&line.get_ref()[..length])
}
