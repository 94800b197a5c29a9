//! The process's standard streams.

use crate::draw::{Glyphs, Pen};
use crate::error::{Error, Result};
use crate::grid::{Maze, Size};
use crate::input::{Reader, Source, Stream};
use crate::problem::Format;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::Command;

/// One message on stderr. If even that cannot be written, there is nobody left to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "maze: {message}");
}

/// Reads the file, or else stdin. What `handle` writes is out before the next wait for input.
pub fn for_each_maze(
    path: Option<PathBuf>,
    format: &Format,
    out: &mut dyn Write,
    mut handle: impl FnMut(usize, Maze, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let file = match &path {
        Some(path) => File::open(path).map_err(Error::unreadable(path))?,
        None => stdin().map_err(Error::unreadable("stdin".as_ref()))?,
    };
    if file.is_terminal() {
        tell("waiting for a maze: paste it with its header, such as `5 5` (see `maze --help`)");
    }
    let mut stream = Stream::new(file);
    let may_wait = stream.regular_file().is_none();
    let mut reader = Reader::new(&mut stream, format);
    reader.for_each(|case, maze| {
        handle(case, maze, out)?;
        Ok(if may_wait { out.flush() } else { Ok(()) }?)
    })?;
    if let Some(warning) = reader.surplus() {
        out.flush()?;
        tell(format!("warning: {warning}"));
    }
    Ok(())
}

/// One line of stderr that is rewritten as work goes on, on a terminal only, and then cleared.
pub struct Progress {
    is_shown: bool,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { is_shown: io::stderr().is_terminal() }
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

/// How to draw on a stream.
pub fn pen(stream: &impl IsTerminal, glyphs: Glyphs) -> Pen {
    let wide = stream.is_terminal();
    let colour = wide && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    Pen { glyphs, colour, wide }
}

/// The lines and columns of the terminal on stdout. The standard library cannot tell; `stty` can.
pub fn window() -> Size {
    let measure = || -> Option<Size> {
        let reply = Command::new("stty").arg("size").stdin(io::stdout()).output().ok()?;
        let (rows, cols) = str::from_utf8(&reply.stdout).ok()?.trim().split_once(' ')?;
        Some(Size { rows: rows.parse().ok()?, cols: cols.parse().ok()? })
    };
    measure().filter(|size| size.cells() > 0).unwrap_or(Size { rows: 24, cols: 80 })
}

#[cfg(unix)]
fn stdin() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn stdin() -> io::Result<File> {
    std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned().map(File::from)
}
