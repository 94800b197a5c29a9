//! Copies the grid's words from rows into strips (see `strips.rs`), which is a matrix transpose.

use crate::grid::Grid;
use crate::support::parallel;

/// Rows copied together, so that both the reads and the writes use whole cache lines.
const TILE_ROWS: usize = 64;

/// The grid's words by strips, twice: each half of the search clears bits in a copy of its own.
pub struct Copies {
    pub first: Vec<u64>,
    /// This one reuses the memory of the grid.
    pub second: Vec<u64>,
    /// The number of words per strip.
    pub height: usize,
}

pub fn into_strips(grid: Grid, two_threads: bool) -> Copies {
    // The bitmap has a row of walls above the maze, and one below.
    let height = grid.size().rows + 2;
    if grid.stride() == 1 {
        // With one word per row, the grid is a single strip already.
        return Copies { first: grid.words().to_vec(), second: grid.into_words(), height };
    }

    let mut first = vec![0; grid.stride() * height];
    let middle = first.len() / 2;
    let (left, right) = first.split_at_mut(middle);
    parallel::both(
        two_threads,
        || fill_part(left, 0, &grid, height),
        || fill_part(right, middle, &grid, height),
    );
    let mut second = grid.into_words();
    second.copy_from_slice(&first);
    Copies { first, second, height }
}

/// Fills the part of the strips that begins at the word `part_start`, so that
/// `strips[strip * height + row]` is `grid[row * stride + strip]`.
fn fill_part(part: &mut [u64], part_start: usize, grid: &Grid, height: usize) {
    let stride = grid.stride();
    let part_end = part_start + part.len();
    for tile_top in (0..height).step_by(TILE_ROWS) {
        let tile_bottom = height.min(tile_top + TILE_ROWS);
        for strip in part_start / height..part_end.div_ceil(height) {
            // The part may begin or end in the middle of a strip.
            let strip_start = strip * height;
            let start = (strip_start + tile_top).max(part_start);
            let end = (strip_start + tile_bottom).min(part_end);
            if start >= end {
                continue;
            }
            let first_row = start - strip_start;
            let rows = grid.words()[first_row * stride..].chunks_exact(stride);
            let tile = &mut part[start - part_start..end - part_start];
            for (word, row) in tile.iter_mut().zip(rows) {
                *word = row[strip];
            }
        }
    }
}
