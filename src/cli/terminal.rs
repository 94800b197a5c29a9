//! The process's standard streams.

use super::console;
use super::output::Output;
use crate::draw::{Glyphs, Pen};
use crate::input::Stream;
use crate::support::error::{Error, Result};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

/// Writes one message to stderr. A failure to do so is ignored, since it could not be reported.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "maze: {message}");
}

/// The file, or else stdin. What has been written is out before the next wait for input.
pub fn open_input(path: Option<PathBuf>) -> Result<Stream> {
    let file = match &path {
        Some(path) => File::open(path).map_err(Error::unreadable(path))?,
        None => stdin().map_err(Error::unreadable("stdin".as_ref()))?,
    };
    if file.is_terminal() {
        tell("waiting for a maze: paste it with its header, such as `5 5` (see `maze --help`)");
    }
    Ok(Stream::new(file, flush_answers))
}

/// A failed flush leaves its bytes in the buffer, so a later write meets the failure again.
fn flush_answers() {
    let _ = Output.flush();
}

/// One line of stderr that is rewritten as work goes on, on a terminal only, and then cleared.
pub struct Progress {
    is_shown: bool,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { is_shown: console::obeys_escapes(&io::stderr()) }
    }

    pub fn show(&self, state: String) {
        if self.is_shown {
            // `\r` goes back to the start of the line, and the escape code erases the rest of it.
            let line = format!("\r{state}\x1b[K");
            let _ = io::stderr().write_all(line.as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show(String::new());
    }
}

pub fn stdout_pen(glyphs: Glyphs) -> Pen {
    let stdout = io::stdout();
    let colour = console::obeys_escapes(&stdout) && user_allows_colour();
    Pen { glyphs, colour, wide: stdout.is_terminal() }
}

pub fn stderr_pen(glyphs: Glyphs) -> Pen {
    let stderr = io::stderr();
    let colour = console::obeys_escapes(&stderr) && user_allows_colour();
    Pen { glyphs, colour, wide: stderr.is_terminal() }
}

/// By convention, any value of `NO_COLOR` but an empty one turns colour off.
fn user_allows_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Stdin as a file, so that a large input can be read in place, and on two threads.
#[cfg(unix)]
fn stdin() -> io::Result<File> {
    use std::os::fd::AsFd;
    let descriptor = io::stdin().as_fd().try_clone_to_owned()?;
    Ok(File::from(descriptor))
}

#[cfg(windows)]
fn stdin() -> io::Result<File> {
    use std::os::windows::io::AsHandle;
    let handle = io::stdin().as_handle().try_clone_to_owned()?;
    Ok(File::from(handle))
}
