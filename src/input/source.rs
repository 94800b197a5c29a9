//! Where bytes come from, and how long we are willing to wait for them.

use std::fs::File;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, Sender};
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
    /// Reads some bytes. Returns 0 at the end of the input, and when the wait runs out.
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

type Byte = Option<io::Result<u8>>;

/// A file, pipe or terminal.
pub struct Stream {
    file: File,
    can_block: bool,
    /// A read that outlasted its wait. Its byte comes before all others.
    overdue: Option<Receiver<Byte>>,
}

impl Stream {
    pub fn new(file: File) -> Stream {
        let can_block: bool =
            !file.metadata().is_ok_and(|about: std::fs::Metadata| about.is_file());
        Stream { file, can_block, overdue: None }
    }

    /// The standard library has no read with a time limit, so another thread does the waiting.
    fn read_in_background(&self) -> io::Result<Receiver<Byte>> {
        let mut file: File = self.file.try_clone()?;
        let (sender, receiver): (Sender<Byte>, Receiver<Byte>) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut byte: [u8; 1] = [0];
            let read: io::Result<usize> = file.read(&mut byte);
            sender.send(read.map(|count: usize| (count == 1).then_some(byte[0])).transpose())
        })?;
        Ok(receiver)
    }
}

impl Source for Stream {
    fn read_some(&mut self, buffer: &mut [u8], wait: Wait) -> io::Result<usize> {
        let arrived: Option<Byte> = match (&self.overdue, wait) {
            (Some(overdue), Wait::Forever) => overdue.recv().ok(),
            (Some(overdue), _) => overdue.try_recv().ok(),
            (None, Wait::Never) if self.can_block => None,
            (None, Wait::Briefly) if self.can_block => match self.read_in_background() {
                Ok(receiver) => self.overdue.insert(receiver).recv_timeout(BRIEFLY).ok(),
                Err(_) => return self.file.read(buffer),
            },
            (None, _) => return self.file.read(buffer),
        };
        let Some(Some(byte)) = arrived else { return Ok(0) };
        self.overdue = None;
        buffer[0] = byte?;
        Ok(1)
    }

    fn regular_file(&self) -> Option<&File> {
        (!self.can_block).then_some(&self.file)
    }
}
