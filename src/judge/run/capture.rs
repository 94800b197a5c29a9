//! The start of what comes through a pipe. A thread reads it, and drops all that is past a limit.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// How long a pipe may stay open after the command is gone.
const GRACE: Duration = Duration::from_millis(200);

pub struct Capture {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    limit: usize,
}

impl Capture {
    pub fn of<P: Read + Send + 'static>(mut pipe: P, limit: usize) -> io::Result<Capture> {
        let (sender, chunks) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut kept = (&mut pipe).take(limit as u64);
            let mut chunk: [u8; 1 << 14] = [0; 1 << 14];
            while let Ok(count @ 1..) = kept.read(&mut chunk)
                && sender.send(chunk[..count].to_vec()).is_ok()
            {}
            drop(sender);
            io::copy(&mut pipe, &mut io::sink())
        })?;
        Ok(Capture { chunks, bytes: Vec::new(), limit })
    }

    pub fn is_full(&mut self) -> bool {
        self.chunks.try_iter().for_each(|chunk| self.bytes.extend(chunk));
        self.bytes.len() >= self.limit
    }

    pub fn finish(mut self) -> String {
        let deadline = Instant::now() + GRACE;
        while let Ok(chunk) =
            self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.bytes.extend(chunk);
        }
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}
