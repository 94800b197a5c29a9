//! The fast reader: clean rows go from the buffer straight to bits, 64 cells at a time.
//!
//! ```text
//!   text      ..#.##..
//!   is open   11010011     the row's word
//!   is wall   00101100     together they must cover every cell
//! ```
//!
//! A row is clean if it is alone on its line, and is cells of one byte each, packed or with single spaces between them. The few
//! that are not the usual open or wall character, such as `S`, are then looked up one by one.
//! This reader never reports an error. It stops before the first row that is not
//! clean, and leaves that one to `untidy`.

use super::alphabet::{Alphabet, Kind};
use crate::grid::{Grid, Point};
use crate::support::bits::set_bits;
use crate::support::vector::Backend;

/// How much input a run of clean rows used. The run ends just after a line feed.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Progress {
    pub rows: usize,
    pub bytes: usize,
    pub lines: usize,
}

impl Progress {
    pub fn plus(self, more: Progress) -> Progress {
        Progress {
            rows: self.rows + more.rows,
            bytes: self.bytes + more.bytes,
            lines: self.lines + more.lines,
        }
    }
}

/// The list to which marks are added, and the index of the first row in the maze.
pub type Marks<'a> = (&'a mut Vec<(Point, char)>, usize);

#[derive(Clone, Copy)]
pub struct CleanReader<'a> {
    alphabet: &'a Alphabet,
    backend: Backend,
    open: u8,
    wall: u8,
    cols: usize,
    /// Words per row of the grid.
    pub stride: usize,
}

impl<'a> CleanReader<'a> {
    /// Returns `None` if the cells are not single bytes.
    pub fn new(alphabet: &'a Alphabet, backend: Backend, grid: &Grid) -> Option<CleanReader<'a>> {
        let [Some(open), wall] = alphabet.usual_bytes else { return None };
        Some(CleanReader {
            alphabet,
            backend,
            open,
            // With no walls, a row is clean if it is all open.
            wall: wall.unwrap_or(open),
            cols: grid.size().cols,
            stride: grid.stride(),
        })
    }

    /// Packs the clean rows at the start of `text` into `words`, as many as fit. Without `marks`,
    /// it stops before a row that has one.
    #[inline(always)]
    pub fn read(self, text: &[u8], words: &mut [u64], marks: Option<Marks<'_>>) -> Progress {
        self.backend.run(
            #[inline(always)]
            |backend: Backend| CleanReader { backend, ..self }.read_inlined(text, words, marks),
        )
    }

    #[inline(always)]
    fn read_inlined(
        self,
        text: &[u8],
        words: &mut [u64],
        mut marks: Option<Marks<'_>>,
    ) -> Progress {
        let mut progress = Progress::default();
        loop {
            let rest = &mut words[progress.rows * self.stride..];
            if self.cols < 64
                && let Some(marks) = &mut marks
            {
                let rows = self.pack_short_rows(&text[progress.bytes..], rest, marks);
                progress =
                    progress.plus(Progress { rows, bytes: rows * (self.cols + 1), lines: rows });
            }
            let Some(row) = words[progress.rows * self.stride..].get_mut(..self.stride) else {
                break;
            };
            let (start, blank_lines) = self.skip_blank_lines(text, progress.bytes);
            let second = text.get(start + 1).map(|&byte| self.alphabet.kind_of_byte(byte));
            let is_spaced = second == Some(Kind::Blank);
            let length = if is_spaced { 2 * self.cols - 1 } else { self.cols };
            let Some(end) = self.skip_line_end(text, start + length) else { break };
            let cells =
                if is_spaced { &without_spaces(&text[start..][..length]) } else { &text[start..] };
            if !self.pack(cells, row, &mut marks) {
                break;
            }
            let (bytes, lines) = (end - progress.bytes, blank_lines + 1);
            progress = progress.plus(Progress { rows: 1, bytes, lines });
        }
        progress
    }

    /// Packs up to 64 rows of one word each, while they end in a bare LF. Returns how many.
    #[inline(always)]
    fn pack_short_rows(
        self,
        text: &[u8],
        words: &mut [u64],
        (list, first_row): &mut Marks<'_>,
    ) -> usize {
        // This tells the compiler that no index below is out of bounds.
        let cols = self.cols % 64;
        let (width, inside) = (cols + 1, (1 << cols) - 1);
        // The rows that have marks are only noted at first, since a branch on that is unpredictable.
        let (mut rows, mut unusual_rows, mut rest) = (0, 0_u64, text);
        while rows < words.len().min(64)
            && let Some(block) = rest.first_chunk()
            && block[cols] == b'\n'
        {
            words[rows] = self.backend.matches(block, self.open) & inside;
            let usual = words[rows] | self.backend.matches(block, self.wall) & inside;
            unusual_rows |= u64::from(usual != inside) << rows;
            (rows, rest) = (rows + 1, &rest[width..]);
        }
        for row in set_bits(unusual_rows) {
            let marks = (&mut **list, *first_row + row);
            if !(CleanReader { cols, ..self }).look_up_unusual_cells(
                &text[row * width..],
                &mut words[row..][..1],
                marks,
            ) {
                rows = row;
                break;
            }
        }
        *first_row += rows;
        rows
    }

    /// The length, with its line end, of the line that holds the row at the start of `text`.
    pub fn bytes_per_line(self, text: &[u8]) -> Option<usize> {
        self.skip_line_end(text, self.cols)
    }

    /// Packs the first `cols` bytes of `text`, and returns whether all of them were cells.
    #[inline(always)]
    fn pack(self, text: &[u8], row: &mut [u64], marks: &mut Option<Marks<'_>>) -> bool {
        let (blocks, _) = text[..self.cols].as_chunks();
        let mut known: u64 = !0;
        for (word, block) in row.iter_mut().zip(blocks) {
            *word = self.backend.matches(block, self.open);
            known &= *word | self.backend.matches(block, self.wall);
        }
        let (open, unusual) = self.compare(text, blocks.len());
        row[blocks.len()] = open;
        let is_usual = known == !0 && unusual == 0;
        let Some((list, row_index)) = marks else { return is_usual };

        if !is_usual && !self.look_up_unusual_cells(text, row, (list, *row_index)) {
            return false;
        }
        *row_index += 1;
        true
    }

    /// For one word of a row: the bytes that are `self.open`, and those that are neither that
    /// nor `self.wall`.
    #[inline(always)]
    fn compare(self, text: &[u8], word: usize) -> (u64, u64) {
        let rest = &text[word * 64..];
        let mut padded: [u8; 64];
        let block = match rest.first_chunk() {
            Some(block) => block,
            None => {
                padded = [0; 64];
                padded[..rest.len()].copy_from_slice(rest);
                &padded
            }
        };
        // The last block runs on past the end of the row.
        let inside = if word < self.cols / 64 { !0 } else { (1 << (self.cols % 64)) - 1 };
        let open = self.backend.matches(block, self.open);
        (open & inside, !(open | self.backend.matches(block, self.wall)) & inside)
    }

    /// Returns false at anything that `untidy` may have to report.
    #[inline(always)]
    fn look_up_unusual_cells(
        self,
        text: &[u8],
        row: &mut [u64],
        (list, row_index): Marks<'_>,
    ) -> bool {
        let earlier_marks = list.len();
        for (word, cells) in row.iter_mut().enumerate() {
            for bit in set_bits(self.compare(text, word).1) {
                let col = word * 64 + bit;
                let (symbol, kind) = (char::from(text[col]), self.alphabet.kind_of_byte(text[col]));
                if kind == Kind::Mark {
                    list.push((Point { row: row_index, col }, symbol));
                } else if !kind.is_floor_or_wall() {
                    list.truncate(earlier_marks);
                    return false;
                }
                *cells |= u64::from(kind != Kind::Wall) << bit;
            }
        }
        true
    }

    /// The offset of the next cell, and the number of lines skipped to reach it.
    #[inline(always)]
    fn skip_blank_lines(self, text: &[u8], mut offset: usize) -> (usize, usize) {
        let mut lines = 0;
        while let Some(next_line) = self.skip_line_end(text, offset) {
            (offset, lines) = (next_line, lines + 1);
        }
        (self.skip_blanks(text, offset), lines)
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
        while offset < text.len() && self.alphabet.kind_of_byte(text[offset]) == Kind::Blank {
            offset += 1;
        }
        offset
    }
}

/// The cells of a row such as `0 1 0`. One that is not followed by a space becomes a line end, which
/// is no cell.
#[inline(always)]
fn without_spaces(row: &[u8]) -> Vec<u8> {
    let (pairs, last) = row.as_chunks();
    let cells = pairs.iter().map(|&[cell, space]| if space == b' ' { cell } else { b'\n' });
    cells.chain(last.iter().copied()).collect()
}
