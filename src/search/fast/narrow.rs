//! The length of a shortest route in a small maze, with AVX2. The whole maze is a few vectors, so a
//! level of BFS is a few shifts, and even a winding maze needs no queue. `levels` is its safe twin.
//!
//! A row takes a slot of 1, 2, 4 or 8 bytes. The rows are dealt out to the vectors like cards:
//!
//! ```text
//!   0  3  6  9      The row above or below is in the same slot of the vector before or after.
//!   1  4  7 10      Only the step from the last vector to the first changes slots. The very last
//!   2  5  8  -      slot stays empty, so that no step leads round from the bottom to the top.
//! ```
//!
//! The search runs from both ends at once, for the price of one. Colour the cells like a
//! chessboard: all the cells of one level have one colour. If the two ends have different colours,
//! their frontiers can share a bitmap, and two cells of it are neighbours only where they meet.

#![allow(unsafe_code)]

use crate::grid::{Grid, Point, Size};
use crate::support::vector::Backend;
use std::arch::x86_64::*;

pub const LARGEST: Size = Size { rows: 63, cols: 63 };
const VECTOR_BYTES: usize = 32;
/// Enough for the largest maze, and one to spare.
const VECTORS: usize = 17;

/// The outer `None` means that this processor, or the size of the maze, needs another search.
#[inline(always)]
pub fn length(grid: &Grid, start: Point, goal: Point, backend: Backend) -> Option<Option<usize>> {
    let applies = backend.has_avx2() && LARGEST.contains(grid.size().bottom_right());
    if !applies || start == goal || !grid.is_open(start) || !grid.is_open(goal) {
        return None;
    }
    // SAFETY: the processor has AVX2.
    Some(unsafe { search(grid, start, goal) })
}

#[target_feature(enable = "avx2")]
fn search(grid: &Grid, start: Point, goal: Point) -> Option<usize> {
    let Size { rows, cols } = grid.size();
    let slot_bytes = (cols / 8 + 1).next_power_of_two();
    // The remainder changes nothing, but shows the compiler that no index is out of bounds.
    let vectors = rows * slot_bytes / VECTOR_BYTES % (VECTORS - 1) + 1;
    let (mut frontier, mut unvisited) =
        ([_mm256_setzero_si256(); VECTORS], [_mm256_setzero_si256(); VECTORS]);
    let byte_of = |row| row % vectors * VECTOR_BYTES + row / vectors * slot_bytes;
    for vector in 0..vectors {
        // A word is longer than most slots. Its end is zeros, which the next row overwrites.
        let (mut row, mut byte) = (vector, vector * VECTOR_BYTES);
        while row < rows {
            bytes_of(&mut unvisited)[byte..][..8].copy_from_slice(&grid.row(row)[0].to_le_bytes());
            (row, byte) = (row + vectors, byte + slot_bytes);
        }
    }

    let [slot_bits, other_bits] =
        [slot_bytes, 8 - slot_bytes].map(|it| _mm256_set1_epi64x(8 * it as i64));
    let or = |one, other| _mm256_or_si256(one, other);
    // Returns whether two cells of the frontier were neighbours, and whether it has any cells now.
    let advance = |frontier: &mut [__m256i; VECTORS], unvisited: &mut [__m256i; VECTORS]| {
        let (first, last) = (frontier[0], frontier[vectors - 1]);
        let previous_words = _mm256_permute4x64_epi64::<0b10_01_00_11>(last);
        let next_words = _mm256_permute4x64_epi64::<0b00_11_10_01>(first);
        let mut above =
            or(_mm256_sllv_epi64(last, slot_bits), _mm256_srlv_epi64(previous_words, other_bits));
        // The spare vector gets the rows below those of the last.
        frontier[vectors] =
            or(_mm256_srlv_epi64(first, slot_bits), _mm256_sllv_epi64(next_words, other_bits));
        let (mut meetings, mut found) = (_mm256_setzero_si256(), _mm256_setzero_si256());
        for index in 0..vectors {
            let (here, below) = (frontier[index], frontier[index + 1]);
            let beside = or(_mm256_slli_epi64::<1>(here), _mm256_srli_epi64::<1>(here));
            let near = or(or(above, below), beside);
            frontier[index] = _mm256_and_si256(near, unvisited[index]);
            unvisited[index] = _mm256_andnot_si256(near, unvisited[index]);
            meetings = or(meetings, _mm256_and_si256(near, here));
            (above, found) = (here, or(found, frontier[index]));
        }
        (_mm256_testz_si256(meetings, meetings) == 0, _mm256_testz_si256(found, found) == 0)
    };
    let enter = |point: Point, frontier: &mut _, unvisited: &mut _| {
        let (byte, bit) = (byte_of(point.row) + point.col / 8, 1 << (point.col % 8));
        bytes_of(frontier)[byte] |= bit;
        bytes_of(unvisited)[byte] &= !bit;
    };

    let mut moves = 1;
    enter(start, &mut frontier, &mut unvisited);
    // If the ends have one colour, the start's side takes its first step alone.
    if start.manhattan(goal).is_multiple_of(2) {
        advance(&mut frontier, &mut unvisited);
        moves += 1;
    }
    enter(goal, &mut frontier, &mut unvisited);
    loop {
        match advance(&mut frontier, &mut unvisited) {
            (true, _) => return Some(moves),
            (false, true) => moves += 2,
            (false, false) => return None,
        }
    }
}

#[inline(always)]
fn bytes_of(vectors: &mut [__m256i; VECTORS]) -> &mut [u8; VECTORS * VECTOR_BYTES] {
    // SAFETY: the two types have one size, and every bit pattern is valid for both.
    unsafe { &mut *vectors.as_mut_ptr().cast() }
}
