//! What a wave keeps in its lists: up to 64 cells of one word, as a bit mask.

use crate::grid::{Grid, Point};
use crate::search::fast::bits::{LEFT_EDGE, RIGHT_EDGE};
use crate::search::fast::slots;
use crate::support::bits::set_bits;

/// Some cells of one word of the bitmap.
#[derive(Clone, Copy, Default)]
pub struct WordMask {
    /// The word's index in the bitmap.
    pub word: u32,
    /// Its index in its row. This is stored to save a division.
    pub word_in_row: u32,
    pub bits: u64,
}

impl WordMask {
    pub fn at(grid: &Grid, point: Point) -> WordMask {
        let bit = grid.bit_of(point);
        WordMask {
            word: (bit / 64) as u32,
            word_in_row: (point.col / 64) as u32,
            bits: 1 << (bit % 64),
        }
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.word as usize
    }

    /// The index in the bitmap of the word at which this mask's row begins.
    #[inline(always)]
    pub fn first_word_of_row(self) -> u32 {
        self.word - self.word_in_row
    }

    /// Other cells of the same word.
    #[inline(always)]
    pub fn with_bits(self, bits: u64) -> WordMask {
        WordMask { bits, ..self }
    }

    pub fn points(self, grid: &Grid) -> impl Iterator<Item = Point> + use<> {
        // The bitmap has a row of walls above row 0.
        let row = (self.word / grid.stride() as u32) as usize - 1;
        let first_col = self.word_in_row as usize * 64;
        set_bits(self.bits).map(move |bit| Point { row, col: first_col + bit })
    }

    /// The cell over the left edge of this word, if the mask touches that edge.
    #[inline(always)]
    pub fn across_left_edge(self) -> Option<WordMask> {
        if self.bits & LEFT_EDGE == 0 || self.word_in_row == 0 {
            return None;
        }
        Some(WordMask { word: self.word - 1, word_in_row: self.word_in_row - 1, bits: RIGHT_EDGE })
    }

    /// Every row ends in a wall, so the word after an open cell is always in the same row.
    #[inline(always)]
    pub fn across_right_edge(self) -> Option<WordMask> {
        if self.bits & RIGHT_EDGE == 0 {
            return None;
        }
        Some(WordMask { word: self.word + 1, word_in_row: self.word_in_row + 1, bits: LEFT_EDGE })
    }

    /// The same cells, `words` further on in the bitmap.
    #[inline(always)]
    pub fn shifted(self, words: i32) -> WordMask {
        WordMask { word: self.word.wrapping_add_signed(words), ..self }
    }
}

/// The first `len` slots are the list, and the others are room for more (see `../slots.rs`).
#[derive(Default)]
pub struct MaskList {
    slots: Vec<WordMask>,
    len: usize,
}

impl MaskList {
    pub fn as_slice(&self) -> &[WordMask] {
        &self.slots[..self.len]
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Makes room for `most` more masks.
    #[inline(always)]
    pub fn reserve(&mut self, most: usize) {
        slots::ensure(&mut self.slots, self.len + most);
    }

    /// The processor cannot predict whether a mask is empty, so this has no branch.
    #[inline(always)]
    pub fn push_unless_empty(&mut self, mask: WordMask) {
        slots::push_if(mask.bits != 0, mask, &mut self.slots, &mut self.len);
    }
}
