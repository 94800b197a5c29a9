//! The fast reader: clean rows go from the buffer straight to bits, 64 cells at a time.
//!
//! ```text
//!   text      ..#.##..
//!   is open   11010011     the row's word
//!   is wall   00101100     together they must cover every cell
//! ```
//!
//! It never reports an error. It stops before the first row that is not clean, and leaves that
//! one to `untidy`.

use super::alphabet::{Alphabet, Kind};
use crate::grid::Grid;
use crate::support::vector::Backend;

/// How far a run of clean rows went. It ends just after a line feed.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Taken {
    pub rows: usize,
    pub bytes: usize,
    pub lines: usize,
}

impl Taken {
    pub fn then(self, more: Taken) -> Taken {
        Taken {
            rows: self.rows + more.rows,
            bytes: self.bytes + more.bytes,
            lines: self.lines + more.lines,
        }
    }
}

#[derive(Clone, Copy)]
pub struct CleanRows<'a> {
    alphabet: &'a Alphabet,
    backend: Backend,
    open: u8,
    wall: u8,
    cols: usize,
    pub stride: usize,
}

impl<'a> CleanRows<'a> {
    /// `None` if the cells are not single bytes.
    pub fn new(alphabet: &'a Alphabet, backend: Backend, grid: &Grid) -> Option<CleanRows<'a>> {
        let open = alphabet.first_byte(Kind::Open)?;
        Some(CleanRows {
            alphabet,
            backend,
            open,
            // With no walls, a row is clean if it is all open.
            wall: alphabet.first_byte(Kind::Wall).unwrap_or(open),
            cols: grid.size().cols,
            stride: grid.stride(),
        })
    }

    /// Packs the clean rows at the start of `text` into `words`, as many as fit.
    pub fn take(self, text: &[u8], words: &mut [u64]) -> Taken {
        self.backend.run(
            #[inline(always)]
            |backend: Backend| CleanRows { backend, ..self }.take_inlined(text, words),
        )
    }

    #[inline(always)]
    fn take_inlined(self, text: &[u8], words: &mut [u64]) -> Taken {
        let mut taken = Taken::default();
        for row in words.chunks_exact_mut(self.stride) {
            // The usual line is tried first, which counts where rows are short.
            let (start, end) = (taken.bytes, taken.bytes + self.cols + 1);
            if text.get(end - 1) == Some(&b'\n') && self.pack(&text[start..], row) {
                taken = taken.then(Taken { rows: 1, bytes: self.cols + 1, lines: 1 });
                continue;
            }
            let (start, blank_lines) = self.pass_blank_lines(text, taken.bytes);
            let Some(end) = self.pass_line_end(text, start + self.cols) else {
                break;
            };
            if !self.pack(&text[start..], row) {
                break;
            }
            taken =
                Taken { rows: taken.rows + 1, bytes: end, lines: taken.lines + blank_lines + 1 };
        }
        taken
    }

    /// The bytes from one row to the next, going by the row at the start of `text`.
    pub fn pitch(self, text: &[u8]) -> Option<usize> {
        self.pass_line_end(text, self.cols)
    }

    /// Packs the first `cols` bytes of `text`, and tells whether all were cells.
    #[inline(always)]
    fn pack(self, text: &[u8], row: &mut [u64]) -> bool {
        let (blocks, _) = text[..self.cols].as_chunks();
        let mut known: u64 = !0;
        for (word, block) in row.iter_mut().zip(blocks) {
            *word = self.backend.matches(block, self.open);
            known &= *word | self.backend.matches(block, self.wall);
        }

        let rest = &text[blocks.len() * 64..];
        let mut padded: [u8; 64];
        let last = match rest.first_chunk() {
            Some(block) => block,
            None => {
                padded = [0; 64];
                padded[..rest.len()].copy_from_slice(rest);
                &padded
            }
        };
        let outside = !0 << (self.cols % 64);
        let open = self.backend.matches(last, self.open);
        row[blocks.len()] = open & !outside;
        known & (open | self.backend.matches(last, self.wall) | outside) == !0
    }

    /// The offset of the next cell, and the number of lines passed on the way.
    #[inline(always)]
    fn pass_blank_lines(self, text: &[u8], mut offset: usize) -> (usize, usize) {
        let mut lines = 0;
        while let Some(next_line) = self.pass_line_end(text, offset) {
            (offset, lines) = (next_line, lines + 1);
        }
        (self.pass_blanks(text, offset), lines)
    }

    /// The offset after the LF or CRLF, if only blanks come before it.
    #[inline(always)]
    fn pass_line_end(self, text: &[u8], offset: usize) -> Option<usize> {
        let offset = self.pass_blanks(text, offset);
        match text.get(offset..)? {
            [b'\n', ..] => Some(offset + 1),
            [b'\r', b'\n', ..] => Some(offset + 2),
            _ => None,
        }
    }

    #[inline(always)]
    fn pass_blanks(self, text: &[u8], mut offset: usize) -> usize {
        while offset < text.len() && self.alphabet.kind_of_byte(text[offset]) == Kind::Blank {
            offset += 1;
        }
        offset
    }
}
