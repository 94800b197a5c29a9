//! A set of cells, at one bit each. Cell `c` is bit `c % 8` of byte `c / 8`.

use crate::support::bits::set_bits;
use std::ops::Range;

#[inline(always)]
pub fn contains(bitmap: &[u8], cell: usize) -> bool {
    bitmap[cell / 8] & (1 << (cell % 8)) != 0
}

#[inline(always)]
pub fn insert(bitmap: &mut [u8], cell: usize) {
    bitmap[cell / 8] |= 1 << (cell % 8);
}

/// Finds the bytes that some cells span. The cells 20 and 35 span the bytes 2..5.
pub struct Band {
    start: usize,
    end: usize,
}

impl Band {
    pub const EMPTY: Band = Band { start: usize::MAX, end: 0 };

    /// The cells must come in order.
    #[inline(always)]
    pub fn extend_to(&mut self, cell: usize) {
        self.start = self.start.min(cell / 8);
        self.end = cell / 8 + 1;
    }

    /// With no cells, this is 0..0.
    #[inline(always)]
    pub fn bytes(&self) -> Range<usize> {
        self.start.min(self.end)..self.end
    }
}

/// Whether the two bitmaps have a cell in common. `other` may be longer than `one`.
#[inline(always)]
pub fn overlaps(one: &[u8], other: &[u8]) -> bool {
    // Most mazes have a single goal.
    if let [byte] = one {
        return byte & other[0] != 0;
    }
    // With no early return, the compiler can compare many bytes at once.
    let mut common = 0;
    for (byte, other_byte) in one.iter().zip(other) {
        common |= byte & other_byte;
    }
    common != 0
}

#[inline(always)]
pub fn remove(bitmap: &mut [u8], cell: usize) {
    bitmap[cell / 8] &= !(1 << (cell % 8));
}

/// The bitmap eight bytes at a time. Any bytes after the last whole word are left out.
#[inline(always)]
fn words(bitmap: &[u8]) -> impl DoubleEndedIterator<Item = u64> + ExactSizeIterator {
    let (words, _rest) = bitmap.as_chunks();
    words.iter().map(|&bytes| u64::from_le_bytes(bytes))
}

#[inline(always)]
pub fn count(bitmap: &[u8]) -> usize {
    words(bitmap).map(|word| word.count_ones() as usize).sum()
}

/// The bytes from the first word that has a cell to the last.
#[inline(always)]
pub fn extent(bitmap: &[u8]) -> Range<usize> {
    let first = words(bitmap).position(|word| word != 0).unwrap_or(0);
    let last = words(bitmap).rposition(|word| word != 0).unwrap_or(0);
    8 * first..8 * (last + 1)
}

pub fn cells(bitmap: &[u8]) -> impl Iterator<Item = usize> {
    words(bitmap).enumerate().flat_map(|(index, word)| cells_of_word(index, word))
}

fn cells_of_word(index: usize, word: u64) -> impl Iterator<Item = usize> {
    set_bits(word).map(move |bit| 64 * index + bit)
}
