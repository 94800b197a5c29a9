//! Turns a row of one-byte cells into bits, 64 cells at a time.
//!
//! ```text
//!   text      ..#.#S..
//!   is open   11010011     the row's word
//!   is wall   00101000
//!   unusual   00000100     neither of them
//! ```
//!
//! The few unusual cells, such as `S`, are then looked up one by one.

use super::alphabet::{Alphabet, Kind};
use crate::grid::Point;
use crate::support::bits::set_bits;
use crate::support::vector::Backend;

/// Where the symbols of the next row go.
pub struct SymbolList<'a> {
    pub symbols: &'a mut Vec<(Point, char)>,
    /// The index of the next row in the grid.
    pub row: usize,
}

/// Up to 64 cells, with a bit for each.
struct Bits {
    open: u64,
    unusual: u64,
}

#[derive(Clone, Copy)]
pub struct Packer<'a> {
    pub alphabet: &'a Alphabet,
    pub backend: Backend,
    /// The usual characters.
    pub open: u8,
    pub wall: u8,
    pub cols: usize,
}

impl Packer<'_> {
    /// Packs the first `cols` bytes of `text`, and returns whether all of them were cells. Without
    /// a `list`, only the usual characters count.
    #[inline(always)]
    pub fn pack_row(self, text: &[u8], row: &mut [u64], list: Option<&mut SymbolList<'_>>) -> bool {
        let (blocks, _) = text[..self.cols].as_chunks();
        let mut usual_in_all_blocks = u64::MAX;
        for (word, block) in row.iter_mut().zip(blocks) {
            *word = self.backend.matches(block, self.open);
            usual_in_all_blocks &= *word | self.backend.matches(block, self.wall);
        }
        let last = self.bits_of_word(text, blocks.len());
        row[blocks.len()] = last.open;

        let is_usual = usual_in_all_blocks == u64::MAX && last.unusual == 0;
        let Some(list) = list else {
            return is_usual;
        };
        if !is_usual && !self.look_up_unusual_cells(text, row, list.row, list.symbols) {
            return false;
        }
        list.row += 1;
        true
    }

    /// A shortcut for fewer than 64 columns, where each row is one word. Packs up to 64 rows, while
    /// they end in a bare LF, and returns how many.
    #[inline(always)]
    pub fn pack_short_rows(
        self,
        text: &[u8],
        words: &mut [u64],
        list: &mut SymbolList<'_>,
    ) -> usize {
        // The `%` changes nothing, but tells the compiler that no index below is out of bounds.
        let cols = self.cols % 64;
        let packer = Packer { cols, ..self };
        let line_length = cols + 1;
        let inside_row = (1 << cols) - 1;

        // A branch on whether a row is unusual would be unpredictable,
        // so each only sets a bit here.
        let mut unusual_rows = 0_u64;
        let mut rows = 0;
        let mut rest = text;
        while rows < words.len().min(64)
            && let Some(block) = rest.first_chunk()
            && block[cols] == b'\n'
        {
            let open = self.backend.matches(block, self.open) & inside_row;
            let walls = self.backend.matches(block, self.wall) & inside_row;
            words[rows] = open;
            unusual_rows |= u64::from(open | walls != inside_row) << rows;
            rows += 1;
            rest = &rest[line_length..];
        }

        for row in set_bits(unusual_rows) {
            let line = &text[row * line_length..];
            let word = std::slice::from_mut(&mut words[row]);
            if !packer.look_up_unusual_cells(line, word, list.row + row, list.symbols) {
                rows = row;
                break;
            }
        }
        list.row += rows;
        rows
    }

    /// Word 0 is columns 0 to 63 of the row at the start of `text`, word 1 is 64 to 127, and so on.
    #[inline(always)]
    fn bits_of_word(self, text: &[u8], word_index: usize) -> Bits {
        let rest = &text[word_index * 64..];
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
        let is_full = word_index < self.cols / 64;
        let inside_row = if is_full { u64::MAX } else { (1 << (self.cols % 64)) - 1 };
        let open = self.backend.matches(block, self.open);
        let walls = self.backend.matches(block, self.wall);
        Bits { open: open & inside_row, unusual: !(open | walls) & inside_row }
    }

    /// Returns false, and adds no symbols, if the row has anything that `untidy` may have to
    /// report.
    #[inline(always)]
    fn look_up_unusual_cells(
        self,
        text: &[u8],
        words: &mut [u64],
        row: usize,
        symbols: &mut Vec<(Point, char)>,
    ) -> bool {
        let earlier_symbols = symbols.len();
        for (word_index, word) in words.iter_mut().enumerate() {
            for bit in set_bits(self.bits_of_word(text, word_index).unusual) {
                let col = word_index * 64 + bit;
                let kind = self.alphabet.kind_of_byte(text[col]);
                if kind == Kind::Symbol {
                    symbols.push((Point { row, col }, char::from(text[col])));
                } else if !kind.is_floor_or_wall() {
                    symbols.truncate(earlier_symbols);
                    return false;
                }
                if kind != Kind::Wall {
                    *word |= 1 << bit;
                }
            }
        }
        true
    }
}
