//! The bitmap rearranged for walking: in strips 64 cells wide, each stored from top to bottom.
//!
//! ```text
//!   words by rows    0 1 2        words by strips    0 3 6
//!                    3 4 5                           1 4 7
//!                    6 7 8                           2 5 8
//! ```
//!
//! A cache line now holds 64x8 cells instead of 512x1, so a winding route stays in it for longer.
//! A cell's number is 64 times its word's index, plus its place in the word.

use crate::error::Result;
use crate::grid::{Direction, Grid, Point};
use crate::{parallel, system};

/// Rows copied together, so that both the reads and the writes use whole cache lines.
const TILE_ROWS: usize = 64;

pub struct Strips {
    pub words: Vec<u64>,
    /// Words a strip, with the rows of wall above and below.
    pub height: usize,
}

impl Strips {
    pub fn new(grid: Grid, two_threads: bool) -> Result<Strips> {
        let (stride, height): (usize, usize) = (grid.stride(), grid.size().rows + 2);
        if stride == 1 {
            return Ok(Strips { words: grid.into_words(), height });
        }
        let copy = |strips: &mut [u64], first_strip: usize| {
            for (tile, rows) in grid.words().chunks(TILE_ROWS * stride).enumerate() {
                for (strip, words) in strips.chunks_mut(height).enumerate() {
                    for (word, row) in
                        words[tile * TILE_ROWS..].iter_mut().zip(rows.chunks_exact(stride))
                    {
                        *word = row[first_strip + strip];
                    }
                }
            }
        };
        let mut words: Vec<u64> = system::zeroed_words(stride * height)?;
        let (left, right): (&mut [u64], &mut [u64]) = words.split_at_mut(stride / 2 * height);
        parallel::both(two_threads, || copy(left, 0), || copy(right, stride / 2));
        Ok(Strips { words, height })
    }

    pub fn cell_at(&self, point: Point) -> usize {
        (point.col / 64 * self.height + point.row + 1) * 64 + point.col % 64
    }

    /// The cell `distance` steps away. Left of the first column is a wall.
    #[inline(always)]
    pub fn ahead(&self, cell: usize, direction: Direction, distance: usize) -> usize {
        let (word, place): (usize, usize) = (cell / 64, cell % 64);
        match direction {
            Direction::Up => cell - 64 * distance,
            Direction::Down => cell + 64 * distance,
            Direction::Left => {
                let strips: usize = (distance + 63 - place) / 64;
                word.saturating_sub(strips * self.height) * 64 + place.wrapping_sub(distance) % 64
            }
            Direction::Right => {
                (word + (place + distance) / 64 * self.height) * 64 + (place + distance) % 64
            }
        }
    }

    #[inline(always)]
    pub fn is_open(&self, cell: usize) -> bool {
        self.words[cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn visit(&mut self, cell: usize) {
        self.words[cell / 64] &= !(1 << (cell % 64));
    }
}
