//! Spreads cells along a row, inside one word. Higher bits lie further right, so `>>` moves cells
//! to the left, and the diagrams show the lowest bit first.

/// The leftmost cell of a word. Its left neighbour is in the word before.
pub const LEFT_EDGE: u64 = 1;
/// The rightmost cell of a word. Its right neighbour is in the word after.
pub const RIGHT_EDGE: u64 = 1 << 63;

/// The cells, and the cells to their left and right: 00100 becomes 01110.
#[inline(always)]
pub fn widen(cells: u64) -> u64 {
    cells << 1 | cells | cells >> 1
}

/// Spreads each seed to the right until it meets a wall. The seeds must be open.
///
/// ```text
///   open          0111110110
///   seeds         0010000000     adding a seed carries through its run of ones
///   open + seeds  0100001110
///   result        0011110000     the open cells that the carry changed
/// ```
#[inline(always)]
pub fn fill_right(seeds: u64, open: u64) -> u64 {
    // A second seed in one run is 1 again after the sum, so the seeds are put back.
    (open & !open.wrapping_add(seeds)) | seeds
}

/// The same going left. No carry runs that way, so the seeds jump 1 cell, then 2, then 4, and so
/// on. This is known as a Kogge-Stone fill.
#[inline(always)]
pub fn fill_left(mut seeds: u64, open: u64) -> u64 {
    // The cells that begin a run of `jump` open cells, so that a jump to them crosses no wall.
    let mut landings = open;
    for jump in [1, 2, 4, 8, 16, 32] {
        seeds |= landings & (seeds >> jump);
        landings &= landings >> jump;
    }
    seeds
}
