//! The unit of word-parallel work, and a list of them that is filled without branching.

use crate::grid::{Grid, Point};
use crate::support::error::Result;
use crate::support::memory;
use std::num::NonZero;

/// Some cells of one word of the bitmap.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    pub word: u32,
    /// Kept to save a division.
    pub word_in_row: u32,
    pub bits: u64,
}

impl Patch {
    pub fn at(grid: &Grid, point: Point) -> Patch {
        let bit = grid.bit_of(point);
        Patch {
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
        let mut bits = self.bits;
        std::iter::from_fn(move || {
            let col =
                self.word_in_row as usize * 64 + NonZero::new(bits)?.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Point { row, col })
        })
    }

    /// The cell over the left edge of this word, if the patch touches that edge.
    #[inline(always)]
    pub fn spill_left(self) -> Option<Patch> {
        (self.bits & 1 != 0 && self.word_in_row > 0).then(|| Patch {
            word: self.word - 1,
            word_in_row: self.word_in_row - 1,
            bits: 1 << 63,
        })
    }

    #[inline(always)]
    pub fn spill_right(self) -> Option<Patch> {
        (self.bits >> 63 != 0).then(|| Patch {
            word: self.word + 1,
            word_in_row: self.word_in_row + 1,
            bits: 1,
        })
    }

    /// The same cells, `words` further on in the bitmap.
    #[inline(always)]
    pub fn shifted(self, words: i32) -> Patch {
        Patch { word: self.word.wrapping_add_signed(words), ..self }
    }
}

#[derive(Default)]
pub struct Patches {
    slots: Vec<Patch>,
    len: usize,
}

impl Patches {
    pub fn as_slice(&self) -> &[Patch] {
        &self.slots[..self.len]
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Makes room for `most` more patches.
    #[inline(always)]
    pub fn append(&mut self, most: usize) -> Result<Appender<'_>> {
        memory::grow(&mut self.slots, self.len + most)?;
        Ok(Appender { slots: &mut self.slots, len: self.len, owner_len: &mut self.len })
    }
}

pub struct Appender<'a> {
    slots: &'a mut [Patch],
    len: usize,
    owner_len: &'a mut usize,
}

impl Appender<'_> {
    /// Whether a patch is empty is a coin toss to the processor. So every patch is written, and
    /// an empty one is overwritten by the next.
    #[inline(always)]
    pub fn push_unless_empty(&mut self, patch: Patch) {
        self.slots[self.len] = patch;
        self.len += usize::from(patch.bits != 0);
    }
}

impl Drop for Appender<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.owner_len = self.len;
    }
}
