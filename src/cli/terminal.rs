//! The process's standard streams.

use super::console;
use super::output::Output;
use crate::draw::{Glyphs, Pen};
use crate::grid::Maze;
use crate::input::{Reader, Stream};
use crate::problem::Format;
use crate::support::error::{Error, Result};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

/// Writes one message to stderr. A failure to do so is ignored, since it could not be reported.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "maze: {message}");
}

/// Reads the file, or else stdin. What `handle` writes is out before the next wait for input.
pub fn for_each_maze(
    path: Option<PathBuf>,
    format: &Format,
    handle: impl FnMut(usize, &mut Maze) -> Result<()>,
) -> Result<()> {
    let file = match &path {
        Some(path) => File::open(path).map_err(Error::unreadable(path))?,
        None => stdin().map_err(Error::unreadable("stdin".as_ref()))?,
    };
    if file.is_terminal() {
        tell("waiting for a maze: paste it with its header, such as `5 5` (see `maze --help`)");
    }
    // A failed flush leaves its bytes in the buffer, so a later write meets the failure again.
    let flush = || drop(Output.flush());
    Reader::new(&mut Stream::new(file, flush), format).for_each(handle)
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
            let _ = io::stderr().write_all(format!("\r{state}\x1b[K").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show(String::new());
    }
}

pub fn stdout_pen(glyphs: Glyphs) -> Pen {
    pen(glyphs, io::stdout().is_terminal(), console::obeys_escapes(&io::stdout()))
}

pub fn stderr_pen(glyphs: Glyphs) -> Pen {
    pen(glyphs, io::stderr().is_terminal(), console::obeys_escapes(&io::stderr()))
}

fn pen(glyphs: Glyphs, wide: bool, obeys_escapes: bool) -> Pen {
    let colour = obeys_escapes && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    Pen { glyphs, colour, wide }
}

/// As a file, so that a large input can be read in place, and on two threads.
#[cfg(unix)]
fn stdin() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn stdin() -> io::Result<File> {
    std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned().map(File::from)
}
