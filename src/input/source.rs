//! Where the input's bytes come from: memory, a file, a pipe or a terminal.

use crate::support::pipe;
use std::fs::File;
use std::io::{self, IsTerminal, Read};

pub trait Source: Read {
    /// Whether a read would return at once, with bytes or with the end of the input.
    fn is_ready(&self) -> bool {
        true
    }

    /// The regular file behind this source, if there is one.
    fn regular_file(&self) -> Option<&File> {
        None
    }
}

impl Source for &[u8] {}

/// A file, pipe or terminal.
pub struct Stream {
    file: File,
    can_block: bool,
    /// Runs before each read that may block, so that the earlier answers can be flushed.
    before_wait: fn(),
}

impl Stream {
    pub fn new(file: File, before_wait: fn()) -> Stream {
        let can_block = !file.metadata().is_ok_and(|metadata| metadata.is_file());
        if can_block {
            pipe::widen(&file);
        }
        Stream { file, can_block, before_wait }
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.can_block {
            (self.before_wait)();
        }
        // A Windows console gives a file bytes in its own code page. `Stdin` asks it for Unicode.
        if cfg!(windows) && self.file.is_terminal() {
            return io::stdin().read(buffer);
        }
        self.file.read(buffer)
    }
}

impl Source for Stream {
    fn is_ready(&self) -> bool {
        !self.can_block || pipe::is_ready(&self.file)
    }

    fn regular_file(&self) -> Option<&File> {
        if self.can_block { None } else { Some(&self.file) }
    }
}
