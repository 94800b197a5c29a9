//! The length of a shortest route in a small maze, with AVX2. The whole maze is a few vectors, so a
//! level of BFS is a few shifts, and even a winding maze needs no queue. `levels` is its safe twin.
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
//! The search runs from both ends at once, for the price of one. Colour the cells like a
//! chessboard: all the cells of one level have one colour. If the two ends have different colours,
//! their frontiers can share a bitmap, and two cells of it are neighbours only where they meet.

#![allow(unsafe_code)]

use crate::grid::{Grid, Point, Size};
use crate::support::vector::Backend;
use std::arch::x86_64::*;

/// A row and a wall after it must fit in a word, and the rows and an empty one in 16 vectors.
pub const LARGEST: Size = Size { rows: 63, cols: 63 };
const VECTOR_BYTES: usize = 32;
/// The largest maze has 64 slots of 8 bytes.
const MAX_VECTORS: usize = 16;

/// One bit per cell, and one vector to spare.
type Bitmap = [__m256i; MAX_VECTORS + 1];
type BitmapBytes = [u8; size_of::<Bitmap>()];

#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// The fewest moves, or `None` if there is no route.
    Finished(Option<usize>),
    /// This processor, or this maze, needs another search.
    Declined,
}

#[inline(always)]
pub fn length(grid: &Grid, start: Point, goal: Point, backend: Backend) -> Outcome {
    if !backend.has_avx2() || !LARGEST.contains(grid.size().bottom_right()) {
        return Outcome::Declined;
    }
    if start == goal || !grid.is_open(start) || !grid.is_open(goal) {
        return Outcome::Declined;
    }
    // SAFETY: the processor has AVX2.
    Outcome::Finished(unsafe { search(grid, start, goal) })
}

#[target_feature(enable = "avx2")]
fn search(grid: &Grid, start: Point, goal: Point) -> Option<usize> {
    let layout = Layout::for_size(grid.size());
    let mut frontier = [_mm256_setzero_si256(); MAX_VECTORS + 1];
    let mut unvisited = [_mm256_setzero_si256(); MAX_VECTORS + 1];
    layout.copy_open_cells(grid, &mut unvisited);

    // The length of the route if the two sides' frontiers are neighbours now.
    let mut moves = 1;
    layout.begin_at(start, &mut frontier, &mut unvisited);
    // If the ends have one colour, the start's side takes its first step alone.
    if start.manhattan(goal).is_multiple_of(2) {
        advance(layout, &mut frontier, &mut unvisited);
        moves += 1;
    }
    layout.begin_at(goal, &mut frontier, &mut unvisited);
    loop {
        let level = advance(layout, &mut frontier, &mut unvisited);
        if level.sides_met {
            return Some(moves);
        }
        if !level.found_cells {
            return None;
        }
        // Each side has made one move.
        moves += 2;
    }
}

/// How the rows are dealt out. A maze of 20x20 has slots of 4 bytes, in 3 vectors.
#[derive(Clone, Copy)]
struct Layout {
    slot_bytes: usize,
    vectors: usize,
}

impl Layout {
    #[inline(always)]
    fn for_size(size: Size) -> Layout {
        // Each `+ 1` leaves room: for a wall after each row, and for an empty slot after the last.
        let slot_bytes = (size.cols / 8 + 1).next_power_of_two();
        let full_vectors = size.rows * slot_bytes / VECTOR_BYTES;
        // The remainder changes nothing, but shows the compiler that no index is out of bounds.
        Layout { slot_bytes, vectors: full_vectors % MAX_VECTORS + 1 }
    }

    #[inline(always)]
    fn copy_open_cells(self, grid: &Grid, bitmap: &mut Bitmap) {
        let bytes = bytes_of(bitmap);
        for vector in 0..self.vectors {
            let mut row = vector;
            let mut first_byte = vector * VECTOR_BYTES;
            while row < grid.size().rows {
                // A word is longer than most slots. Its end is zeros, which the next row overwrites.
                let word = grid.row(row)[0].to_le_bytes();
                bytes[first_byte..][..word.len()].copy_from_slice(&word);
                row += self.vectors;
                first_byte += self.slot_bytes;
            }
        }
    }

    /// Visits `point`, and adds it to the frontier.
    #[inline(always)]
    fn begin_at(self, point: Point, frontier: &mut Bitmap, unvisited: &mut Bitmap) {
        let vector = point.row % self.vectors;
        let slot = point.row / self.vectors;
        let byte = vector * VECTOR_BYTES + slot * self.slot_bytes + point.col / 8;
        let bit = 1 << (point.col % 8);
        bytes_of(frontier)[byte] |= bit;
        bytes_of(unvisited)[byte] &= !bit;
    }
}

/// What happened in one level of the search.
struct Level {
    /// Whether two cells of the old frontier were neighbours.
    sides_met: bool,
    /// Whether the new frontier has any cells.
    found_cells: bool,
}

/// Replaces the frontier by its unvisited neighbours, and visits them.
#[inline]
#[target_feature(enable = "avx2")]
fn advance(layout: Layout, frontier: &mut Bitmap, unvisited: &mut Bitmap) -> Level {
    // In the diagram, the rows above 0 3 6 9 are - 2 5 8: the last vector, moved on by a slot.
    let mut above = to_next_slot(frontier[layout.vectors - 1], layout);
    // The rows below 2 5 8 are 3 6 9: the first vector, moved back. They go in the spare vector.
    frontier[layout.vectors] = to_previous_slot(frontier[0], layout);

    let mut meetings = _mm256_setzero_si256();
    let mut found = _mm256_setzero_si256();
    for index in 0..layout.vectors {
        let here = frontier[index];
        let below = frontier[index + 1];
        let beside = _mm256_or_si256(_mm256_slli_epi64::<1>(here), _mm256_srli_epi64::<1>(here));
        let neighbours = _mm256_or_si256(_mm256_or_si256(above, below), beside);

        frontier[index] = _mm256_and_si256(neighbours, unvisited[index]);
        // `andnot(a, b)` is `!a & b`.
        unvisited[index] = _mm256_andnot_si256(neighbours, unvisited[index]);
        meetings = _mm256_or_si256(meetings, _mm256_and_si256(neighbours, here));
        found = _mm256_or_si256(found, frontier[index]);
        above = here;
    }
    Level { sides_met: has_cells(meetings), found_cells: has_cells(found) }
}

/// Moves each row to the next slot, and the last row to the first. AVX2 shifts each of a vector's
/// four words alone, so the slot that leaves one word is fetched into the next from a rotated copy.
#[inline]
#[target_feature(enable = "avx2")]
fn to_next_slot(rows: __m256i, layout: Layout) -> __m256i {
    let slot_bits = 8 * layout.slot_bytes as i64;
    // Read from the right, the pairs of bits choose the words 3, 0, 1 and 2.
    let previous_words = _mm256_permute4x64_epi64::<0b10_01_00_11>(rows);
    let within_words = _mm256_sllv_epi64(rows, _mm256_set1_epi64x(slot_bits));
    let across_words = _mm256_srlv_epi64(previous_words, _mm256_set1_epi64x(64 - slot_bits));
    _mm256_or_si256(within_words, across_words)
}

/// The reverse of `to_next_slot`.
#[inline]
#[target_feature(enable = "avx2")]
fn to_previous_slot(rows: __m256i, layout: Layout) -> __m256i {
    let slot_bits = 8 * layout.slot_bytes as i64;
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

#[inline(always)]
fn bytes_of(bitmap: &mut Bitmap) -> &mut BitmapBytes {
    // SAFETY: the two types have one size, and every bit pattern is valid for both.
    unsafe { &mut *bitmap.as_mut_ptr().cast() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Family;
    use crate::search::{Algorithm, Question};
    use crate::support::random::Random;
    use crate::testing::{corner_to_corner, describe};
    use std::io::Write;

    #[test]
    fn declines_without_avx2() {
        let maze = corner_to_corner(Grid::open(Size::square(5)));
        let outcome = length(&maze.grid, maze.starts[0], maze.goals[0], Backend::PORTABLE);
        assert_eq!(outcome, Outcome::Declined);
    }

    #[test]
    fn finds_what_bfs_finds_at_every_size() {
        let backend = Backend::fastest();
        if !backend.has_avx2() {
            // A running test cannot mark itself as ignored, and `cargo test` hides the `eprintln!` of a
            // test that passes. It does not hide a direct write.
            let notice = "SKIPPED: `narrow` was not tested, because this processor has no AVX2";
            writeln!(std::io::stderr(), "{notice}").unwrap();
            return;
        }

        let mut random = Random::new(9);
        for last in LARGEST.points() {
            let size = Size { rows: last.row + 1, cols: last.col + 1 };
            let mut maze = corner_to_corner(Family::any(&mut random).grid(size, &mut random));
            for _ in 0..3 {
                let start = maze.starts[0];
                let goal = maze.goals[0];
                let expected = if start != goal
                    && maze.grid.is_open(start)
                    && maze.grid.is_open(goal)
                {
                    Outcome::Finished(Algorithm::Bfs.ask(Question::LENGTH, &mut maze.clone()).moves)
                } else {
                    Outcome::Declined
                };
                let found = length(&maze.grid, start, goal, backend);
                assert_eq!(found, expected, "{}", describe(&maze));
                maze.starts = vec![any_point(size, &mut random)];
                maze.goals = vec![any_point(size, &mut random)];
            }
        }
    }

    fn any_point(size: Size, random: &mut Random) -> Point {
        Point { row: random.below(size.rows), col: random.below(size.cols) }
    }
}
