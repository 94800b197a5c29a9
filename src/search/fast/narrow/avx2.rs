//! The search of `narrow`, in AVX2.
//!
//! A row takes a slot of 1, 2, 4 or 8 bytes. The rows are dealt out to the vectors like cards. Here
//! 11 rows are in 3 vectors of 4 slots:
//!
//! ```text
//!   0  3  6  9      The row above or below is in the same slot of the vector before or after.
//!   1  4  7 10      Only the step from the last vector to the first changes slots. The very last
//!   2  5  8  -      slot stays empty, so that no step leads round from the bottom to the top.
//! ```
//!
//! No cell is marked as visited. The frontier is every cell on which a walk of so many moves can
//! end, turning back or not, and a cell first joins it at its distance.
//!
//! The search runs from both ends at once, for the price of one. Colour the cells like a
//! chessboard: after any number of moves, all the walks from one end stand on one colour. If the
//! two ends have different colours, their frontiers can share a bitmap, and two cells of it are
//! neighbours only where they meet.

#![allow(unsafe_code)]

use crate::grid::Point;
use std::arch::x86_64::*;

const VECTOR_BYTES: usize = 32;
/// We look only this often for a frontier that has stopped growing. It is even, so that the two
/// frontiers which are compared have the same colours.
const LEVELS_PER_ROUND: usize = 8;

/// One bit per cell. The number of vectors is a constant, so that they can stay in registers.
type Bitmap<const VECTORS: usize> = [__m256i; VECTORS];

/// The ends must be two different open cells.
#[inline]
#[target_feature(enable = "avx2")]
pub fn length(rows: &[u64], cols: usize, start: Point, goal: Point) -> Option<usize> {
    // Each `+ 1` leaves room: for a wall after each row, and for an empty slot after the last.
    let slot_bytes = (cols / 8 + 1).next_power_of_two();
    let maze = SmallMaze { rows, slot_bytes, start, goal };
    // A few spare vectors cost less than a copy of the search for every number of them.
    match rows.len() * slot_bytes / VECTOR_BYTES + 1 {
        1 => search::<1>(maze),
        2 => search::<2>(maze),
        3 => search::<3>(maze),
        4 => search::<4>(maze),
        5..=6 => search::<6>(maze),
        7..=8 => search::<8>(maze),
        9..=11 => search::<11>(maze),
        12..=13 => search::<13>(maze),
        _ => search::<16>(maze),
    }
}

#[derive(Clone, Copy)]
struct SmallMaze<'a> {
    rows: &'a [u64],
    slot_bytes: usize,
    start: Point,
    goal: Point,
}

#[inline]
#[target_feature(enable = "avx2")]
fn search<const VECTORS: usize>(maze: SmallMaze<'_>) -> Option<usize> {
    let open = open_cells::<VECTORS>(maze);
    let mut frontier = [_mm256_setzero_si256(); VECTORS];

    // The length of the route if the two sides' frontiers are neighbours now.
    let mut moves = 1;
    insert(maze.start, maze.slot_bytes, &mut frontier);
    // If the ends have one colour, the start's side takes its first step alone.
    if maze.start.manhattan(maze.goal).is_multiple_of(2) {
        advance(&mut frontier, &open, maze.slot_bytes);
        moves += 1;
    }
    insert(maze.goal, maze.slot_bytes, &mut frontier);
    loop {
        let before_round = frontier;
        for _ in 0..LEVELS_PER_ROUND {
            let have_met = advance(&mut frontier, &open, maze.slot_bytes);
            if have_met {
                return Some(moves);
            }
            // Each side has made one move.
            moves += 2;
        }
        if are_equal(&frontier, &before_round) {
            return None;
        }
    }
}

/// A vector while its rows are written. Each row is copied as 8 bytes, though its slot may be
/// shorter. The extra bytes are zeros, and the next slot's row overwrites them. Those of the last
/// slot need room after the vector, so the array is twice as long.
///
/// The alignment also makes the compiler align the vectors that it has to keep on the stack.
/// Without it, a 40x40 maze takes two or three times as long to search.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct VectorBytes([u8; 2 * VECTOR_BYTES]);

/// Where the slot of a row begins, among the bytes of all the vectors.
#[inline(always)]
fn first_byte_of<const VECTORS: usize>(row: usize, slot_bytes: usize) -> usize {
    row % VECTORS * VECTOR_BYTES + row / VECTORS * slot_bytes
}

#[inline]
#[target_feature(enable = "avx2")]
fn open_cells<const VECTORS: usize>(maze: SmallMaze<'_>) -> Bitmap<VECTORS> {
    let mut vectors = [VectorBytes([0; 2 * VECTOR_BYTES]); VECTORS];
    for (slot, rows) in maze.rows.chunks(VECTORS).enumerate() {
        let first_byte = slot * maze.slot_bytes % VECTOR_BYTES;
        for (VectorBytes(bytes), row) in vectors.iter_mut().zip(rows) {
            bytes[first_byte..][..size_of::<u64>()].copy_from_slice(&row.to_le_bytes());
        }
    }
    let mut bitmap = [_mm256_setzero_si256(); VECTORS];
    for (vector, VectorBytes(bytes)) in bitmap.iter_mut().zip(&vectors) {
        // SAFETY: the array is longer than the 32 bytes that are read, and they need no alignment.
        *vector = unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) };
    }
    bitmap
}

#[inline]
#[target_feature(enable = "avx2")]
fn insert<const VECTORS: usize>(point: Point, slot_bytes: usize, bitmap: &mut Bitmap<VECTORS>) {
    let bit = 8 * first_byte_of::<VECTORS>(point.row, slot_bytes) + point.col;
    // Each word of 64 bits shifts a 1 by the distance from its own first bit to `bit`. If that is
    // negative or over 63, nothing is left. So just one word of all the vectors gets the cell.
    let mut distances =
        _mm256_sub_epi64(_mm256_set1_epi64x(bit as i64), _mm256_setr_epi64x(0, 64, 128, 192));
    for vector in bitmap {
        let cell = _mm256_sllv_epi64(_mm256_set1_epi64x(1), distances);
        *vector = _mm256_or_si256(*vector, cell);
        distances = _mm256_sub_epi64(distances, _mm256_set1_epi64x(8 * VECTOR_BYTES as i64));
    }
}

/// Replaces the frontier by its open neighbours. Returns whether two of its cells were neighbours.
#[inline]
#[target_feature(enable = "avx2")]
fn advance<const VECTORS: usize>(
    frontier: &mut Bitmap<VECTORS>,
    open: &Bitmap<VECTORS>,
    slot_bytes: usize,
) -> bool {
    // In the diagram, the rows above 0 3 6 9 are - 2 5 8: the last vector, moved on by a slot.
    let mut above = to_next_slot(frontier[VECTORS - 1], slot_bytes);
    // The rows below 2 5 8 are 3 6 9: the first vector, moved back.
    let below_last = to_previous_slot(frontier[0], slot_bytes);

    let mut meetings = _mm256_setzero_si256();
    for index in 0..VECTORS {
        let here = frontier[index];
        let below = if index + 1 < VECTORS { frontier[index + 1] } else { below_last };
        let beside = _mm256_or_si256(_mm256_slli_epi64::<1>(here), _mm256_srli_epi64::<1>(here));
        let neighbours = _mm256_or_si256(_mm256_or_si256(above, below), beside);

        frontier[index] = _mm256_and_si256(neighbours, open[index]);
        meetings = _mm256_or_si256(meetings, _mm256_and_si256(neighbours, here));
        above = here;
    }
    has_cells(meetings)
}

#[inline]
#[target_feature(enable = "avx2")]
fn are_equal<const VECTORS: usize>(one: &Bitmap<VECTORS>, other: &Bitmap<VECTORS>) -> bool {
    let mut differences = _mm256_setzero_si256();
    for index in 0..VECTORS {
        differences = _mm256_or_si256(differences, _mm256_xor_si256(one[index], other[index]));
    }
    !has_cells(differences)
}

/// Moves each row to the next slot, and the last row to the first. AVX2 shifts each of a vector's
/// four words alone, so the slot that leaves one word is fetched into the next from a rotated copy.
#[inline]
#[target_feature(enable = "avx2")]
fn to_next_slot(rows: __m256i, slot_bytes: usize) -> __m256i {
    let slot_bits = 8 * slot_bytes as i64;
    // Read from the right, the pairs of bits choose the words 3, 0, 1 and 2.
    let previous_words = _mm256_permute4x64_epi64::<0b10_01_00_11>(rows);
    let within_words = _mm256_sllv_epi64(rows, _mm256_set1_epi64x(slot_bits));
    let across_words = _mm256_srlv_epi64(previous_words, _mm256_set1_epi64x(64 - slot_bits));
    _mm256_or_si256(within_words, across_words)
}

/// The reverse of `to_next_slot`.
#[inline]
#[target_feature(enable = "avx2")]
fn to_previous_slot(rows: __m256i, slot_bytes: usize) -> __m256i {
    let slot_bits = 8 * slot_bytes as i64;
    // The words 1, 2, 3 and 0.
    let next_words = _mm256_permute4x64_epi64::<0b00_11_10_01>(rows);
    let within_words = _mm256_srlv_epi64(rows, _mm256_set1_epi64x(slot_bits));
    let across_words = _mm256_sllv_epi64(next_words, _mm256_set1_epi64x(64 - slot_bits));
    _mm256_or_si256(within_words, across_words)
}

#[inline]
#[target_feature(enable = "avx2")]
fn has_cells(vector: __m256i) -> bool {
    // `testz(a, b)` is 1 if `a & b` is all zeros.
    _mm256_testz_si256(vector, vector) == 0
}
