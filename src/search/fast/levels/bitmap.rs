//! A set of cells, at one bit each. Cell `c` is bit `c % 8` of byte `c / 8`.

use crate::support::bits::set_bits;
use std::ops::Range;

#[inline(always)]
pub fn contains(bitmap: &[u8], cell: usize) -> bool {
    bitmap[cell / 8] & (1 << (cell % 8)) != 0
}

/// Inserts cells that come in order, and returns the bytes from the first of them to the last.
#[inline(always)]
pub fn insert_all(bitmap: &mut [u8], cells: impl Iterator<Item = usize>) -> Range<usize> {
    let (mut start, mut end) = (usize::MAX, 0);
    for cell in cells {
        bitmap[cell / 8] |= 1 << (cell % 8);
        (start, end) = (start.min(cell / 8), cell / 8 + 1);
    }
    start.min(end)..end
}

/// Whether the two bitmaps have a cell in common. `other` may be longer than `one`.
#[inline(always)]
pub fn overlaps(one: &[u8], other: &[u8]) -> bool {
    match one {
        // Most mazes have a single goal.
        [byte] => byte & other[0] != 0,
        _ => one.iter().zip(other).fold(0, |common, (one, other)| common | (one & other)) != 0,
    }
}

#[inline(always)]
pub fn remove(bitmap: &mut [u8], cell: usize) {
    bitmap[cell / 8] &= !(1 << (cell % 8));
}

/// The bitmap eight bytes at a time. Any bytes after the last whole word are left out.
#[inline(always)]
fn words(bitmap: &[u8]) -> impl DoubleEndedIterator<Item = u64> + ExactSizeIterator {
    bitmap.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes))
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
    let cells_of = |(index, word)| set_bits(word).map(move |bit| 64 * index + bit);
    words(bitmap).enumerate().flat_map(cells_of)
}
