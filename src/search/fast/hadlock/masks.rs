//! What a wave keeps in its lists: up to 64 cells of one word, as a bit mask.

use crate::grid::{Grid, Point};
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

    pub fn points(self, grid: &Grid) -> impl Iterator<Item = Point> + use<> {
        let row = (self.word / grid.stride() as u32) as usize - 1;
        set_bits(self.bits).map(move |bit| Point { row, col: self.word_in_row as usize * 64 + bit })
    }

    /// The cell over the left edge of this word, if the mask touches that edge.
    #[inline(always)]
    pub fn across_left_edge(self) -> Option<WordMask> {
        (self.bits & 1 != 0 && self.word_in_row > 0).then(|| WordMask {
            word: self.word - 1,
            word_in_row: self.word_in_row - 1,
            bits: 1 << 63,
        })
    }

    #[inline(always)]
    pub fn across_right_edge(self) -> Option<WordMask> {
        (self.bits >> 63 != 0).then(|| WordMask {
            word: self.word + 1,
            word_in_row: self.word_in_row + 1,
            bits: 1,
        })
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

    /// The processor cannot predict whether a mask is empty. So every mask is written, and
    /// an empty one is overwritten by the next.
    #[inline(always)]
    pub fn push_unless_empty(&mut self, mask: WordMask) {
        self.slots[self.len] = mask;
        self.len += usize::from(mask.bits != 0);
    }
}
