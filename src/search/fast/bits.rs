//! Flood fill along a row, inside one word. Higher bits lie further right, so the diagrams show the
//! lowest bit first.

/// The cells of `open` that `seeds`, which are open, reach by going right.
///
/// ```text
///   open          0111110110
///   seeds         0010000000     adding a seed carries through its run of ones
///   open + seeds  0100001110
///   result        0011110000     the open cells that the carry changed
/// ```
#[inline(always)]
pub fn fill_right(seeds: u64, open: u64) -> u64 {
    open & !open.wrapping_add(seeds) | seeds
}

/// The same going left. No carry runs that way, so this is a Kogge-Stone fill: the distance that
/// it covers doubles in each of six steps.
#[inline(always)]
pub fn fill_left(mut seeds: u64, mut open: u64) -> u64 {
    for reach in [1, 2, 4, 8, 16, 32] {
        seeds |= open & seeds >> reach;
        open &= open >> reach;
    }
    seeds
}
