//! Where bytes come from, and how long we are willing to wait for them.
//!
//! A judge may keep the pipe open after the last row, so waiting for the end of the input could
//! hang. Each read therefore says whether the maze can do without what it is asking for.

use crate::support::system;
use std::fs::File;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const BRIEFLY: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// The maze is not complete without more.
    Forever,
    /// The maze is complete, but its last line has not ended. The rest of an overlong row may be
    /// on its way, or the writer may hold the pipe open until it has our answer.
    Briefly,
    Never,
}

pub trait Source {
    /// Reads some bytes. Returns 0 at the end of the input, and when the wait runs out;
    /// the next call must then bring at least as much room.
    fn read_some(&mut self, buffer: &mut [u8], wait: Wait) -> io::Result<usize>;

    /// The regular file behind this source, if there is one.
    fn regular_file(&self) -> Option<&File> {
        None
    }
}

impl Source for &[u8] {
    fn read_some(&mut self, buffer: &mut [u8], _: Wait) -> io::Result<usize> {
        self.read(buffer)
    }
}

/// For a console, which hands over whole lines, so that a brief wait cannot last.
impl Source for io::Stdin {
    fn read_some(&mut self, buffer: &mut [u8], wait: Wait) -> io::Result<usize> {
        if wait == Wait::Never { Ok(0) } else { self.read(buffer) }
    }
}

type Chunk = io::Result<Vec<u8>>;

/// A file, pipe or terminal.
pub struct Stream {
    file: File,
    can_block: bool,
    /// A read that outlasted its wait. Its bytes come before all others.
    overdue: Option<Receiver<Chunk>>,
}

impl Stream {
    pub fn new(file: File) -> Stream {
        let can_block = !file.metadata().is_ok_and(|about| about.is_file());
        if can_block {
            system::widen_pipe(&file);
        }
        Stream { file, can_block, overdue: None }
    }

    /// The standard library has no read with a time limit, so another thread does the waiting.
    fn read_in_background(&self, room: usize) -> io::Result<Receiver<Chunk>> {
        let mut file = self.file.try_clone()?;
        let (sender, receiver) = mpsc::channel();
        let mut bytes = vec![0; room];
        thread::Builder::new().spawn(move || {
            sender.send(file.read(&mut bytes).map(|count| bytes[..count].to_vec()))
        })?;
        Ok(receiver)
    }
}

impl Source for Stream {
    fn read_some(&mut self, buffer: &mut [u8], wait: Wait) -> io::Result<usize> {
        let arrived = match (&self.overdue, wait) {
            (Some(overdue), Wait::Forever) => overdue.recv().ok(),
            (Some(overdue), _) => overdue.try_recv().ok(),
            (None, Wait::Never) if self.can_block => None,
            (None, Wait::Briefly) if self.can_block => {
                match self.read_in_background(buffer.len()) {
                    Ok(receiver) => self.overdue.insert(receiver).recv_timeout(BRIEFLY).ok(),
                    Err(_) => return self.file.read(buffer),
                }
            }
            (None, _) => return self.file.read(buffer),
        };
        let Some(chunk) = arrived else { return Ok(0) };
        self.overdue = None;
        chunk?.as_slice().read(buffer)
    }

    fn regular_file(&self) -> Option<&File> {
        (!self.can_block).then_some(&self.file)
    }
}
