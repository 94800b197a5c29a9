//! A word as a set of 64 bits.

/// Whether the bit with this index, counted from the lowest, is 1.
#[inline(always)]
pub fn is_set(word: u64, index: usize) -> bool {
    (word >> index) & 1 != 0
}

/// A word whose lowest `count` bits are 1: 3 gives 0b111. `count` must be from 1 to 64.
#[inline(always)]
pub fn low_bits(count: u32) -> u64 {
    u64::MAX >> (64 - count)
}

/// The index of each bit that is 1, from the lowest: 0b10110 gives 1, 2 and 4.
#[inline(always)]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros();
        // Subtracting 1 clears the lowest bit that is set, and sets only the bits below it.
        word &= word - 1;
        Some(lowest as usize)
    })
}
