//! The fast reader: it finds the clean rows in the buffer, and `packing` turns them into bits.
//!
//! A row is clean if it is alone on its line, and each cell is one byte, as in `..#` or `. . #`.
//! This reader never reports an error. It stops before the first row that is not clean, and leaves
//! that row to `untidy`.

use super::alphabet::{Alphabet, Kind};
use super::packing::{Packer, SymbolList};
use crate::grid::Grid;
use crate::support::vector::Backend;

/// How much input a run of clean rows used. The run ends just after a line feed.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Progress {
    pub rows: usize,
    pub bytes: usize,
    pub lines: usize,
}

impl Progress {
    /// For rows that are all equally long, with no blank lines between them.
    pub fn of_even_rows(rows: usize, bytes_per_line: usize) -> Progress {
        Progress { rows, bytes: rows * bytes_per_line, lines: rows }
    }

    pub fn plus(self, more: Progress) -> Progress {
        Progress {
            rows: self.rows + more.rows,
            bytes: self.bytes + more.bytes,
            lines: self.lines + more.lines,
        }
    }
}

#[derive(Clone, Copy)]
pub struct CleanReader<'a> {
    packer: Packer<'a>,
    /// Words per row of the grid.
    pub stride: usize,
}

impl<'a> CleanReader<'a> {
    /// Returns `None` if the cells are not single bytes.
    pub fn new(alphabet: &'a Alphabet, backend: Backend, grid: &Grid) -> Option<CleanReader<'a>> {
        let open = alphabet.usual_open?;
        // With no walls, a row is clean if it is all open.
        let wall = alphabet.usual_wall.unwrap_or(open);
        let packer = Packer { alphabet, backend, open, wall, cols: grid.size().cols };
        Some(CleanReader { packer, stride: grid.stride() })
    }

    /// Packs the clean rows at the start of `text` into `words`, as many as fit. Without a `list`,
    /// it stops before a row that has a symbol.
    #[inline(always)]
    pub fn read(self, text: &[u8], words: &mut [u64], list: Option<SymbolList<'_>>) -> Progress {
        // Everything is inlined into this closure, so that it is compiled once for each back end.
        self.packer.backend.run(
            #[inline(always)]
            |backend: Backend| {
                let packer = Packer { backend, ..self.packer };
                CleanReader { packer, ..self }.read_inlined(text, words, list)
            },
        )
    }

    #[inline(always)]
    fn read_inlined(
        self,
        text: &[u8],
        words: &mut [u64],
        mut list: Option<SymbolList<'_>>,
    ) -> Progress {
        let cols = self.packer.cols;
        let mut progress = Progress::default();
        loop {
            if cols < 64
                && let Some(list) = &mut list
            {
                let free_words = &mut words[progress.rows * self.stride..];
                let rows = self.packer.pack_short_rows(&text[progress.bytes..], free_words, list);
                progress = progress.plus(Progress::of_even_rows(rows, cols + 1));
            }
            let free_words = &mut words[progress.rows * self.stride..];
            let Some(row) = free_words.get_mut(..self.stride) else {
                return progress;
            };
            match self.read_row(text, progress.bytes, row, list.as_mut()) {
                Some(one_row) => progress = progress.plus(one_row),
                None => return progress,
            }
        }
    }

    /// Reads the next row after `offset`, with any blank lines above it, if it is clean.
    #[inline(always)]
    fn read_row(
        self,
        text: &[u8],
        offset: usize,
        row: &mut [u64],
        list: Option<&mut SymbolList<'_>>,
    ) -> Option<Progress> {
        let mut line_start = offset;
        let mut blank_lines = 0;
        while let Some(next_line) = self.skip_line_end(text, line_start) {
            line_start = next_line;
            blank_lines += 1;
        }
        let start = self.skip_blanks(text, line_start);

        let cols = self.packer.cols;
        let is_spaced = self.is_blank_at(text, start + 1);
        let length = if is_spaced { 2 * cols - 1 } else { cols };
        let end = self.skip_line_end(text, start + length)?;
        let cells =
            if is_spaced { &without_spaces(&text[start..][..length]) } else { &text[start..] };
        if !self.packer.pack_row(cells, row, list) {
            return None;
        }
        Some(Progress { rows: 1, bytes: end - offset, lines: blank_lines + 1 })
    }

    /// The length, with its line end, of the line that holds the row at the start of `text`.
    pub fn bytes_per_line(self, text: &[u8]) -> Option<usize> {
        self.skip_line_end(text, self.packer.cols)
    }

    /// The offset after the LF or CRLF, if only blanks come before it.
    #[inline(always)]
    fn skip_line_end(self, text: &[u8], offset: usize) -> Option<usize> {
        let offset = self.skip_blanks(text, offset);
        match text.get(offset..)? {
            [b'\n', ..] => Some(offset + 1),
            [b'\r', b'\n', ..] => Some(offset + 2),
            _ => None,
        }
    }

    #[inline(always)]
    fn skip_blanks(self, text: &[u8], mut offset: usize) -> usize {
        while self.is_blank_at(text, offset) {
            offset += 1;
        }
        offset
    }

    #[inline(always)]
    fn is_blank_at(self, text: &[u8], offset: usize) -> bool {
        offset < text.len() && self.packer.alphabet.kind_of_byte(text[offset]) == Kind::Blank
    }
}

/// The cells of a row such as `0 1 0`. A cell that is not followed by a space becomes a line end,
/// which is no cell, so that the row is not taken for clean.
#[inline(always)]
fn without_spaces(row: &[u8]) -> Vec<u8> {
    let (pairs, last) = row.as_chunks();
    let cells = pairs.iter().map(|&[cell, space]| if space == b' ' { cell } else { b'\n' });
    cells.chain(last.iter().copied()).collect()
}
