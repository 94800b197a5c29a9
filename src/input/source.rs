//! Gets the input's bytes: a `Source` delivers them, and a `Buffer` holds one chunk at a time.
//!
//! An online judge may keep the pipe open after the last row, so waiting for the end of the input
//! could hang. Each read therefore says how long it may wait.
//!
//! The input is never held whole. A cell takes one byte as text but one bit in the grid, so
//! reading in chunks keeps our memory at a fraction of the input's size.

use crate::support::error::{Error, Result};
use crate::support::system;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const BRIEF_WAIT: Duration = Duration::from_millis(250);

/// How long a read may wait for bytes that have not arrived yet.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// The maze is not complete without more input.
    Forever,
    /// The maze is complete, but its last line has not ended. The rest of an overlong row may be
    /// on its way, or the writer may hold the pipe open until it has our answer.
    Briefly,
    /// The bytes could only improve a warning or a check, which is not worth any delay.
    Never,
}

pub trait Source {
    /// Reads some bytes. Returns 0 at the end of the input, and when the wait times out.
    /// A read that timed out goes on in the background, so the next `buffer` must be no smaller
    /// than this one.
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

/// This is for a console. It delivers whole lines, so a brief wait for a line end never blocks.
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
    /// A background read that timed out. Its bytes must be delivered before any others.
    pending: Option<Receiver<Chunk>>,
}

impl Stream {
    pub fn new(file: File) -> Stream {
        let can_block = !file.metadata().is_ok_and(|metadata| metadata.is_file());
        if can_block {
            system::widen_pipe(&file);
        }
        Stream { file, can_block, pending: None }
    }

    /// The standard library has no read with a time limit, so another thread does the waiting.
    fn read_in_background(&self, capacity: usize) -> io::Result<Receiver<Chunk>> {
        let mut file = self.file.try_clone()?;
        let (sender, receiver) = mpsc::channel();
        let mut bytes = vec![0; capacity];
        thread::Builder::new().spawn(move || {
            sender.send(file.read(&mut bytes).map(|count| bytes[..count].to_vec()))
        })?;
        Ok(receiver)
    }
}

impl Source for Stream {
    fn read_some(&mut self, buffer: &mut [u8], wait: Wait) -> io::Result<usize> {
        if self.pending.is_none() && (wait == Wait::Forever || !self.can_block) {
            return self.file.read(buffer);
        }
        let arrived = match (&self.pending, wait) {
            (Some(pending), Wait::Forever) => pending.recv().ok(),
            // That read has already had its brief wait.
            (Some(pending), _) => pending.try_recv().ok(),
            (None, Wait::Briefly) => match self.read_in_background(buffer.len()) {
                Ok(receiver) => self.pending.insert(receiver).recv_timeout(BRIEF_WAIT).ok(),
                // With no thread to be had, waiting too long is safer than cutting a line short.
                Err(_) => return self.file.read(buffer),
            },
            (None, _) => None,
        };
        let Some(chunk) = arrived else { return Ok(0) };
        self.pending = None;
        chunk?.as_slice().read(buffer)
    }

    fn regular_file(&self) -> Option<&File> {
        if self.can_block { None } else { Some(&self.file) }
    }
}

/// A source that first does something, such as a flush of the answers, whenever a read might wait.
pub struct BeforeEachWait<'a> {
    pub source: &'a mut dyn Source,
    pub action: &'a dyn Fn(),
}

impl Source for BeforeEachWait<'_> {
    fn read_some(&mut self, buffer: &mut [u8], wait: Wait) -> io::Result<usize> {
        if self.regular_file().is_none() {
            (self.action)();
        }
        self.source.read_some(buffer, wait)
    }

    fn regular_file(&self) -> Option<&File> {
        self.source.regular_file()
    }
}

/// A typical judge's maze fits in the first chunk, so a small run allocates little.
pub const FIRST_CHUNK: usize = 4 << 10;
const FULL_CHUNK: usize = 128 << 10;
/// A refill keeps this many bytes behind the cursor, so that an error can quote its line.
pub const KEPT_BYTES: usize = 512;

/// A sliding window over the bytes of a source.
pub struct Buffer<'a> {
    source: &'a mut dyn Source,
    bytes: Vec<u8>,
    /// `bytes[cursor..end]` is unread.
    cursor: usize,
    end: usize,
    /// How many bytes of the input came before `bytes[0]`.
    dropped: u64,
    has_ended: bool,
}

impl<'a> Buffer<'a> {
    pub fn new(source: &'a mut dyn Source) -> Buffer<'a> {
        let bytes = vec![0; FIRST_CHUNK];
        Buffer { source, bytes, cursor: 0, end: 0, dropped: 0, has_ended: false }
    }

    /// The cursor's offset in the whole input.
    pub fn offset(&self) -> u64 {
        self.dropped + self.cursor as u64
    }

    /// The bytes that have arrived and have not been read yet.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.cursor..self.end]
    }

    /// The bytes that have arrived from `offset` on. It is empty if `offset` is no longer kept.
    pub fn since(&self, offset: u64) -> &[u8] {
        let behind = self.offset() - offset;
        let is_kept = behind <= KEPT_BYTES.min(self.cursor) as u64;
        if is_kept { &self.bytes[self.cursor - behind as usize..self.end] } else { &[] }
    }

    /// The start of the input, or nothing if it is no longer kept.
    pub fn opening(&self) -> &[u8] {
        if self.dropped == 0 { &self.bytes[..self.end.min(FIRST_CHUNK)] } else { &[] }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.cursor += bytes;
    }

    /// Reads more bytes from the source, and returns whether any arrived.
    pub fn refill(&mut self, wait: Wait) -> Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        if self.end == self.bytes.len() {
            // The buffer is full, so slide the kept and the unread bytes to its front.
            let to_drop = self.cursor.saturating_sub(KEPT_BYTES);
            self.bytes.copy_within(to_drop..self.end, 0);
            self.dropped += to_drop as u64;
            (self.cursor, self.end) = (self.cursor - to_drop, self.end - to_drop);
            self.bytes.resize(self.bytes.len().max(self.end + FULL_CHUNK), 0);
        }
        let count = self.source.read_some(&mut self.bytes[self.end..], wait).map_err(unreadable)?;
        self.end += count;
        self.has_ended = count == 0 && wait == Wait::Forever;
        Ok(count > 0)
    }

    /// The regular file that is being read, and the cursor's offset in it.
    pub fn file_and_offset(&self) -> Option<(&File, u64)> {
        let mut file = self.source.regular_file()?;
        Some((file, file.stream_position().ok()?.checked_sub(self.unread().len() as u64)?))
    }

    /// Like `advance`, for bytes that the parallel reader took directly from the file.
    pub fn advance_in_file(&mut self, bytes: usize) -> Result<()> {
        if bytes > 0
            && let Some((mut file, offset)) = self.file_and_offset()
        {
            file.seek(SeekFrom::Start(offset + bytes as u64)).map_err(unreadable)?;
            self.dropped = self.offset() + bytes as u64;
            (self.cursor, self.end) = (0, 0);
        }
        Ok(())
    }
}

fn unreadable(cause: io::Error) -> Error {
    Error::new(format!("cannot read the input: {cause}"))
}
