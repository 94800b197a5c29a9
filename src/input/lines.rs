//! Hands out the input a line at a time, as text, and counts the lines.
//!
//! A judge may keep the pipe open after a last row that has no line end. So whoever asks for a line
//! also says how much of it is enough, and gets that much if the rest has not arrived.
//! A part is enough only if it is read the same way whatever follows it; see `pause`.

use super::buffer::Buffer;
use super::source::Source;
use crate::support::error::{Error, NOT_UTF8_HINT, Result};
use crate::support::symbol::{is_blank, is_line_end};
use crate::support::wording::excerpt;
use std::fmt::Display;

/// A longer line, such as a whole maze on one line, is handed out in parts.
const LONG_LINE: usize = 1 << 20;
/// So many bytes at a time are decoded in the search for a line end.
const LONGEST_PIECE: usize = 64;
/// In UTF-8, a character takes up to this many bytes.
const LONGEST_CHARACTER: usize = 4;
/// Endless input that holds no maze must not keep us reading.
const MAX_BYTES_WITHOUT_A_ROW: usize = 16 << 20;

pub struct Lines<'a> {
    buffer: Buffer<'a>,
    line: Line,
    /// The number of the current line, counted from 1.
    pub number: usize,
    /// How many CRs came just before the unread bytes. Each ends a line, unless an LF follows them.
    carriage_returns: usize,
    bytes_since_row: usize,
}

#[derive(Default)]
struct Line {
    /// As much as has arrived, without the line end. Its first `used` bytes have been parsed.
    text: String,
    used: usize,
    has_ended: bool,
    is_last: bool,
    /// Whether no more text may follow on this line.
    is_closed: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Source) -> Lines<'a> {
        Lines {
            buffer: Buffer::new(source),
            line: Line { has_ended: true, ..Line::default() },
            number: 0,
            carriage_returns: 0,
            bytes_since_row: 0,
        }
    }

    /// The current line, as far as it has arrived.
    pub fn text(&self) -> &str {
        &self.line.text
    }

    /// The part of the current line that has not been parsed.
    pub fn rest(&self) -> &str {
        &self.line.text[self.line.used..]
    }

    /// Counts the line as parsed, but for its last `bytes_left` bytes.
    pub fn leave(&mut self, bytes_left: usize) {
        self.line.used = self.line.text.len() - bytes_left;
    }

    /// Counts all of the line that has arrived as parsed.
    pub fn finish_line(&mut self) {
        self.leave(0);
    }

    /// Makes it an error if more text arrives on this line.
    pub fn close_line(&mut self) {
        self.line.is_closed = true;
    }

    /// Whoever reads a row calls this, to show that the input is getting somewhere.
    pub fn note_row(&mut self) {
        self.bytes_since_row = 0;
    }

    /// Whether the end of the current line has been read.
    pub fn has_line_ended(&self) -> bool {
        self.line.has_ended
    }

    /// Whether `find_text` handed out a part of this line because the rest had not arrived.
    pub fn is_paused(&self) -> bool {
        !self.line.has_ended && self.line.text.len() <= LONG_LINE
    }

    /// Waits until `rest` has more than a gap, or the line ends. It parses nothing.
    pub fn look_past(&mut self, is_gap: impl Fn(char) -> bool) -> Result<()> {
        let mut gap_length = 0;
        while !self.line.has_ended && self.rest()[gap_length..].chars().all(&is_gap) {
            gap_length = self.rest().len();
            self.extend_line()?;
        }
        Ok(())
    }

    /// Like `find_text`, but always waits for the end of the line.
    pub fn find_whole_line(&mut self) -> Result<bool> {
        self.find_text(is_blank, |_text| false)
    }

    /// Moves `rest` past any gap to the next text, and returns whether there is any.
    pub fn find_text(
        &mut self,
        is_gap: impl Fn(char) -> bool,
        is_enough: impl Fn(&str) -> bool,
    ) -> Result<bool> {
        let mut asked_length = 0;
        loop {
            let length = self.rest().trim_start_matches(&is_gap).len();
            self.leave(length);
            let has_text = length > 0;
            if has_text && self.line.is_closed {
                return Err(self.error("this line goes on after the end of its case"));
            }
            if has_text && self.line.has_ended {
                return Ok(true);
            }

            // Asking only when the text has doubled keeps the time for a long line linear.
            let is_long = self.line.text.len() > LONG_LINE && length > 2 * asked_length;
            if is_long {
                asked_length = length;
            }
            if (is_long || self.buffer.would_wait()) && is_enough(self.rest()) {
                return Ok(has_text);
            }

            if self.line.is_last {
                return Ok(false);
            }
            if self.line.has_ended {
                self.start_next_line();
            }
            self.extend_line()?;
        }
    }

    fn start_next_line(&mut self) {
        self.line.text.clear();
        self.line.used = 0;
        self.line.has_ended = false;
        self.line.is_closed = false;
        self.number += 1;
    }

    /// Moves the next bytes from the buffer to the line.
    fn extend_line(&mut self) -> Result<()> {
        if self.buffer.unread().is_empty() && !self.buffer.refill()? {
            self.line.has_ended = true;
            self.line.is_last = true;
            return Ok(());
        }
        if self.line.used > LONG_LINE {
            self.line.text.drain(..self.line.used);
            self.line.used = 0;
        }

        let unread = self.buffer.unread();
        let piece = &unread[..unread.len().min(LONGEST_PIECE)];
        let decoded = decode_start(piece);
        if decoded.is_empty() {
            // The first bytes of a character may have arrived without the others.
            let may_be_cut = piece.len() < LONGEST_CHARACTER && !piece.contains(&b'\n');
            if may_be_cut && self.buffer.refill()? {
                return Ok(());
            }
            let cause = format!("line {}: the input is not UTF-8 text", self.number);
            return Err(Error::new(cause).hint(NOT_UTF8_HINT));
        }

        let (text, line_end) = split_at_line_end(decoded);
        self.line.text += text;
        self.line.has_ended = !line_end.is_empty();
        if !text.is_empty() {
            self.carriage_returns = 0;
        }
        match line_end {
            "\r" => self.carriage_returns += 1,
            "\n" | "\r\n" => {
                // CR CR LF is one line end, so the lines that we counted for its CRs do not exist.
                self.number -= self.carriage_returns;
                self.carriage_returns = 0;
            }
            _ => self.carriage_returns = 0,
        }

        let length = text.len() + line_end.len();
        self.buffer.skip(length)?;
        self.bytes_since_row += length;
        if self.bytes_since_row > MAX_BYTES_WITHOUT_A_ROW {
            return Err(self.error("over the limit of 16 MiB of input without a maze row"));
        }
        Ok(())
    }

    /// An error that names the current line, and quotes it.
    pub fn error(&self, cause: impl Display) -> Error {
        match self.line.text.trim_end() {
            "" => Error::new(format!("line {}: {cause}", self.number)),
            line => Error::new(format!("line {}: {cause}\n  {}", self.number, excerpt(line))),
        }
    }
}

/// The fast readers take whole lines straight from the buffer, or from the file.
impl<'a> Lines<'a> {
    pub fn is_between_lines(&self) -> bool {
        self.line.has_ended && self.line.used == self.line.text.len() && self.carriage_returns == 0
    }

    pub fn buffer(&self) -> &Buffer<'a> {
        &self.buffer
    }

    pub fn refill(&mut self) -> Result<bool> {
        self.buffer.refill()
    }

    /// Moves past `count` whole lines, which take `bytes` bytes in all.
    #[inline(always)]
    pub fn skip_lines(&mut self, count: usize, bytes: usize) -> Result<()> {
        self.line.text.clear();
        self.line.used = 0;
        self.number += count;
        self.buffer.skip(bytes)
    }
}

/// The longest start of `bytes` that is valid UTF-8.
fn decode_start(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()),
    }
}

/// The text before the first line end, and that line end, which is empty if there is none.
fn split_at_line_end(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_at(text.find(is_line_end).unwrap_or(text.len()));
    if rest.starts_with("\r\n") {
        return (line, "\r\n");
    }
    let length = rest.chars().next().map_or(0, char::len_utf8);
    (line, &rest[..length])
}
