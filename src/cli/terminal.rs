//! The process's standard streams.

use crate::error::{Error, Result};
use crate::input::Stream;
use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};

/// One line on stderr. If even that cannot be written, there is nobody left to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "maze: {message}");
}

/// Opens FILE; no FILE, or `-`, is stdin.
pub fn open_input(path: Option<&OsStr>) -> Result<Stream> {
    let path: Option<&OsStr> = path.filter(|path: &&OsStr| *path != "-");
    let file: File = path.map_or_else(stdin, File::open).map_err(|cause: io::Error| {
        Error::new(format!("cannot read {:?}: {cause}", path.unwrap_or("stdin".as_ref())))
    })?;
    if file.is_terminal() {
        tell("waiting for a maze: paste `R C` and then R rows (`maze --help` tells more)");
    }
    Ok(Stream::new(file))
}

#[cfg(unix)]
fn stdin() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn stdin() -> io::Result<File> {
    std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned().map(File::from)
}
