//! A word as a set of 64 bits.

/// The index of each bit that is 1, from the lowest.
#[inline(always)]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = std::num::NonZero::new(word)?.trailing_zeros();
        // Subtracting 1 clears the lowest bit that is set, and sets only the bits below it.
        word &= word - 1;
        Some(lowest as usize)
    })
}
